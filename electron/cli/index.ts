#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../../shared/errors';
import { STATUS } from './analyze';
import { addAnalyzeCommand } from './analyzeCommand';
import { addCompareCommand } from './compareCommand';
import { addConvertCommand } from './convertCommand';
import { addOpenCommand } from './openCommand';

// A command is over too soon to wait for V8's largest inlined functions. Small ones are ready earlier.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');

const program = new Command('camelback')
  .description('Roller coaster designer and ride analyzer')
  .version(version)
  .exitOverride();

addAnalyzeCommand(program);
addConvertCommand(program);
addCompareCommand(program);
addOpenCommand(program);

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) process.stderr.write(`camelback: ${error.message}\n`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? STATUS.ran : STATUS.badInput;
}
