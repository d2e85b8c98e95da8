// A support is a frame of straight beams between nodes. Beams are joined only where they share a node.
import { Vector3 } from 'three';
import type { Paint, SupportOverrides, SupportSide, SupportType, TrackStyle } from '../../design';
import type { DrawnZone, Train, Zone } from '../../dynamics';
import type { Rod, Span } from '../../geometry';
import type { Ground, Plot, Scenery } from '../../site';
import type { Rails } from '../rails/occupiedSpans';
import type { Size } from './sizes';

/** A coaster's track and train, as a report or a view holds them. */
export interface SupportedTrack extends Rails {
  id: string;
  sections: readonly (Span & { id: string })[];
  train: Train;
  zones: readonly (Zone | DrawnZone)[];
  trackStyle: TrackStyle;
  overrides?: SupportOverrides;
}

/** What supports stand on, and have to keep within or out of. */
export interface Land {
  ground: Ground;
  plot?: Plot;
  scenery?: Scenery;
}

export type SupportNode = { place: Vector3 } & (
  | { kind: 'track'; distanceM: number }
  /** It stands off the track there, and turns with it. */
  | { kind: 'neck'; distanceM: number }
  | { kind: 'joint' }
  | Footer
  /** The beam may be another support's. */
  | { kind: 'onBeam'; beam: Beam; share: number }
);

/** A concrete block, with its place on the ground. */
export interface Footer {
  kind: 'footer';
  place: Vector3;
  radiusM: number;
}

export interface Beam extends Rod {
  ends: [SupportNode, SupportNode];
  /** A brace stiffens the legs, and is drawn only from near by. */
  role: 'leg' | 'brace';
  /** Until the loads are known it is a guess, for which there is room. */
  size: Size;
  isSizeFixed?: true;
}

/** All that holds the track up at one place. A node or a beam is known by its support's id and its own index. */
export interface Support {
  /** It stays the same through edits elsewhere. */
  id: string;
  distanceM: number;
  /** With none, it was drawn freely. */
  type?: SupportType;
  side?: SupportSide;
  colour?: string;
  /** Of an automatic support: those that have fallen on it. The last gives its colour. */
  paints?: Paint[];
  /** Of a placed support: the automatic one whose place it takes. */
  replaced?: Support;
  /** It is one of the design's overrides. */
  isPlaced?: true;
  /** It is no longer the plain shape of its type. */
  isReshaped?: true;
  nodes: SupportNode[];
  beams: Beam[];
  footers: Footer[];
}

/** How far a footer stands out of the ground. */
export const FOOTER_HEIGHT_M = 0.35;
/** Covers the error of sweeping the envelope in straight slices through a fast roll. */
export const SWEEP_MARGIN_M = 0.12;

export function beamBetween(from: SupportNode, to: SupportNode, size: Size, role: Beam['role'] = 'leg'): Beam {
  return { ends: [from, to], from: from.place, to: to.place, radiusM: size.radiusM, role, size };
}

export function nodeOn(beam: Beam, share: number): SupportNode {
  return { kind: 'onBeam', beam, share, place: new Vector3().lerpVectors(beam.from, beam.to, share) };
}

export function supportOf(parts: Omit<Support, 'nodes' | 'footers'>): Support {
  const nodes = [...new Set(parts.beams.flatMap(({ ends }) => ends))];
  return { ...parts, nodes, footers: nodes.filter((node) => node.kind === 'footer') };
}

/** Where along the track it takes hold. */
export const holdsOf = ({ nodes }: Support): number[] =>
  nodes.flatMap((node) => (node.kind === 'track' ? node.distanceM : []));
