// The document: the only thing that is edited or saved.

import { initialValues, type ValuesOf } from '../../core';
import type { Device } from '../../dynamics';
import { createOperation, type Operation, TRAIN_FIELDS, type Train } from '../../dynamics';
import type { AutoBank, Join, Pin } from '../../sections';
import { SECTION_KINDS, type SectionKindName, START_FIELDS, type Start } from '../../sections';
import { createSite, type Site } from '../../site';
import type { ArticleSettings } from './articles';
import { DESIGN_CONDITION_FIELDS, type DesignConditions } from './designConditions';
import type { Instruments } from './instruments';
import { LOOK_FIELDS, type Look } from './look';
import type { SupportOverrides } from './supports';

export const FORMAT_NAME = 'camelback';
export const FORMAT_VERSION = 6;

type CommonValues = {
  name: string;
  devices: Device[];
  autoBank?: AutoBank;
  pin?: Pin;
  /** How an element before it is to end. Track that was traced from a flowing element keeps that one's join. */
  inflow?: Join;
  /** It bends and stretches, so that the track still meets the next pin. */
  isSlack?: true;
  /** A spline that was made of the connector that closed the circuit. */
  isReturn?: true;
};

export type SectionValues<Kind extends SectionKindName> = ValuesOf<(typeof SECTION_KINDS)[Kind]['fields']>;

export type SectionChoices<Kind extends SectionKindName> = Partial<SectionValues<Kind> & CommonValues>;

/** A section that has no place in a design yet. */
export type SectionDraft = {
  [Kind in SectionKindName]: { kind: Kind } & CommonValues & SectionValues<Kind>;
}[SectionKindName];

export type Section = SectionDraft & { id: string };

export type SectionOf<Kind extends SectionKindName> = Extract<Section, { kind: Kind }>;

/** One coaster. */
export interface TrackDesign {
  id: string;
  /** Only a lone coaster's may be empty: see `coasterNameOf`. */
  name: string;
  /** Only from the view. It is still checked and exported. */
  isHidden?: true;
  isLocked?: true;
  designedFor: DesignConditions;
  train: Train;
  start: Start;
  look: Look;
  operation: Operation;
  sections: Section[];
  /** Left out while all the supports are automatic. */
  supports?: SupportOverrides;
}

export interface Design {
  format: typeof FORMAT_NAME;
  version: typeof FORMAT_VERSION;
  name: string;
  site: Site;
  tracks: [TrackDesign, ...TrackDesign[]];
  /** Left out while there are none. */
  instruments?: Instruments;
  /** Left out until one of its settings is changed. */
  articles?: ArticleSettings;
}

export function createDesign(name: string, track: Partial<TrackDesign> = {}): Design {
  const empty: TrackDesign = {
    id: 'c1',
    name: '',
    designedFor: initialValues(DESIGN_CONDITION_FIELDS),
    train: initialValues(TRAIN_FIELDS),
    start: initialValues(START_FIELDS),
    look: initialValues(LOOK_FIELDS),
    operation: createOperation(),
    sections: [],
  };
  return { format: FORMAT_NAME, version: FORMAT_VERSION, name, site: createSite(), tracks: [{ ...empty, ...track }] };
}

/** The train that sections which depend on speed are shaped for. */
export const designTrainOf = ({ designedFor, train }: TrackDesign): Train => designedFor.train ?? train;

export function createSection<Kind extends SectionKindName>(
  kind: Kind,
  values: SectionChoices<Kind> = {},
): SectionDraft {
  const { label, fields } = SECTION_KINDS[kind];
  return { kind, name: label, ...initialValues(fields), devices: [], ...values } as SectionDraft;
}
