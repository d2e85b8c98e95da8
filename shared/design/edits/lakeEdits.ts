// Edits of the site's lakes.

import type { Lake } from '../../site';
import type { Design } from '../document/design';

const NO_LAKES: Lake[] = [];

export const lakesOf = (design: Design): Lake[] => design.site.terrain.lakes ?? NO_LAKES;

export function withLakes(design: Design, lakes: Lake[]): Design {
  const { lakes: _replaced, ...dry } = design.site.terrain;
  return { ...design, site: { ...design.site, terrain: lakes.length > 0 ? { ...dry, lakes } : dry } };
}

export function changeLake(design: Design, index: number, changes: Partial<Lake>): Design {
  const lakes = lakesOf(design);
  return withLakes(design, lakes.with(index, { ...lakes[index], ...changes }));
}
