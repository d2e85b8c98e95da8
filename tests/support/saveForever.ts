// A process to kill. It saves the given files over the first path in turn, as the app does, and reports each save.
import { readFileSync } from 'node:fs';
import { writeSafely } from '../../disk/files';

const [path, ...sources] = process.argv.slice(2);
const texts = sources.map((source) => readFileSync(source, 'utf8'));

for (let count = 0; ; count++) {
  const startMs = performance.now();
  await writeSafely(path, texts[count % texts.length]);
  process.stdout.write(`${performance.now() - startMs}\n`);
}
