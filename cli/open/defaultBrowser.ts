import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Detached, so that Ctrl+C stops the server and not the browser. */
export function launchBrowser(address: string): void {
  const [program, ...args] = OPENERS[process.platform] ?? ['xdg-open'];
  const complain = (): void => void process.stderr.write('No browser started. Open the address by hand.\n');
  spawn(program, [...args, address], { stdio: 'ignore', detached: true })
    .on('error', complain)
    .on('exit', (status) => status && complain())
    .unref();
}
