import { basename } from 'node:path';
import { readLimited } from '../disk/files';
import { judgeRecording, restraintOf, rideDesign } from '../shared/analysis';
import { InputError, withFileName } from '../shared/core';
import type { CsvDialect } from '../shared/formats';
import { contentsOf, kindOf, openFile, readRecording } from '../shared/formats';
import { type Compared, comparisonJson, recordingJson, writeComparisonCsv, writeJson } from '../shared/report';
import { comparisonOf, fitLosses, type Subject } from '../shared/studies';
import { printNotes, progressOf } from './importNotes';
import { answersIn, operationOverrides, type RideFlags, trainOverrides } from './options';
import { checkOutputs, checkWritable, outputsFor, writeOutput } from './output/reportFiles';
import { print } from './output/standardOutput';
import { type RecordingFlags, recordingOptionsOf } from './recordingOptions';
import { comparisonText } from './summaryText';

export interface CompareFlags extends RideFlags, RecordingFlags {
  json?: boolean;
  csv?: string;
  dialect?: CsvDialect;
  fit: boolean;
}

async function subjectIn(path: string, flags: CompareFlags): Promise<Subject & { name: string }> {
  const contents = await contentsOf(await readLimited(path));
  if (kindOf(contents, path) === 'recording')
    throw new InputError('this is a recording. Name the design first, and then the recording');
  const { speed: speedMps, row, seat } = flags;
  const train = trainOverrides(flags);
  const ride = { infersNothing: speedMps !== undefined, startSpeedMps: speedMps, train };
  const opened = openFile(contents, basename(path), {
    ...answersIn(flags),
    ...ride,
    onProgress: progressOf(basename(path)),
  });
  printNotes(opened);
  const { design } = opened;
  const options = { train, operation: operationOverrides(flags), speedMps, row, seat, site: design.site };
  return { name: design.name, design: design.tracks[0], options, report: rideDesign(design.tracks[0], options) };
}

export async function compare(designPath: string, recordingPath: string, flags: CompareFlags): Promise<void> {
  const outputs = outputsFor(designPath, flags);
  await checkOutputs([designPath], flags, [recordingPath]);
  await checkWritable(outputs);
  const subject = await withFileName(designPath, () => subjectIn(designPath, flags));
  const { report } = subject;
  const options = { ...recordingOptionsOf(flags), seating: flags.seating ?? report.train.seating };
  const onProgress = progressOf(basename(recordingPath));
  const opened = await withFileName(recordingPath, async () =>
    readRecording(await contentsOf(await readLimited(recordingPath)), options, onProgress),
  );
  printNotes(opened);

  const recording = judgeRecording(opened.recording, restraintOf(report.train));
  const recorded = { filtered: recording.filtered, blindSpots: opened.blindSpots };
  const compared: Compared = { report, comparison: comparisonOf(recorded, report) };
  for (const output of outputs) {
    await writeOutput(output, writeComparisonCsv(compared.comparison, report, flags.dialect));
    if (output.isPrinted) return;
  }

  if (flags.fit) compared.fitted = fitLosses(recorded, subject, onProgress);
  await print(
    flags.json
      ? writeJson(comparisonJson(compared, recordingJson(recording, opened.assumptions, opened)))
      : comparisonText(`${basename(recordingPath)} over ${subject.name}`, compared),
  );
}
