// Loads the built command line with the bytecode that the build left beside it, which Node 20's own loaders cannot.
// With no bytecode, the source is compiled as usual.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

type Program = typeof import('./program');

/** A package may have been built anywhere, and bytecode is only good for the same Node. */
const bytecodePathOf = (path: string): string =>
  `${path}.${process.version}-${process.platform}-${process.arch}.bytecode`;

export class Chunks {
  private readonly loaded = new Map<string, { script: Script; exports: object }>();

  constructor(private readonly folder: string) {}

  loadProgram(): Program {
    return this.load(join(this.folder, 'program.js')) as Program;
  }

  /** It holds every function that has run so far. */
  writeBytecode(): void {
    for (const [path, { script }] of this.loaded) writeFileSync(bytecodePathOf(path), script.createCachedData());
  }

  private load(path: string): object {
    const known = this.loaded.get(path);
    if (known) return known.exports;

    const source = `(function (exports, require, __filename, __dirname) {${readFileSync(path, 'utf8')}\n})`;
    const cachedData = existsSync(bytecodePathOf(path)) ? readFileSync(bytecodePathOf(path)) : undefined;
    const chunk = { script: new Script(source, { filename: path, cachedData }), exports: {} };
    this.loaded.set(path, chunk);

    const requireBuiltIn = createRequire(path);
    const require = (id: string): unknown =>
      id.startsWith('./index') ? this.load(join(this.folder, id)) : requireBuiltIn(id);
    chunk.script.runInThisContext()(chunk.exports, require, path, this.folder);
    return chunk.exports;
  }
}
