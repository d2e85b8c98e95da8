import type { JobName, Work } from '../jobs/table';
import { ARTICLE_WORK } from './articles';
import { ASSIST_WORK } from './assist';
import { DOCUMENT_WORK } from './documents';
import { DRAFT_WORK } from './drafts';
import { ELEMENT_WORK } from './elements';
import { EXPLORE_WORK } from './explore';
import { NEIGHBOUR_WORK } from './neighbours';
import { RECORDING_WORK } from './recordings';
import { REPORT_WORK } from './reports';
import { RIDE_WORK } from './rides';
import { SHAPING_WORK } from './shaping';
import { TRACK_FILE_WORK } from './trackFiles';

/** The function for each job in the table. They are plain functions, whatever carries the messages. */
export const WORK = {
  ...ARTICLE_WORK,
  ...ASSIST_WORK,
  ...DOCUMENT_WORK,
  ...DRAFT_WORK,
  ...ELEMENT_WORK,
  ...EXPLORE_WORK,
  ...NEIGHBOUR_WORK,
  ...RECORDING_WORK,
  ...REPORT_WORK,
  ...RIDE_WORK,
  ...SHAPING_WORK,
  ...TRACK_FILE_WORK,
} satisfies Work;

export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof WORK)[Name]>>;
