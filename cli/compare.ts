// `camelback compare`: lays a recording over a design.
import { basename } from 'node:path';
import { InputError, withFileName } from '../shared/core';
import type { CsvDialect } from '../shared/formats';
import {
  holdsRecording,
  type ImportChoices,
  overlayOf,
  type RecordingChoices,
  type RideChoices,
  rideToCompare,
  trackIn,
} from '../shared/pipeline';
import { writeJson } from '../shared/report';
import { sourceAt } from './input';
import { printNotes, progressOf } from './output/notes';
import { checkOutputs, checkWritable, outputsFor, writeOutput } from './output/reportFiles';
import { print } from './output/standardOutput';

export interface CompareFlags extends ImportChoices, RideChoices, RecordingChoices {
  json?: boolean;
  csv?: string;
  dialect?: CsvDialect;
  fit: boolean;
}

export async function compare(designPath: string, recordingPath: string, flags: CompareFlags): Promise<void> {
  const outputs = outputsFor(designPath, flags);
  await checkOutputs([designPath], flags, [recordingPath]);
  await checkWritable(outputs);
  const { name, subject } = await withFileName(designPath, async () => {
    const source = await sourceAt(designPath);
    if (holdsRecording(source))
      throw new InputError('this is a recording. Name the design first, and then the recording');
    const opened = trackIn(source, flags, progressOf(source.name));
    printNotes(opened);
    const { design } = opened;
    const subject = rideToCompare(design, flags);
    return { name: design.tracks.length > 1 ? `${design.name}, ${subject.design.name}` : design.name, subject };
  });
  const recordingName = basename(recordingPath);
  const overlay = await withFileName(recordingPath, async () =>
    overlayOf(subject, await sourceAt(recordingPath), flags, progressOf(recordingName)),
  );
  printNotes(overlay.recording);

  for (const output of outputs) {
    await writeOutput(output, overlay.csv(flags.dialect));
    if (output.isPrinted) return;
  }
  const { summary, text } = overlay.conclude(flags.fit);
  await print(flags.json ? writeJson(summary()) : text(`${recordingName} over ${name}`));
}
