import { stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { RiddenTrack } from '../../shared/assist/riddenTrack';
import { blaming, InputError, printable } from '../../shared/errors';
import { writeDesign } from '../../shared/formats/coasterFile';
import { EXPORT_FORMATS, type ExportFormat } from '../../shared/formats/exportOptions';
import { type Exported, exportTrack } from '../../shared/formats/exportTrack';
import { type OpenedFile, openFile } from '../../shared/formats/openFile';
import type { ImportOptions } from '../../shared/import/options';
import type { Line } from '../../shared/track/shape';
import { readLimited, writeSafely } from '../files';
import { printNotes, progressOf } from './importNotes';
import { answersIn, type ImportFlags, trainOverrides } from './options';

export interface ConvertFlags extends ImportFlags {
  infer?: boolean;
  outSpline?: Line;
  heartline?: number;
  spacing?: number;
}

const EXTENSIONS = ['coaster', ...Object.keys(EXPORT_FORMATS)];

const RIDDEN_FORMATS = ['coaster', 'glb'];
const INFER_ADVICE =
  'The train does not get round, since no station, lift or brakes were added. Convert with --infer to add them.';

function lacksDevices({ design, answers }: OpenedFile, { devices }: ConvertFlags): boolean {
  if (answers?.infersDevices !== false || devices === false) return false;
  return RiddenTrack.of(design.tracks[0])?.run.outcome !== 'completed';
}

function formatOf(output: string): ExportFormat | 'coaster' {
  const extension = extname(output).slice(1).toLowerCase();
  if (EXTENSIONS.includes(extension)) return extension as ExportFormat | 'coaster';
  throw new InputError(
    `${printable(output)}: the name must end in one of .${EXTENSIONS.join(', .')}, to pick a format`,
  );
}

/** By any name or link. */
async function areOneFile(...paths: [string, string]): Promise<boolean> {
  const [one, other] = await Promise.all(paths.map((path) => stat(path, { bigint: true }).catch(() => null)));
  return one !== null && one.dev === other?.dev && one.ino === other.ino;
}

export async function convert(input: string, output: string, flags: ConvertFlags): Promise<void> {
  const format = formatOf(output);
  if (await areOneFile(input, output)) throw new InputError(`${printable(output)}: this would overwrite the input`);
  const options: ImportOptions = {
    ...(!flags.infer && { closesGap: false, infersDevices: false, isRaised: false }),
    ...answersIn(flags),
    train: trainOverrides(flags),
    onProgress: progressOf(basename(input)),
  };
  const exported = await blaming(input, async (): Promise<Exported> => {
    const opened = openFile(await readLimited(input), basename(input), options);
    printNotes(opened);
    if (RIDDEN_FORMATS.includes(format) && lacksDevices(opened, flags)) process.stderr.write(`${INFER_ADVICE}\n`);
    if (format === 'coaster') return { contents: writeDesign(opened.design), omissions: [] };
    const line = flags.outSpline ?? flags.spline;
    return exportTrack(opened.design, format, { line, spacingM: flags.spacing, heartlineM: flags.heartline });
  });
  await blaming(output, () => writeSafely(output, exported.contents));
  printNotes(exported);
}
