// `camelback convert`: writes a design or a track in the format that the output’s extension names.
import { existsSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { readLimited, writeSafely } from '../disk/files';
import { InputError, printable, withFileName } from '../shared/core';
import {
  EXPORT_FORMATS,
  EXPORTED_KINDS,
  type Exported,
  type ExportFormat,
  exportTrack,
  type OpenedFile,
  writeDesign,
} from '../shared/formats';
import { type ImportChoices, trackIn } from '../shared/pipeline';
import type { Line } from '../shared/sections';
import { RiddenTrack } from '../shared/tools';
import { sourceAt } from './input';
import { checkOccupant, identityOf } from './output/destinations';
import { printNotes, progressOf, withAdvice } from './output/notes';

export interface ConvertFlags extends ImportChoices {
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

/** A design or a track that is replaced may be the only copy, and nothing tells who wrote it. So it is set aside. */
async function keepEarlier(output: string, contents: string | Uint8Array): Promise<void> {
  const earlier = await readLimited(output);
  if (Buffer.from(contents).equals(earlier)) return;
  let number = 1;
  while (existsSync(`${output}.${number}.bak`)) number++;
  const backup = `${output}.${number}.bak`;
  await writeSafely(backup, earlier);
  process.stderr.write(`The earlier ${printable(basename(output))} is kept as ${printable(backup)}\n`);
}

export async function convert(input: string, output: string, flags: ConvertFlags): Promise<void> {
  const format = formatOf(output);
  const occupant = await withFileName(output, async () => {
    if (identityOf(input) === identityOf(output)) throw new InputError('this would overwrite the input');
    return checkOccupant(output, format === 'coaster' ? 'design' : EXPORTED_KINDS[format]);
  });
  const choices = { ...(!flags.infer && { closeGap: false, devices: false, raise: false }), ...flags };
  const exported = await withFileName(input, async (): Promise<Exported> => {
    const opened = trackIn(await sourceAt(input), choices, progressOf(basename(input)));
    printNotes(withAdvice(opened, flags));
    if (RIDDEN_FORMATS.includes(format) && lacksDevices(opened, flags)) process.stderr.write(`${INFER_ADVICE}\n`);
    if (format === 'coaster') return { contents: writeDesign(opened.design), omissions: [] };
    const line = flags.outSpline ?? flags.spline;
    return exportTrack(opened.design, format, { line, spacingM: flags.spacing, heartlineM: flags.heartline });
  });
  await withFileName(output, async () => {
    if (occupant !== 'expendable') await keepEarlier(output, exported.contents);
    await writeSafely(output, exported.contents);
  });
  printNotes(exported);
}
