import { UNITS } from '../../core';
import { validateDesign } from '../../design';
import { analyseDesign } from '../../pipeline';
import type { Work } from '../jobs/table';
import { listsFindings, needsStudy } from '../protocol/reports';
import { studyOf } from './articles';
import { optionsFor } from './rideOptions';

export const REPORT_WORK = {
  /** For a PDF, this is the HTML to print. */
  report(request, onProgress): string {
    const { kind, dialect, units } = request;
    const design = validateDesign(request.design);
    const analysed = analyseDesign(design, optionsFor(design, request), {
      // The verdict on screen counts the review, so that of a report does too.
      review: listsFindings(kind),
      study: needsStudy(request) ? () => studyOf(design, onProgress) : undefined,
    });
    return analysed.write(kind === 'pdf' ? 'html' : kind, { dialect, units: UNITS[units] });
  },
} satisfies Partial<Work>;
