import { type Command, InvalidArgumentError } from 'commander';
import type { OpenFlags } from './open/open';

const MAX_PORT = 65535;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 0 to ${MAX_PORT}.`);
}

export function addOpenCommand(program: Command): void {
  program
    .command('open')
    .description('open the desktop app, or else serve the browser edition on this machine')
    .argument('[file]', 'a .coaster design, another program’s track, a recording or a glTF model')
    .option('--browser', 'serve the browser edition even if the desktop app could open')
    .option('--port <number>', 'of the browser edition; 0 for any that is free', parsePort)
    .option('--no-launch', 'print the browser edition’s address, and start no browser')
    // Loaded on use, so that the other commands do not wait for a web server.
    .action(async (path: string | undefined, flags: OpenFlags) => (await import('./open/open')).open(path, flags));
}
