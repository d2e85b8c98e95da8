import { spawn } from 'node:child_process';
import { once } from 'node:events';

const NO_DISPLAY = { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined };

/** Runs a command that serves the browser edition, until it has printed its address. */
export async function startServing([program, ...args], options = {}) {
  const child = spawn(program, [...args, '--port', '0', '--no-launch'], { env: NO_DISPLAY, ...options });
  const closed = once(child, 'close');
  let output = '';
  const address = await new Promise((resolve, reject) => {
    const listen = (text) => {
      output += text;
      const found = /(http:\S+)\n/.exec(output);
      if (found) resolve(found[1]);
    };
    child.stdout.on('data', listen);
    child.stderr.on('data', listen);
    closed.then(() => reject(new Error(`It served nothing:\n${output}`)), reject);
  });
  const stop = async () => {
    child.kill();
    await closed;
    return output;
  };
  return { address, stop };
}
