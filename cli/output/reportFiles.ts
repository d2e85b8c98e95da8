// Where each report of each file goes.
import { parse } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { writeSafely } from '../../disk/files';
import { InputError, printable, withFileName } from '../../shared/core';
import { STRUCTURE_REPORTS } from '../../shared/report';
import { checkAccess, checkOverwrite, identityOf, identityOfStandardOutput } from './destinations';
import { print } from './standardOutput';

const REPORT_NAMES = ['csv', 'sections', 'findings', 'landings', ...STRUCTURE_REPORTS, 'html'] as const;
export type ReportName = (typeof REPORT_NAMES)[number];

export type OutputFlags = Partial<Record<ReportName, string>> & { json?: boolean };

const STANDARD_OUTPUT = '-';
/** In an output's path, this stands for the input's name without its extension. */
const NAME = '{name}';
const TWO_REPORTS = 'two reports would be written to this file';

export interface Output {
  report: ReportName;
  path: string;
  /** Whether it goes to standard output, by that name or another. */
  isPrinted: boolean;
}

/** Commander gives an option the next word, even if that is another option. */
export function outputOption(report: ReportName, description: string): Option {
  return new Option(`--${report} <out>`, description).argParser((path) => {
    if (path !== '' && !/^-./.test(path)) return path;
    const advice = path && `, not another option. For a file of that name, write ./${printable(path)}`;
    throw new InvalidArgumentError(`It needs a file name${advice}`);
  });
}

export function outputsFor(input: string, flags: OutputFlags): Output[] {
  return REPORT_NAMES.flatMap((report) => {
    const path = flags[report]?.split(NAME).join(parse(input).name);
    if (path === undefined) return [];
    const isPrinted = flags[report] === STANDARD_OUTPUT || identityOf(path) === identityOfStandardOutput();
    return { report, path, isPrinted };
  });
}

function checkPrinters(outputs: readonly Output[], { json }: OutputFlags): void {
  const printed = outputs.filter(({ isPrinted }) => isPrinted);
  const printers = [
    ...(json ? ['--json'] : []),
    ...printed.map(({ report, path }) => `--${report} ${printable(path)}`),
  ];
  if (printers.length < 2) return;
  const advice = `Give --${printed.at(-1)?.report} a file of its own`;
  throw new InputError(`${printers[0]} and ${printers[1]} both write to standard output. ${advice}`);
}

/**
 * Refuses, before any work is done, reports that would run into each other, over an input, or over someone's work.
 * Each of `subjects` gets the reports, and `otherInputs` are only read.
 */
export async function checkOutputs(
  subjects: readonly string[],
  flags: OutputFlags,
  otherInputs: readonly string[] = [],
): Promise<void> {
  const unnamed = REPORT_NAMES.find((report) => flags[report]?.includes(NAME) === false);
  if (subjects.length > 1 && unnamed) {
    const path = printable(flags[unnamed] ?? '');
    throw new InputError(
      `with several files, --${unnamed} needs ${NAME} in its path, to give each a report of its own. It was given ${path}`,
    );
  }
  const outputs = subjects.flatMap((subject) => outputsFor(subject, flags));
  checkPrinters(outputs, flags);

  const inputs = new Set<string | null>([...subjects, ...otherInputs].map(identityOf));
  if (inputs.has(identityOfStandardOutput())) throw new InputError('standard output would be written into an input');
  const taken = new Set<string>();
  for (const { report, path } of outputs.filter(({ isPrinted }) => !isPrinted)) {
    await withFileName(path, async () => {
      const identity = identityOf(path);
      if (inputs.has(identity)) throw new InputError(`--${report} would overwrite the input`);
      if (taken.has(identity)) throw new InputError(TWO_REPORTS);
      taken.add(identity);
      await checkOverwrite(path, 'report');
    });
  }
}

/** So that a mistyped folder leaves none of a file's reports written. */
export async function checkWritable(outputs: readonly Output[]): Promise<void> {
  for (const { path, isPrinted } of outputs) if (!isPrinted) await withFileName(path, () => checkAccess(path));
}

/** On a case-insensitive disk two new names can be one file, which shows only once the first has been written. */
const written = new Set<string>();

export async function writeOutput({ path, isPrinted }: Output, text: string): Promise<void> {
  if (isPrinted) return print(text);
  await withFileName(path, async () => {
    if (written.has(identityOf(path))) throw new InputError(TWO_REPORTS);
    await writeSafely(path, text);
    written.add(identityOf(path));
  });
}
