// The worker's jobs on solving for goals, and curing findings.

import { BuildCache } from '../../build/buildCache';
import type { OnProgress } from '../../core/progress';
import { validateDesign } from '../../design/schema';
import { speedFollowerOf } from '../../tools/assist/followSpeed';
import { newFaultIn } from '../../tools/assist/newFault';
import { previewCure } from '../../tools/solve/curePreview';
import { measureDesign, solve } from '../../tools/solve/solve';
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

  cure: ({ design, ...request }: RequestOf<'cure'>, onProgress: OnProgress): Replies['cure'] =>
    previewCure(validateDesign(design), request, onProgress),
};
