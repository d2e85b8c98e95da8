// `camelback analyze`: rides each file, or reads it as a recording, and writes its reports.
import { verdictOf } from '../shared/analysis';
import { InputError, printable, withFileName } from '../shared/core';
import type { CsvDialect } from '../shared/formats';
import {
  type Analysed,
  type AnalysisChoices,
  analyseOpened,
  analyseRecorded,
  holdsRecording,
  type ImportChoices,
  type RecordingChoices,
  recordingIn,
  trackIn,
} from '../shared/pipeline';
import { faultLines, type WrittenReport, writeJson } from '../shared/report';
import { sourceAt } from './input';
import { type Notes, printNotes, progressOf, withAdvice } from './output/notes';
import {
  checkOutputs,
  checkWritable,
  type OutputFlags,
  outputsFor,
  type ReportName,
  writeOutput,
} from './output/reportFiles';
import { print } from './output/standardOutput';

export interface AnalyzeFlags extends ImportChoices, RecordingChoices, AnalysisChoices, OutputFlags {
  allSeats?: boolean;
  dialect?: CsvDialect;
  strict?: boolean;
}

export const STATUS = { ran: 0, notPassed: 1, badInput: 2 };

async function analyseFile(path: string, flags: AnalyzeFlags): Promise<{ analysed: Analysed; notes: Notes }> {
  const source = await sourceAt(path);
  const onProgress = progressOf(source.name);
  if (holdsRecording(source, flags)) {
    const recording = recordingIn(source, flags, onProgress);
    return { analysed: analyseRecorded(recording, source.name, flags), notes: recording };
  }
  const opened = trackIn(source, flags, onProgress);
  return { analysed: await analyseOpened(opened, flags), notes: withAdvice(opened, flags) };
}

function kindOfReport(name: ReportName, { allSeats }: AnalyzeFlags): WrittenReport {
  if (name === 'csv') return allSeats ? 'allSeats' : 'seat';
  return name === 'landings' ? 'articles' : name;
}

/** Writes one file's reports. `prefix` starts each line on standard error. */
async function reportOn(path: string, flags: AnalyzeFlags, prefix: string): Promise<Analysed> {
  const outputs = outputsFor(path, flags);
  await checkWritable(outputs);
  const { analysed, notes } = await withFileName(path, () => analyseFile(path, flags));
  // All are made before any is written, since one of them may be refused.
  const texts = await withFileName(path, async () =>
    outputs.map(({ report }) => analysed.write(kindOfReport(report, flags), { dialect: flags.dialect })),
  );
  printNotes(notes, prefix);
  for (const [index, output] of outputs.entries()) await writeOutput(output, texts[index]);
  if (flags.json) return analysed;
  if (outputs.length === 0) await print(prefix + analysed.text());
  else for (const line of faultLines(analysed)) process.stderr.write(`${prefix}${line}\n`);
  return analysed;
}

function statusOf(analysed: Analysed, { strict }: AnalyzeFlags): number {
  return strict && verdictOf(analysed) !== 'pass' ? STATUS.notPassed : STATUS.ran;
}

/** Returns the exit status. */
export async function analyze(path: string, flags: AnalyzeFlags): Promise<number> {
  await checkOutputs([path], flags);
  const analysed = await reportOn(path, flags, '');
  if (flags.json) await print(writeJson(analysed.summary()));
  return statusOf(analysed, flags);
}

/** A bad file is reported and passed over. Returns the worst exit status. */
export async function analyzeMany(paths: string[], flags: AnalyzeFlags): Promise<number> {
  await checkOutputs(paths, flags);
  const entries: object[] = [];
  let status = STATUS.ran;
  for (const path of paths) {
    try {
      const analysed = await reportOn(path, flags, `${printable(path)}: `);
      if (flags.json) entries.push({ file: path, ...analysed.summary() });
      status = Math.max(status, statusOf(analysed, flags));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      process.stderr.write(`camelback: ${error.message}\n`);
      entries.push({ file: path, error: error.message });
      status = STATUS.badInput;
    }
  }
  if (flags.json) await print(writeJson(entries));
  return status;
}
