import { isError } from '../../shared/analysis/finding';
import { blaming, InputError, printable } from '../../shared/errors';
import { writeJson } from '../../shared/formats/summaryJson';
import { writeSafely } from '../files';
import { type Analysed, type AnalysisFlags, analyseFile } from './analysed';
import { printNotes } from './importNotes';
import { checkOutputs, type OutputFlags, outputsFor, STANDARD_OUTPUT } from './outputs';
import { findingLine } from './summaryText';

export interface AnalyzeFlags extends AnalysisFlags, OutputFlags {
  strict?: boolean;
}

export const STATUS = { ran: 0, errorFinding: 1, badInput: 2 };

/** Writes one file's reports. `prefix` starts each line on standard error. */
async function reportOn(path: string, flags: AnalyzeFlags, prefix: string): Promise<Analysed> {
  const analysed = await blaming(path, () => analyseFile(path, flags));
  printNotes(analysed, prefix);

  const outputs = outputsFor(path, flags);
  for (const output of outputs) {
    const text = await blaming(path, async () => analysed.reports[output.report]());
    if (output.path === STANDARD_OUTPUT) process.stdout.write(text);
    else await blaming(output.path, () => writeSafely(output.path, text));
  }

  if (flags.json) return analysed;
  if (outputs.length === 0) process.stdout.write(prefix + analysed.text());
  else for (const finding of analysed.findings) process.stderr.write(`${prefix}${findingLine(finding)}\n`);
  return analysed;
}

function statusOf({ findings }: Analysed, { strict }: AnalyzeFlags): number {
  return strict && findings.some(isError) ? STATUS.errorFinding : STATUS.ran;
}

/** Returns the exit status. */
export async function analyze(path: string, flags: AnalyzeFlags): Promise<number> {
  checkOutputs([path], flags);
  const analysed = await reportOn(path, flags, '');
  if (flags.json) process.stdout.write(writeJson(analysed.json()));
  return statusOf(analysed, flags);
}

/** A bad file is reported and passed over. Returns the worst exit status. */
export async function analyzeMany(paths: string[], flags: AnalyzeFlags): Promise<number> {
  checkOutputs(paths, flags);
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
  if (flags.json) process.stdout.write(writeJson(entries));
  return status;
}
