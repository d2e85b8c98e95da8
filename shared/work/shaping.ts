// The worker's jobs on solving for goals, and curing findings.
import { validateDesign } from '../design/schema';
import type { Replies, RequestOf } from '../protocol';
import { previewCure } from '../solve/curePreview';
import { measureDesign, solve } from '../solve/solve';
import { optionsFor } from './rideOptions';

export const SHAPING_JOBS = {
  measure: ({ design, row }: RequestOf<'measure'>): Replies['measure'] =>
    measureDesign(validateDesign(design), row ?? undefined),

  solve: ({ design, row, ...request }: RequestOf<'solve'>): Replies['solve'] =>
    solve(validateDesign(design), { ...request, row: row ?? undefined }),

  cure(request: RequestOf<'cure'>): Replies['cure'] {
    const design = validateDesign(request.design);
    return previewCure(design, request, optionsFor(design, request));
  },
};
