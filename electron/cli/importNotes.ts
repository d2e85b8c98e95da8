// What an import has to say, on standard error.
import { printable } from '../../shared/errors';
import type { OnProgress } from '../../shared/progress';

const QUIET_MS = 2000;

export const omissionLine = (omission: string): string => `Not carried over: ${omission}`;

export function printNotes(
  notes: { assumptions?: string[]; omissions?: string[]; conversions?: string[] },
  prefix = '',
): void {
  const { assumptions = [], omissions = [], conversions = [] } = notes;
  const lines = [
    ...assumptions.map((assumption) => `Assumed: ${assumption}`),
    ...omissions.map(omissionLine),
    ...conversions,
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
