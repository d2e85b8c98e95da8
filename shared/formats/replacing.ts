// What an export may be written over. A design, a track or a recording may be the only copy of someone's work.

import { InputError, unlessRefused } from '../core';
import { CALCULIX_TITLE } from './calculix/cards';
import { codecOf } from './codecs';
import { extensionOf } from './files/contents';
import { decodeText, isMostlyNumbers } from './files/text';
import { isZip } from './files/zip';
import { FILE_KINDS, type FileKind, formatOf, type WrittenKind } from './formats';
import { kindOf } from './identify';

/** A `report` is CSV, HTML or a frame for CalculiX, and a `picture` is a PDF, a still or a video. */
export type ExportKind = 'report' | 'picture' | WrittenKind;

/** A file is `replaceable` if it is empty, a report of Camelback's, or prose in no format that Camelback knows. */
export type ExistingFile = FileKind | 'replaceable' | keyof typeof OTHER_NOUNS;

/** How each report begins, but for HTML. Columns are only ever added at the end, so these hold for every release. */
const REPORT_HEADERS = [
  'time_s,distance_m,speed_mps,x_m,y_m,z_m,g_vertical,g_lateral,g_longitudinal,roll_rate_dps,intensity,section',
  'time_s,g_vertical,g_lateral,g_longitudinal,intensity,g_vertical_filtered,g_lateral_filtered',
  'time_s,recording_time_s,distance_m,g_vertical_simulated,g_vertical_recorded',
  'time_s,distance_m,section,row,seat,speed_mps,release_x_m',
  'section,start_m,length_m,entry_time_s,duration_s',
  'severity,rule,time_s,distance_m,row,seat',
  'support,x_m,y_m,z_m,dead_kn,max_down_kn,max_up_kn,max_shear_kn',
  'support,member,role,material,size,section,distance_m,from_x_m',
  'part,material,size,pieces,length_m,mass_kg',
  'time_s,car,distance_m,left_running_kn,left_side_kn,left_upstop_kn',
  CALCULIX_TITLE,
];

const OTHER_NOUNS = {
  park: 'another program’s project',
  table: 'a table of numbers',
  archive: 'a zip or a workbook',
  binary: 'a file that is not text',
};
const NOUNS: Record<string, string> = {
  ...OTHER_NOUNS,
  ...Object.fromEntries(FILE_KINDS.map((kind) => [kind, formatOf(kind).noun])),
};
const PARK_EXTENSIONS = ['nl2park', 'kex'];

/** A design or a track that is damaged, or that only another program reads, is known only by its own extension. */
function kindByExtension(fileName: string): ExistingFile | undefined {
  const extension = extensionOf(fileName);
  if (PARK_EXTENSIONS.includes(extension)) return 'park';
  const [kind, other] = FILE_KINDS.filter((each) => formatOf(each).extensions[0] === extension);
  return kind && !other && codecOf(kind).read ? kind : undefined;
}

function isReport(text: string): boolean {
  const inCommas = text.slice(0, 200).replaceAll(';', ',');
  return REPORT_HEADERS.some((header) => inCommas.startsWith(header)) || text.includes('<p>Camelback report</p>');
}

/** `head` is the start of the file, and holds `HEAD_BYTES` if the file does. */
export function kindOfExisting(head: Uint8Array, fileName: string): ExistingFile {
  if (head.every((byte) => byte <= 0x20)) return 'replaceable';
  const text = decodeText(head);
  if (isReport(text)) return 'replaceable';
  if (text.startsWith('%PDF-')) return 'binary';
  const kind = unlessRefused(() => kindOf(head));
  // A zip is more than the track that it holds, and the start of a long one does not say what that is.
  if (isZip(head)) return kind === 'recording' ? kind : 'archive';
  if (kind !== null && (codecOf(kind).isCertain?.(text) ?? true)) return kind;
  const unknown = text.includes('\0') ? 'binary' : isMostlyNumbers(text) ? 'table' : 'replaceable';
  return kindByExtension(fileName) ?? unknown;
}

/** An export may replace a file of its own kind. */
export function checkReplaceable(existing: ExistingFile, exported: ExportKind): void {
  if (existing === 'replaceable' || existing === exported || (existing === 'binary' && exported === 'picture')) return;
  throw new InputError(`this would overwrite ${NOUNS[existing]}. Choose another name`);
}
