import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../../shared/errors';
import { STATUS } from './analyze';
import { addAnalyzeCommand } from './analyzeCommand';
import { addCompareCommand } from './compareCommand';
import { addConvertCommand } from './convertCommand';
import { addOpenCommand } from './openCommand';

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

/** Runs one command, and sets the process's exit status. */
export async function run(args: string[]): Promise<void> {
  const program = new Command('camelback')
    .description('Roller coaster designer and ride analyzer')
    .version(version)
    .exitOverride();
  addAnalyzeCommand(program);
  addConvertCommand(program);
  addCompareCommand(program);
  addOpenCommand(program);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof InputError) process.stderr.write(`camelback: ${error.message}\n`);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? STATUS.ran : STATUS.badInput;
  }
}
