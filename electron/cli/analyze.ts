import { basename, resolve } from 'node:path';
import { analyse } from '../../shared/analysis/report';
import { blaming, InputError } from '../../shared/errors';
import { openFile } from '../../shared/formats/openFile';
import { writeReportCsv } from '../../shared/formats/reportCsv';
import { writeSummaryJson } from '../../shared/formats/summaryJson';
import { readLimited, writeSafely } from '../files';
import { type RideFlags, trainOverrides } from './options';
import { summaryText } from './summaryText';

export interface AnalyzeFlags extends RideFlags {
  csv?: string;
  json?: boolean;
  strict?: boolean;
}

const STANDARD_OUTPUT = '-';

/** Returns the exit status. */
export async function analyze(path: string, flags: AnalyzeFlags): Promise<number> {
  const { csv } = flags;
  if (csv === STANDARD_OUTPUT && flags.json) {
    throw new InputError('--json and --csv - both write to standard output. Give --csv a file name');
  }
  if (csv !== undefined && resolve(csv) === resolve(path))
    throw new InputError(`${path}: --csv would overwrite the input`);

  const train = trainOverrides(flags);
  const { design, assumptions, report } = await blaming(path, async () => {
    const importOptions = { line: flags.spline, infersNothing: flags.speed !== undefined, train };
    const opened = openFile(await readLimited(path), basename(path), importOptions);
    return {
      ...opened,
      report: analyse(opened.design.tracks[0], {
        train,
        speedMps: flags.speed,
        row: flags.row,
        site: opened.design.site,
      }),
    };
  });
  for (const assumption of assumptions) process.stderr.write(`Assumed: ${assumption}\n`);

  if (csv === STANDARD_OUTPUT) process.stdout.write(writeReportCsv(report));
  else if (csv !== undefined) await blaming(csv, () => writeSafely(csv, writeReportCsv(report)));

  const { findings } = report.summary;
  if (flags.json) process.stdout.write(writeSummaryJson(report.summary, assumptions));
  else if (csv === undefined) process.stdout.write(summaryText(design.name, report));
  else for (const { severity, message } of findings) process.stderr.write(`${severity}: ${message}\n`);

  return flags.strict && findings.some(({ severity }) => severity === 'error') ? 1 : 0;
}
