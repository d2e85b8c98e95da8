// What a designer has changed of a coaster's supports. All the rest are laid out afresh for each design.
import { choiceField, colourField, numberField } from '../../core';
import type { SizeName } from './sizeNames';

export const SUPPORT_STYLE_FIELDS = {
  type: choiceField({
    label: 'Type',
    hint: 'Automatic chooses by the height and the bank of the track.',
    options: {
      auto: 'Automatic',
      column: 'Column',
      aFrame: 'A-frame',
      tower: 'Braced tower',
      lattice: 'Lattice',
      arch: 'Arch',
      gallows: 'Gallows',
      truss: 'Truss',
      bent: 'Timber bent',
    },
    initial: 'auto',
  }),
  side: choiceField({
    label: 'Side',
    hint: 'Where an arm or a strut stands, as riders see it.',
    options: { auto: 'Automatic', left: 'Left', right: 'Right' },
    initial: 'auto',
  }),
  spacingM: numberField({
    label: 'Spacing',
    hint: 'Along the track, from one support to the next.',
    unit: 'm',
    min: 2,
    max: 40,
    step: 0.5,
    initial: 10,
  }),
  colour: colourField({ label: 'Colour', hint: 'In place of the coaster’s own.', initial: '#dfe3e6' }),
};

export type SupportType = Exclude<typeof SUPPORT_STYLE_FIELDS.type.initial, 'auto'>;
export type SupportSide = Exclude<typeof SUPPORT_STYLE_FIELDS.side.initial, 'auto'>;

/** What is left out is chosen automatically. */
export interface SupportStyle {
  type?: SupportType;
  side?: SupportSide;
  spacingM?: number;
  colour?: string;
}

/** A place on the track that moves with its section. */
export interface Anchor {
  sectionId: string;
  /** From the section's start. A transfer table's storage tracks lie end to end before that. */
  distanceM: number;
}

/** On the track's axes. `outM` leads from the rails towards the spine. */
type TrackOffset = [leftM: number, outM: number, aheadM: number];
/** On level axes, which turn with the track's heading, but not with its pitch or bank. */
type LevelOffset = [leftM: number, upM: number, aheadM: number];

/** Offsets are from the back of the spine. */
export type PlacedNode =
  /**
   * It is `alongM` past the support's anchor, or past its own on other track, and turns with the track there.
   * A `track` node holds the track, and a `neck` does not.
   */
  | { kind: 'track' | 'neck'; at?: Anchor; alongM: number; offsetM: TrackOffset }
  | { kind: 'joint'; offsetM: LevelOffset }
  /** On level axes, and on the ground. Under track that is lower, it is sunk to be no higher than `upM`. */
  | { kind: 'footer'; offsetM: [leftM: number, aheadM: number]; radiusM: number; upM?: number }
  /** Part of the way along a beam: of this support, unless another placed one is named. */
  | { kind: 'onBeam'; supportId?: string; beam: number; share: number }
  /** On whichever beam of an automatic support is nearest that place, since those have no lasting names. */
  | { kind: 'onAutomatic'; offsetM: LevelOffset };

export interface PlacedBeam {
  /** Indices of nodes. */
  ends: [number, number];
  role: 'leg' | 'brace';
  size: SizeName;
  /** Otherwise the loads choose its size, and `size` gives only its material and a first guess. */
  isSizeFixed?: true;
}

/** Its whole shape is saved, so it stands as it was left however the automatic shapes change. */
export interface PlacedSupport extends Omit<SupportStyle, 'spacingM'> {
  id: string;
  at: Anchor;
  /** Of the anchor over the ground, when the shape was saved. Joints between the two keep their share of the height. */
  heightM: number;
  /** The track had no heading to speak of, so the level axes turn with the riders' left. */
  isSteep?: true;
  /** Where the automatic support stood whose place it takes. */
  replaces?: Anchor;
  /** It is no longer the plain shape of its type, so it keeps its own as it slides. */
  isReshaped?: true;
  nodes: PlacedNode[];
  beams: PlacedBeam[];
}

export type Paint = Anchor & { colour: string };

export interface SupportOverrides {
  styles: (SupportStyle & { sectionId: string })[];
  /** The automatic support that is nearest each is left out. */
  removed: Anchor[];
  /** The automatic support that is nearest each takes its colour, and stays automatic. */
  painted: Paint[];
  placed: PlacedSupport[];
}

export const NO_OVERRIDES: SupportOverrides = { styles: [], removed: [], painted: [], placed: [] };

export const isOnTrack = <Node extends { kind: string }>(node: Node): node is Node & { kind: 'track' | 'neck' } =>
  node.kind === 'track' || node.kind === 'neck';

export const anchorsIn = ({ removed, painted, placed }: SupportOverrides): Anchor[] =>
  [
    ...removed,
    ...painted,
    ...placed.flatMap(({ at, replaces, nodes }) => [at, replaces, ...nodes.filter(isOnTrack).map((node) => node.at)]),
  ].filter((anchor) => anchor !== undefined);

export const sectionIdsIn = (overrides: SupportOverrides): string[] =>
  [...overrides.styles, ...anchorsIn(overrides)].map(({ sectionId }) => sectionId);
