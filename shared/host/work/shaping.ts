// The worker's jobs on solving for goals, and fixing findings.

import { BuildCache } from '../../build';
import type { OnProgress } from '../../core';
import { validateDesign } from '../../design';
import { measureDesign, newFaultIn, previewFix, solve, speedFollowerOf } from '../../tools';
import type { Replies, RequestOf } from '../protocol';

/** A design is measured while its goals are typed, so solving starts from track that is built already. */
const lastMeasured = new BuildCache();

export const SHAPING_JOBS = {
  measure: ({ design, row }: RequestOf<'measure'>): Replies['measure'] =>
    measureDesign(validateDesign(design), row ?? undefined, lastMeasured),

  solve({ design: unchecked, row, ...request }: RequestOf<'solve'>): Replies['solve'] {
    const design = validateDesign(unchecked);
    const solution = solve(design, { ...request, row: row ?? undefined }, lastMeasured);
    const solved = solution.design && speedFollowerOf(design, lastMeasured)(solution.design);
    return { ...solution, design: solved, newFault: solved && newFaultIn(solved, design) };
  },

  fix: ({ design, ...request }: RequestOf<'fix'>, onProgress: OnProgress): Replies['fix'] =>
    previewFix(validateDesign(design), request, onProgress),
};
