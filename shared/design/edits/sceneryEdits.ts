// Edits that place scenery.
import { produce } from 'immer';
import { InputError, initialValues, MAX_SCENERY_BYTES, MAX_SCENERY_OBJECTS } from '../../core';
import { bytesIn, NO_SCENERY, SCENERY_FIELDS, type Scenery, type SceneryModel, type SceneryObject } from '../../site';
import type { Design } from '../document/design';
import type { Changes } from './edits';

export const sceneryOf = ({ site }: Design): Scenery => site.scenery ?? NO_SCENERY;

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
