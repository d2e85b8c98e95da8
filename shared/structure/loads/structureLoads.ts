// What a coaster's structure carries. It is plain data, so that a worker can send it.
import type { SizeName } from '../../design';
import type { Span } from '../../geometry';
import type { Material } from '../supports/sizes';

/** The worst over every place of the train and every direction of the wind. */
export interface Envelope {
  stressPa: number;
  /** How many times its greatest thrust would buckle it. It is infinite for a member that is never compressed. */
  bucklingMargin: number;
  /** The farthest that the train and the wind move any of its nodes. */
  deflectionM: number;
  /** At 1 it is at its allowable stress or buckling load. */
  utilisation: number;
}

export interface LoadedBeam extends Envelope {
  size: SizeName;
  lengthM: number;
  massKg: number;
}

export interface LoadedFooter {
  placeM: [x: number, y: number, z: number];
  /** Downwards, with no train and no wind. */
  deadN: number;
  maxDownN: number;
  /** 0 for one that is never lifted. */
  maxUpN: number;
  maxShearN: number;
  maxMomentNm: number;
}

/** Its beams and footers are in the order of the support's own. */
export interface LoadedSupport {
  id: string;
  distanceM: number;
  isPlaced?: true;
  beams: LoadedBeam[];
  footers: LoadedFooter[];
  /** Of its hardest-worked beam. */
  utilisation: number;
}

/** A few metres of the track itself. */
export interface LoadedSpan extends Span, Envelope {
  /** Along its spine, which is longer than the rails in a loop. */
  lengthM: number;
  /** The words for its profile. */
  size: string;
  material: Material;
  massKg: number;
}

/** How the train alone moves the frame, at one place of its run. */
export interface DeflectedShape {
  /** As in a run: the middle of the front car, and its signed speed. */
  frontM: number;
  speedMps: number;
  /** The nodes that move noticeably, with three numbers for each. */
  nodes: Uint32Array;
  movesM: Float32Array;
}

export interface StructureLoads {
  /** Of the track and its supports, without footers. */
  massKg: number;
  /** On any one set of wheels, without the impact factor. */
  maxWheelLoadN: number;
  maxDeflectionM: number;
  maxUtilisation: number;
  /** The train does not finish its ride, so the track beyond carries only a standing one. */
  endsEarly: boolean;
  supports: LoadedSupport[];
  track: LoadedSpan[];
  /** Track that is joined to no footer, and supports that are not. They are left out of every figure but the mass. */
  loose: { spans: Span[]; supportIds: string[] };
  /** The frame at rest: three numbers for each node, and two nodes for each element. */
  outline: { placesM: Float32Array; ends: Uint32Array };
  shapes: DeflectedShape[];
}
