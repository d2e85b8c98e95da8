// `camelback convert`: writes a design or a track in the format that the output’s extension names.

import { existsSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { readLimited, writeSafely } from '../disk/files';
import { InputError, printable, withFileName } from '../shared/core';
import type { Design } from '../shared/design';
import {
  type Exported,
  exportTrack,
  formatOf,
  kindWrittenAs,
  type OpenedFile,
  WRITTEN_FORMATS,
  type WrittenFormat,
} from '../shared/formats';
import { type ImportChoices, onlyCoaster, pickCoaster, trackIn } from '../shared/pipeline';
import type { Line } from '../shared/sections';
import { RiddenTrack } from '../shared/tools';
import { sourceAt } from './input';
import { checkOverwrite, identityOf } from './output/destinations';
import { printNotes, progressOf, withAdvice } from './output/notes';

export interface ConvertFlags extends ImportChoices {
  coaster?: string;
  infer?: boolean;
  outSpline?: Line;
  heartline?: number;
  spacing?: number;
}

const INFER_ADVICE =
  'The train does not get round, since no station, lift or brakes were added. Convert with --infer to add them.';

function lacksDevices({ design, answers }: OpenedFile, { devices }: ConvertFlags): boolean {
  if (answers?.infersDevices !== false || devices === false) return false;
  return RiddenTrack.of(design.tracks[0])?.run.outcome !== 'completed';
}

function designToWrite(design: Design, format: WrittenFormat, coaster?: string): Design {
  if (coaster !== undefined) return onlyCoaster(design, coaster);
  return formatOf(kindWrittenAs(format)).holds === 'track' ? pickCoaster(design) : design;
}

function formatNamedBy(output: string): WrittenFormat {
  const format = WRITTEN_FORMATS.find((extension) => extension === extname(output).slice(1).toLowerCase());
  if (format) return format;
  throw new InputError(
    `${printable(output)}: the name must end in one of .${WRITTEN_FORMATS.toSorted().join(', .')}, to pick a format`,
  );
}

/** A design or a track that is about to be replaced may be someone's only copy, so it is kept as a backup. */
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
  const format = formatNamedBy(output);
  const kind = kindWrittenAs(format);
  const existing = await withFileName(output, async () => {
    if (identityOf(input) === identityOf(output)) throw new InputError('this would overwrite the input');
    return checkOverwrite(output, kind);
  });
  const choices = { ...(!flags.infer && { closeGap: false, devices: false, raise: false }), ...flags };
  const exported = await withFileName(input, async (): Promise<Exported> => {
    const opened = trackIn(await sourceAt(input), choices, progressOf(basename(input)));
    printNotes(withAdvice(opened, flags));
    // A format that holds only the track has no use for devices.
    if (formatOf(kind).holds !== 'track' && lacksDevices(opened, flags)) process.stderr.write(`${INFER_ADVICE}\n`);
    const line = flags.outSpline ?? flags.spline;
    const design = designToWrite(opened.design, format, flags.coaster);
    return exportTrack(design, format, { line, spacingM: flags.spacing, heartlineM: flags.heartline });
  });
  await withFileName(output, async () => {
    if (existing !== 'replaceable') await keepEarlier(output, exported.contents);
    await writeSafely(output, exported.contents);
  });
  printNotes(exported);
}
