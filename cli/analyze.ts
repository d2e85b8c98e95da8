import { verdictOf } from '../shared/analysis';
import { InputError, printable, withFileName } from '../shared/core';
import { writeJson } from '../shared/report';
import { type Analysed, type AnalysisFlags, analyseFile } from './analysed';
import { printNotes } from './importNotes';
import { checkOutputs, checkWritable, type OutputFlags, outputsFor, writeOutput } from './output/reportFiles';
import { print } from './output/standardOutput';
import { faultLines } from './summaryText';

export interface AnalyzeFlags extends AnalysisFlags, OutputFlags {
  strict?: boolean;
}

export const STATUS = { ran: 0, notPassed: 1, badInput: 2 };

/** Writes one file's reports. `prefix` starts each line on standard error. */
async function reportOn(path: string, flags: AnalyzeFlags, prefix: string): Promise<Analysed> {
  const outputs = outputsFor(path, flags);
  await checkWritable(outputs);
  const analysed = await withFileName(path, () => analyseFile(path, flags));
  // All are made before any is written, since one of them may be refused.
  const texts = await withFileName(path, async () => outputs.map(({ report }) => analysed.reports[report]()));
  printNotes(analysed, prefix);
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
  if (flags.json) await print(writeJson(analysed.json()));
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
      if (flags.json) entries.push({ file: path, ...analysed.json() });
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
