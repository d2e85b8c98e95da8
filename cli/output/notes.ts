// What an import or an export has to say, on standard error.
import { type OnProgress, type Phrase, printable } from '../../shared/core';
import type { Imported } from '../../shared/formats';
import { type ImportChoices, inMetricWords } from '../../shared/pipeline';
import { describeOmission } from '../../shared/report';

/** The least time between two lines of progress, and before the first. */
const PROGRESS_INTERVAL_MS = 2000;

export type Notes = Partial<Record<'assumptions' | 'omissions' | 'conversions' | 'advice', Phrase[]>>;

/** Adds advice on the options that the app's import dialog would offer for this file. */
export function withAdvice(opened: Partial<Imported>, { up, ease }: ImportChoices): Notes {
  const { answers, upAxes = [] } = opened;
  const otherAxes = up ? [] : upAxes.slice(1);
  const mayEase = answers?.easesForSpeed === false && ease === undefined;
  const advice = [
    ...otherAxes.map((axis) => `To read it with ${axis.toUpperCase()} up, give --up ${axis}.`),
    ...(mayEase ? ['Some bends are tight for the height that the train falls. To widen them, give --ease.'] : []),
  ];
  return { ...opened, advice };
}

export function printNotes({ assumptions, omissions, conversions, advice }: Notes, prefix = ''): void {
  const lines = [
    ...inMetricWords(assumptions).map((assumption) => `Assumed: ${assumption}`),
    ...inMetricWords(omissions).map(describeOmission),
    ...inMetricWords(conversions),
    ...inMetricWords(advice),
  ];
  for (const line of lines) process.stderr.write(`${prefix}${line}\n`);
}

/** Silent for an import that is quick. */
export function progressOf(fileName: string): OnProgress {
  let lastMs = performance.now();
  return ({ stage, share }) => {
    if (performance.now() - lastMs < PROGRESS_INTERVAL_MS) return;
    lastMs = performance.now();
    process.stderr.write(`${printable(fileName)}: ${stage}, ${Math.round(100 * share)}%\n`);
  };
}
