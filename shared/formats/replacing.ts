// What an export may be written over. A design, a track or a recording may be the only copy of someone's work.
import { InputError, unlessRefused } from '../core';
import { decodeText } from './files/text';
import { isZip } from './files/zip';
import { type FileKind, kindOf } from './identify';

/** A `report` is CSV or HTML, and a `picture` is a PDF, a still or a video. */
export type ExportKind = 'report' | 'picture' | 'design' | 'splineCsv' | 'element' | 'model';

/** A file is `expendable` if it is empty, a report of Camelback's, or words of no kind that Camelback knows. */
export type Occupant = FileKind | 'expendable' | 'park' | 'table' | 'archive' | 'binary';

/** How each CSV report begins. Columns are only ever added at the end, so these hold for every release. */
const REPORT_HEADERS = [
  'time_s,distance_m,speed_mps,x_m,y_m,z_m,g_vertical,g_lateral,g_longitudinal,roll_rate_dps,intensity,section',
  'time_s,g_vertical,g_lateral,g_longitudinal,intensity,g_vertical_filtered,g_lateral_filtered',
  'time_s,recording_time_s,distance_m,g_vertical_simulated,g_vertical_recorded',
  'time_s,distance_m,section,row,seat,speed_mps,release_x_m',
  'section,start_m,length_m,entry_time_s,duration_s',
  'severity,rule,time_s,distance_m,row,seat',
];

/** A file that is damaged, or that only another program reads, can be told by nothing but its name. */
const OCCUPANT_BY_EXTENSION = new Map<string, Occupant>([
  ['coaster', 'design'],
  ['fvd', 'fvd'],
  ['nl2elem', 'element'],
  ['nl2park', 'park'],
  ['kex', 'park'],
]);

const NOUNS: Record<Exclude<Occupant, 'expendable'>, string> = {
  design: 'a design',
  splineCsv: 'a track',
  element: 'a NoLimits 2 element',
  points: 'a list of points',
  fvd: 'an FVD++ project',
  park: 'another program’s project',
  recording: 'a recording',
  model: 'a glTF model',
  table: 'a table of numbers',
  archive: 'a zip or a workbook',
  binary: 'a file that is not text',
};

function isReport(text: string): boolean {
  const inCommas = text.slice(0, 200).replaceAll(';', ',');
  return REPORT_HEADERS.some((header) => inCommas.startsWith(header)) || text.includes('<p>Camelback report</p>');
}

const isMostlyNumbers = (text: string): boolean => text.replace(/\D/g, '').length > text.replace(/\P{L}/gu, '').length;

/** `kindOf` hands a file to the likeliest reader, which can then say what is wrong with it. This asks for more. */
function isBorneOut(kind: FileKind, text: string): boolean {
  if (kind === 'design') return /"(?:format|tracks|site)"/.test(text);
  if (kind === 'element') return text.includes('<element');
  return kind !== 'recording' || isMostlyNumbers(text) || /^\d/m.test(text);
}

/** `head` is the start of the file, and holds `HEAD_BYTES` if the file does. */
export function occupantOf(head: Uint8Array, fileName: string): Occupant {
  if (head.every((byte) => byte <= 0x20)) return 'expendable';
  const text = decodeText(head);
  if (isReport(text)) return 'expendable';
  if (text.startsWith('%PDF-')) return 'binary';
  const kind = unlessRefused(() => kindOf(head));
  // A zip is more than the track that it holds, and the start of a long one does not say what that is.
  if (isZip(head)) return kind === 'recording' ? kind : 'archive';
  if (kind !== null && isBorneOut(kind, text)) return kind;
  const extension = fileName.slice(fileName.lastIndexOf('.') + 1).toLowerCase();
  const unknown = text.includes('\0') ? 'binary' : isMostlyNumbers(text) ? 'table' : 'expendable';
  return OCCUPANT_BY_EXTENSION.get(extension) ?? unknown;
}

/** An export may replace a file of its own kind. */
export function checkReplaceable(occupant: Occupant, exported: ExportKind): void {
  if (occupant === 'expendable' || occupant === exported || (occupant === 'binary' && exported === 'picture')) return;
  throw new InputError(`this would overwrite ${NOUNS[occupant]}. Choose another name`);
}
