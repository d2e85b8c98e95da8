// Where each report of each file goes.
import { parse, resolve } from 'node:path';
import { InputError, printable } from '../../shared/errors';

export const REPORT_NAMES = ['csv', 'sections', 'findings', 'landings', 'html'] as const;
export type ReportName = (typeof REPORT_NAMES)[number];

export type OutputFlags = Partial<Record<ReportName, string>> & { json?: boolean };

export const STANDARD_OUTPUT = '-';
/** In an output's path, this stands for the input's name without its extension. */
const NAME = '{name}';

export interface Output {
  report: ReportName;
  path: string;
}

export function outputsFor(input: string, flags: OutputFlags): Output[] {
  return REPORT_NAMES.flatMap((report) => {
    const path = flags[report]?.split(NAME).join(parse(input).name);
    return path === undefined ? [] : { report, path };
  });
}

/** Refuses, before any work is done, outputs that would run into each other or over an input. */
export function checkOutputs(inputs: readonly string[], flags: OutputFlags): void {
  const printed = REPORT_NAMES.filter((report) => flags[report] === STANDARD_OUTPUT);
  const printers = [...(flags.json ? ['--json'] : []), ...printed.map((report) => `--${report} -`)];
  if (printers.length > 1) {
    const advice = `Give --${printed.at(-1)} a file name`;
    throw new InputError(`${printers[0]} and ${printers[1]} both write to standard output. ${advice}`);
  }
  const unnamed = REPORT_NAMES.find((report) => flags[report]?.includes(NAME) === false);
  if (inputs.length > 1 && unnamed) {
    throw new InputError(
      `with several files, --${unnamed} needs ${NAME} in its path, to give each a report of its own`,
    );
  }

  const inputPaths = new Set(inputs.map((input) => resolve(input)));
  const written = new Set<string>();
  for (const { report, path } of inputs.flatMap((input) => outputsFor(input, flags))) {
    if (path === STANDARD_OUTPUT) continue;
    if (inputPaths.has(resolve(path)))
      throw new InputError(`${printable(path)}: --${report} would overwrite the input`);
    if (written.has(resolve(path)))
      throw new InputError(`${printable(path)}: two reports would be written to this file`);
    written.add(resolve(path));
  }
}
