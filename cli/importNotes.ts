// What an import has to say, on standard error.

import type { OnProgress, Phrase } from '../shared/core';
import { printable, UNITS } from '../shared/core';
import type { Imported } from '../shared/formats';
import type { ImportFlags } from './options';

const QUIET_MS = 2000;

export const omissionLine = (omission: string): string => `Not carried over: ${omission}`;

/** The options that the import dialog would offer for this file. */
export function adviceOn({ answers, upAxes = [] }: Partial<Imported>, flags: ImportFlags): string[] {
  const otherAxes = flags.up ? [] : upAxes.slice(1);
  const mayEase = answers?.easesForSpeed === false && flags.ease === undefined;
  return [
    ...otherAxes.map((axis) => `To read it with ${axis.toUpperCase()} up, give --up ${axis}.`),
    ...(mayEase ? ['Some bends are tight for the height that the train falls. To widen them, give --ease.'] : []),
  ];
}

interface Notes<Text> {
  assumptions: Text[];
  omissions: Text[];
  conversions: Text[];
  advice: Text[];
}

/** The command line is always metric. */
export function notesOf({
  assumptions = [],
  omissions = [],
  conversions = [],
  advice = [],
}: Partial<Notes<Phrase>>): Notes<string> {
  const worded = (notes: Phrase[]): string[] => notes.map((note) => UNITS.metric.word(note));
  return {
    assumptions: worded(assumptions),
    omissions: worded(omissions),
    conversions: worded(conversions),
    advice: worded(advice),
  };
}

export function printNotes(notes: Partial<Notes<Phrase>>, prefix = ''): void {
  const { assumptions, omissions, conversions, advice } = notesOf(notes);
  const lines = [
    ...assumptions.map((assumption) => `Assumed: ${assumption}`),
    ...omissions.map(omissionLine),
    ...conversions,
    ...advice,
  ];
  for (const line of lines) process.stderr.write(`${prefix}${line}\n`);
}

/** Silent for an import that is quick. */
export function progressOf(fileName: string): OnProgress {
  let lastMs = performance.now();
  return ({ stage, share }) => {
    if (performance.now() - lastMs < QUIET_MS) return;
    lastMs = performance.now();
    process.stderr.write(`${printable(fileName)}: ${stage}, ${Math.round(100 * share)}%\n`);
  };
}
