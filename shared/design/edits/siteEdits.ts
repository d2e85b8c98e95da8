// Edits of the site, as pure functions from one design to the next.
import { produce } from 'immer';
import type { Design } from '../document/design';
import type { Changes } from './edits';

export function changeSite(design: Design, changes: Changes): Design {
  return produce(design, ({ site }) => void Object.assign(site, changes));
}

export function changeTerrain(design: Design, changes: Changes): Design {
  return produce(design, ({ site }) => void Object.assign(site.terrain, changes));
}

export function changeHeightmap(design: Design, changes: Changes): Design {
  return produce(design, ({ site }) => void Object.assign(site.terrain.heightmap ?? {}, changes));
}

export function changePlan(design: Design, changes: Changes): Design {
  return produce(design, ({ site }) => void Object.assign(site.plan ?? {}, changes));
}

/** The plan and the look of each model are large and only for the eye, so they are not sent with a design to be ridden. */
export function withoutPlan(design: Design): Design {
  const { plan, scenery } = design.site;
  if (!plan && !scenery) return design;
  const outlines = scenery && {
    scenery: { ...scenery, models: scenery.models.map((model) => ({ ...model, glb: null })) },
  };
  return { ...design, site: { ...design.site, plan: null, ...outlines } };
}
