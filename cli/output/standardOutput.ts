import { fstatSync, writeFileSync } from 'node:fs';
import { causeOf, codeOf } from '../../disk/plainWords';

/** Unlike a bad file among several, this ends the whole command. */
export class PrintError extends Error {
  override name = 'PrintError';
}

// A failed write is also an event, which would end the process with a stack trace. `print` reports failures of
// standard output, and those of standard error cannot be reported anywhere.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

/** Writes all of the text to standard output, or throws. */
export async function print(text: string): Promise<void> {
  const { stdout } = process;
  try {
    // Node's stream writes to a file once, and drops whatever a disk that is filling up does not take.
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, text);
    else
      await new Promise<void>((resolve, reject) => stdout.write(text, (error) => (error ? reject(error) : resolve())));
  } catch (error) {
    // A reader such as `head` may close the pipe once it has enough.
    if (codeOf(error) !== 'EPIPE') throw new PrintError(`standard output: ${causeOf(error)}`);
  }
}
