// The worker's jobs on solving for goals, and curing findings.
import { speedFollowerOf } from '../assist/followSpeed';
import { newFaultIn } from '../assist/newFault';
import { validateDesign } from '../design/schema';
import type { OnProgress } from '../progress';
import type { Replies, RequestOf } from '../protocol';
import { previewCure } from '../solve/curePreview';
import { measureDesign, solve } from '../solve/solve';
import { BuildCache } from '../track/buildCache';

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
