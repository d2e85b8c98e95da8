// The plan of where articles land, laid out once for the app and for the report.
import { Color, type Vector3 } from 'three';
import { evenSteps } from '../../core';
import type { Train } from '../../dynamics';
import { type Bones, Frame, frameAt, LEFT, type Span, stepsOnSegments } from '../../geometry';
import type { Ground } from '../../site';
import { stationCrossSection } from '../../structure';
import { type LandedTrial, landedIn, type Study } from '../../studies';
import { type Point, pathOf } from './chart';
import { planProjection } from './layoutPlots';

const SAMPLES = { track: 700, station: 8, shore: 64 };
/** From gentle to hard. It darkens steadily, so it reads in grey and with any colour vision. */
export const ENERGY_COLOURS = ['#fde047', '#f98e09', '#d13b4b', '#9d2fb5'];

export function energyColour(energyJ: number, maxJ: number): string {
  const position = (ENERGY_COLOURS.length - 1) * Math.min(1, energyJ / maxJ || 0);
  const [from, to] = [Math.floor(position), Math.ceil(position)].map((stop) => new Color(ENERGY_COLOURS[stop]));
  return `#${from.lerp(to, position % 1).getHexString()}`;
}

export interface MappedSite {
  bones: Bones;
  /** Of the other coasters. They are drawn as far as they lie within the plan. */
  others: readonly { bones: Bones }[];
  stations: readonly Span[];
  train: Train;
  ground: Ground;
}

export interface LandingDot {
  trial: LandedTrial;
  from: Point;
  at: Point;
  colour: string;
  /** On its way it strikes a rider or the station. */
  isHarmful: boolean;
}

/** Outlines are SVG paths, and all is in the units of the report's plan. */
export interface LandingMap {
  track: string;
  otherTracks: string;
  stations: string[];
  lakes: string[];
  dots: LandingDot[];
  maxJ: number;
  unitsPerM: number;
  north: string;
}

const onPlan = ({ x, z }: Vector3): Point => [x, z];

export function landingMapOf(study: Study, { bones, others, stations, train, ground }: MappedSite): LandingMap {
  const beside = ({ startM, endM }: Span, samples: number, leftM: number): Point[] =>
    evenSteps(endM - startM, samples).map((intoM) => {
      const frame = frameAt(bones, startM + intoM, new Frame());
      return onPlan(frame.axis(LEFT).multiplyScalar(leftM).add(frame.position));
    });
  const railsOf = (along: Bones): Point[][] =>
    stepsOnSegments(along, SAMPLES.track).map((stepsM) =>
      stepsM.map((atM) => onPlan(frameAt(along, atM, new Frame()).position)),
    );
  const rails = railsOf(bones);
  const { outerM } = stationCrossSection(train);
  const landed = landedIn(study);
  const places = landed.map(({ landing: { placeM } }): Point => [placeM[0], placeM[2]]);
  const { project, unitsPerM, north } = planProjection([...rails.flat(), ...places]);
  const closed = (corners: Point[]): string => `${pathOf(corners, project)}Z`;
  const open = (lines: Point[][]): string => lines.map((points) => pathOf(points, project)).join('');
  const maxJ = landed.at(-1)?.landing.energyJ ?? 0;
  return {
    track: open(rails),
    otherTracks: open(others.flatMap((other) => railsOf(other.bones))),
    stations: stations.map((span) =>
      closed([...beside(span, SAMPLES.station, outerM), ...beside(span, SAMPLES.station, -outerM).reverse()]),
    ),
    lakes: ground.basins.map((basin) => closed(basin.shore(SAMPLES.shore).map(({ x, y }) => [x, y]))),
    dots: landed.map((trial, index) => ({
      trial,
      from: project([trial.fromM[0], trial.fromM[2]]),
      at: project(places[index]),
      colour: energyColour(trial.landing.energyJ, maxJ),
      isHarmful: trial.worst.rider !== null || trial.worst.station !== null,
    })),
    maxJ,
    unitsPerM,
    north,
  };
}
