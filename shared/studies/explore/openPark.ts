// Makes a design's park solid, and sets its trains going.

import { Box3, Matrix4, Vector3 } from 'three';
import type { Report, RideView } from '../../analysis';
import { channelsIn } from '../../dynamics';
import { ParkLayout } from '../../mesh';
import { NO_SCENERY } from '../../site';
import { supportsOf } from '../../structure';
import { ConvexPieces } from '../physics/ConvexPieces';
import { carSolid, motionBetween } from '../physics/carSolids';
import { coasterSolids, scenerySolids, solidOf } from '../physics/fixedSolids';
import { ParkWorld } from '../physics/ParkWorld';
import { SolidPark } from '../physics/SolidPark';
import type { FixedSolid, MovingSolid } from '../physics/solid';
import type { Pose } from './anchor';
import { LivePark } from './LivePark';
import { LiveTrains } from './LiveTrains';
import { JETTY_BLOCKS, mooringOf } from './mooring';
import { stationPlanOf } from './stationPlan';
import { walkwaySolids } from './walkway';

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

function movingSolids(trains: LiveTrains, { train }: Report): MovingSolid[] {
  return trains.now.flatMap((_, index) =>
    Array.from({ length: train.cars }, (_car, car) =>
      carSolid(train, index, car, () => motionBetween(trains.poseOf(index, car), trains.poseOf(index, car, 'next'))),
    ),
  );
}

/** Rapier must have been loaded. */
export function openPark(report: Report, view: RideView): OpenPark {
  const { ground, trackStyle: style, scenery = NO_SCENERY } = report;
  const { bones } = report.track;
  const trains = new LiveTrains(report);
  const moorings = ground.basins.map((basin) => mooringOf(basin, bones));
  const isChannel = (distanceM: number): boolean =>
    channelsIn(view.zones).some(({ startM, endM }) => distanceM > startM && distanceM < endM);
  const built = coasterSolids({ view, style, ground }).filter(
    ({ surface }) => surface.kind !== 'track' || isChannel(surface.distanceM),
  );
  const small = [...built, ...walkwaySolids({ ...view, bones }, style), ...moorings.flatMap(jettySolids)];
  const solids = new SolidPark(ground, small, scenerySolids(scenery, ground), movingSolids(trains, report));

  const layout = new ParkLayout([view], supportsOf([{ ...view, id: '', trackStyle: style }], ground)[0], ground.basins);
  const shores = ground.basins.flatMap((basin) => basin.shore(8).map(({ x, y }) => new Vector3(x, 0, y)));
  const bounds = new Box3()
    .setFromPoints([...layout.tracks.flat(), ...shores])
    .expandByVector(new Vector3(ROAMING_M, Infinity, ROAMING_M));
  const park = new LivePark(new ParkWorld(solids), ground, bones, trains);
  return { park, trains, layout, moorings, bounds, isAtStation: stationPlanOf(view) };
}
