import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { InputError, messageOf } from '../../shared/core';
import { findElectron } from './electronBinary';

/** An Electron that lacks a library, its sandbox or its display gives up at once. */
const START_MS = 10_000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs the app until it is closed. Returns why it could not start, or null if it did. */
export async function runDesktopApp(appFolder: string, path: string | undefined): Promise<string | null> {
  const electron = await findElectron(appFolder);
  if ('obstacle' in electron) return electron.obstacle;

  // Chromium refuses to start as root with its sandbox on.
  const args = [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), appFolder, ...(path ? [path] : [])];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(electron.executable, args, { env, stdio: 'inherit' });
  const startedAtMs = performance.now();
  const passOn = (signal: NodeJS.Signals): void => void child.kill(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, passOn);
  let status: number | null;
  let signal: string | null;
  try {
    [status, signal] = await once(child, 'exit');
  } catch (error) {
    return `Electron could not be run (${messageOf(error)})`;
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, passOn);
  }

  const wasStopped = child.killed || [...STOP_SIGNALS, 'SIGKILL'].some((name) => name === signal);
  if (status === 0 || wasStopped) return null;
  const ending = signal ?? `status ${status}`;
  if (performance.now() - startedAtMs < START_MS) return `Electron stopped as it started, with ${ending}`;
  throw new InputError(`the app stopped with ${ending}. Open it again to recover unsaved work`);
}
