import { z } from 'zod';
import { UNIT_SYSTEMS } from '../../core';
import { REPORT_KINDS, type ReportKind } from '../../report';
import { design, dialect, seatChoice } from './schemas';

export const reportRequest = z.object({
  design,
  ...seatChoice,
  kind: z.literal(REPORT_KINDS),
  /** For CSV, which is always in SI units. */
  dialect,
  /** For HTML and PDF. */
  units: z.literal(UNIT_SYSTEMS),
  /** Whether it includes the study of loose articles. */
  hasStudy: z.boolean().optional(),
});

export const needsStudy = ({ kind, hasStudy }: z.infer<typeof reportRequest>): boolean =>
  kind === 'articles' || hasStudy === true;

export const listsFindings = (kind: ReportKind): boolean => kind === 'pdf' || kind === 'html' || kind === 'findings';
