// Makes a design's park solid, and sets its trains going.

import { Box3, Matrix4, Vector3 } from 'three';
import type { Report } from '../../analysis';
import { channelsIn } from '../../dynamics';
import { ParkLayout } from '../../mesh';
import { type Ground, NO_SCENERY } from '../../site';
import { ConvexPieces } from '../physics/ConvexPieces';
import { carSolid, motionBetween } from '../physics/carSolids';
import { type CoasterPiece, coasterPieces, scenerySolids, solidOf, standingSolids } from '../physics/fixedSolids';
import { ParkWorld } from '../physics/ParkWorld';
import { type ParkCoaster, parkCoastersOf } from '../physics/parkCoasters';
import { SolidPark } from '../physics/SolidPark';
import type { FixedSolid, MovingSolid } from '../physics/solid';
import { type TrackSolid, trackSolids } from '../physics/trackSolids';
import type { Pose } from './anchor';
import { LivePark } from './LivePark';
import { LiveTrains } from './LiveTrains';
import { JETTY_BLOCKS, mooringOf } from './mooring';
import { stationPlanOf } from './stationPlan';
import { walkwayPieces } from './walkway';

/** Beyond the track and the lakes. The land is drawn true to its heights for about this far. */
const ROAMING_M = 300;
const FULL_SIZE = new Vector3(1, 1, 1);

export interface OpenPark {
  park: LivePark;
  trains: LiveTrains;
  layout: ParkLayout;
  /** One for each lake. */
  moorings: Pose[];
  /** It has no floor or roof. */
  bounds: Box3;
  isAtStation(place: Vector3): boolean;
}

function jettySolids({ position, orientation }: Pose): FixedSolid[] {
  const drawn = new ConvexPieces().at({
    matrix: new Matrix4().compose(position, orientation, FULL_SIZE),
    distanceM: 0,
  });
  for (const { middleM, sizeM } of JETTY_BLOCKS) drawn.box(middleM, sizeM);
  return drawn.pieces.map((piece) => solidOf(piece, { kind: 'scenery', name: 'Jetty' }));
}

function movingSolids(trains: LiveTrains): MovingSolid[] {
  return trains.coasters.flatMap((coaster, index) =>
    Array.from({ length: coaster.train.cars }, (_, car) =>
      carSolid(coaster, index, car, () => motionBetween(trains.poseOf(index, car), trains.poseOf(index, car, 'next'))),
    ),
  );
}

/** The coaster as it is drawn, but with a smooth beam in place of its rails. */
function walkablePieces(coaster: ParkCoaster, ground: Ground): CoasterPiece[] {
  const isChannel = (distanceM: number): boolean =>
    channelsIn(coaster.drawn.zones).some(({ startM, endM }) => distanceM > startM && distanceM < endM);
  const built = coasterPieces(coaster, ground).filter(
    ({ surface }) => surface.kind !== 'track' || isChannel(surface.distanceM),
  );
  return [...built, ...walkwayPieces(coaster)];
}

/** Rapier must have been loaded. A coaster that is hidden is not there to be walked into. */
export function openPark(report: Report): OpenPark {
  const { ground, scenery = NO_SCENERY } = report;
  const coasters = parkCoastersOf(report).filter(({ neighbour }) => !neighbour?.isHidden);
  const trains = new LiveTrains(coasters);
  const tracks = coasters.map(({ drawn }) => drawn.bones);
  const moorings = ground.basins.map((basin) => mooringOf(basin, tracks));
  const pieces = coasters.map((coaster) => walkablePieces(coaster, ground));
  const movers: TrackSolid[] = [];
  for (const [index, own] of pieces.entries())
    movers.push(...trackSolids(own, () => trains.sharesOf(index), movers.length));
  const small = [...pieces.flatMap(standingSolids), ...moorings.flatMap(jettySolids)];
  const solids = new SolidPark(ground, small, scenerySolids(scenery, ground), [...movingSolids(trains), ...movers]);

  const layout = new ParkLayout(
    coasters.map(({ drawn, run }) => ({ ...drawn, summary: { endsInStation: run.arrival !== null } })),
    coasters.flatMap(({ supports }) => supports),
    ground.basins,
    report.plot.keepOuts,
  );
  const shores = ground.basins.flatMap((basin) => basin.shore(8).map(({ x, y }) => new Vector3(x, 0, y)));
  const bounds = new Box3()
    .setFromPoints([...layout.tracks.flat(), ...shores])
    .expandByVector(new Vector3(ROAMING_M, Infinity, ROAMING_M));
  const park = new LivePark(new ParkWorld(solids), ground, coasters, trains, movers);
  const stationPlans = coasters.map(({ drawn }) => stationPlanOf(drawn));
  const isAtStation = (place: Vector3): boolean => stationPlans.some((covers) => covers(place));
  return { park, trains, layout, moorings, bounds, isAtStation };
}
