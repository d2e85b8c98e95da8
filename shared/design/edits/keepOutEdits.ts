// Edits to the keep-out areas and paths of a design's site.
import type { KeepOut } from '../../site';
import type { Design } from '../document/design';

const NO_KEEP_OUTS: KeepOut[] = [];

export const keepOutsOf = (design: Design): KeepOut[] => design.site.plot.keepOuts ?? NO_KEEP_OUTS;

export function withKeepOuts(design: Design, keepOuts: KeepOut[]): Design {
  const { keepOuts: _replaced, ...open } = design.site.plot;
  return { ...design, site: { ...design.site, plot: keepOuts.length > 0 ? { ...open, keepOuts } : open } };
}

export function changeKeepOut(design: Design, index: number, changes: Partial<Omit<KeepOut, 'kind'>>): Design {
  const keepOuts = keepOutsOf(design);
  return withKeepOuts(design, keepOuts.with(index, { ...keepOuts[index], ...changes }));
}
