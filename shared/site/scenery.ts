import { numberField, type ValuesOf } from '../core';
import { PLACEMENT_FIELDS } from './siteFields';

export const SCENERY_FIELDS = {
  xM: { ...PLACEMENT_FIELDS.xM, hint: 'Where the middle of the model stands.' },
  zM: { ...PLACEMENT_FIELDS.zM, hint: 'Where the middle of the model stands.' },
  elevationM: numberField({
    label: 'Elevation',
    hint: 'Of its lowest point, above the ground at its middle.',
    unit: 'm',
    min: -2000,
    max: 2000,
    step: 0.5,
    initial: 0,
  }),
  headingDeg: { ...PLACEMENT_FIELDS.headingDeg, hint: 'Turns it clockwise, seen from above.', step: 5 },
  scalePercent: numberField({
    label: 'Scale',
    hint: 'At 100%, the model is the size that its file gives it.',
    unit: '%',
    min: 0.01,
    max: 100_000,
    step: 5,
    initial: 100,
  }),
};

export type Xyz = [x: number, y: number, z: number];

/** Stored once, however often it is placed. */
export interface SceneryModel {
  id: string;
  /** The middle of its underside, on its file's axes. It stands on this point, and turns about it. */
  footM: Xyz;
  sizeM: Xyz;
  /** The triangles that the clearance check uses, in base64: see `outline.ts`. */
  outline: string;
  /** What is drawn, as binary glTF in base64. It is null in a design that is only to be ridden. */
  glb: string | null;
}

export type SceneryObject = ValuesOf<typeof SCENERY_FIELDS> & { name: string; modelId: string };

export interface Scenery {
  models: SceneryModel[];
  objects: SceneryObject[];
}

export const NO_SCENERY: Scenery = { models: [], objects: [] };

export const modelOf = ({ models }: Scenery, { modelId }: SceneryObject): SceneryModel | undefined =>
  models.find(({ id }) => id === modelId);

/** Base64 takes four letters for three bytes. */
export const bytesIn = (models: readonly SceneryModel[]): number =>
  models.reduce((total, { glb }) => total + (3 * (glb?.length ?? 0)) / 4, 0);
