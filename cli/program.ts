import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { InputError } from '../shared/core';
import { STATUS } from './analyze';
import { addAnalyzeCommand } from './analyzeCommand';
import { addCompareCommand } from './compareCommand';
import { addConvertCommand } from './convertCommand';
import { addOpenCommand } from './openCommand';
import { PrintError, print } from './output/standardOutput';

async function parseAndRun(args: string[]): Promise<void> {
  let help = '';
  const program = new Command('camelback')
    .description('Roller coaster designer and ride analyzer')
    .version(version)
    .configureOutput({ writeOut: (text) => (help += text) })
    .exitOverride();
  addAnalyzeCommand(program);
  addConvertCommand(program);
  addCompareCommand(program);
  addOpenCommand(program);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) await print(help);
    else process.exitCode = STATUS.badInput;
  }
}

/** Runs one command, and sets the process's exit status. */
export async function run(args: string[]): Promise<void> {
  try {
    await parseAndRun(args);
  } catch (error) {
    if (!(error instanceof InputError || error instanceof PrintError)) throw error;
    process.stderr.write(`camelback: ${error.message}\n`);
    process.exitCode = STATUS.badInput;
  }
}
