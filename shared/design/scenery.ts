// glTF models that stand on the site, and the edits that place them.
import { produce } from 'immer';
import { InputError } from '../errors';
import { MAX_SCENERY_BYTES, MAX_SCENERY_OBJECTS } from '../limits';
import type { Design } from './design';
import type { Changes } from './edits';
import { initialValues, numberField, type ValuesOf } from './fields';
import { HEIGHTMAP_FIELDS } from './site';

export const SCENERY_FIELDS = {
  xM: { ...HEIGHTMAP_FIELDS.xM, hint: 'Where the middle of the model stands.' },
  zM: { ...HEIGHTMAP_FIELDS.zM, hint: 'Where the middle of the model stands.' },
  elevationM: numberField({
    label: 'Elevation',
    hint: 'Of its lowest point, above the ground at its middle.',
    unit: 'm',
    min: -2000,
    max: 2000,
    step: 0.5,
    initial: 0,
  }),
  headingDeg: { ...HEIGHTMAP_FIELDS.headingDeg, hint: 'Turns it clockwise, seen from above.', step: 5 },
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
  /** The triangles that the clearance check uses, in base64: see `park/outline.ts`. */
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

export const sceneryOf = ({ site }: Design): Scenery => site.scenery ?? NO_SCENERY;

export const modelOf = ({ models }: Scenery, { modelId }: SceneryObject): SceneryModel | undefined =>
  models.find(({ id }) => id === modelId);

/** Base64 takes four letters for three bytes. */
export const bytesIn = (models: readonly SceneryModel[]): number =>
  models.reduce((total, { glb }) => total + (3 * (glb?.length ?? 0)) / 4, 0);

function withScenery(design: Design, { models, objects }: Scenery): Design {
  if (objects.length > MAX_SCENERY_OBJECTS) throw new InputError(`a design holds up to ${MAX_SCENERY_OBJECTS} objects`);
  const used = models.filter(({ id }) => objects.some(({ modelId }) => modelId === id));
  if (bytesIn(used) > MAX_SCENERY_BYTES) {
    throw new InputError(`a design’s models can take up to ${MAX_SCENERY_BYTES / 1e6} MB. Remove one first`);
  }
  const { scenery: _, ...bare } = design.site;
  return { ...design, site: objects.length > 0 ? { ...bare, scenery: { models: used, objects } } : bare };
}

/** The new object is the last. A model that the design already has is not stored again. */
export function addScenery(design: Design, model: Omit<SceneryModel, 'id'>, placed: Partial<SceneryObject>): Design {
  const { models, objects } = sceneryOf(design);
  const known = models.find(({ glb }) => glb === model.glb);
  let serial = 1;
  while (models.some(({ id }) => id === `m${serial}`)) serial++;
  const modelId = known?.id ?? `m${serial}`;
  return withScenery(design, {
    models: known ? models : [...models, { id: modelId, ...model }],
    objects: [...objects, { name: 'Model', ...initialValues(SCENERY_FIELDS), ...placed, modelId }],
  });
}

export function changeScenery(design: Design, index: number, changes: Changes): Design {
  return produce(design, ({ site }) => void Object.assign(site.scenery?.objects[index] ?? {}, changes));
}

/** Its model goes too, unless another object uses it. */
export function removeScenery(design: Design, index: number): Design {
  const scenery = sceneryOf(design);
  return withScenery(design, { ...scenery, objects: scenery.objects.toSpliced(index, 1) });
}
