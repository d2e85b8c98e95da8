#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../../shared/errors';
import { type AnalyzeFlags, analyze } from './analyze';
import { rideOptions } from './options';

const BAD_INPUT_STATUS = 2;

const program = new Command('camelback')
  .description('Roller coaster designer and ride analyzer')
  .version(version)
  .exitOverride();

const analyzeCommand = program
  .command('analyze')
  .description('ride a design or a NoLimits 2 spline CSV, and report its forces')
  .argument('<file>', 'a .coaster design or a spline CSV')
  .option('--csv <out>', 'write the g-force report, a row for each 1/60 s; - for standard output')
  .option('--json', 'print the summary as JSON')
  .option('--strict', 'exit with status 1 if there is an error finding')
  .action(async (path: string, flags: AnalyzeFlags) => {
    process.exitCode = await analyze(path, flags);
  });
for (const option of rideOptions()) analyzeCommand.addOption(option);

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) process.stderr.write(`camelback: ${error.message}\n`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT_STATUS;
}
