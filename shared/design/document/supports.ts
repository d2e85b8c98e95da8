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
  /** From the section's start. */
  distanceM: number;
}

type Offset = [leftM: number, upM: number, aheadM: number];

/** Offsets are from the back of the spine. Level axes turn with the track's heading, but not with its pitch or bank. */
export type PlacedNode =
  /** It holds the track, `alongM` past the anchor. Its offset is on the track's axes there. */
  | { kind: 'track'; alongM: number; offsetM: Offset }
  /** The same, but it holds nothing. */
  | { kind: 'neck'; alongM: number; offsetM: Offset }
  /** On level axes at the anchor. */
  | { kind: 'joint'; offsetM: Offset }
  /** On the same axes, and on the ground. */
  | { kind: 'footer'; offsetM: [leftM: number, aheadM: number] }
  /** Part of the way along a beam: of this support, unless another placed one is named. */
  | { kind: 'onBeam'; supportId?: string; beam: number; share: number };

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
  /** Where the automatic support stood whose place it takes. */
  replaces?: Anchor;
  /** It is no longer the plain shape of its type, so it keeps its own as it slides. */
  isReshaped?: true;
  nodes: PlacedNode[];
  beams: PlacedBeam[];
}

export interface SupportOverrides {
  styles: (SupportStyle & { sectionId: string })[];
  /** The automatic support that is nearest each is left out. */
  removed: Anchor[];
  placed: PlacedSupport[];
}
