// The last step of the command line's build: it runs the usual commands on a design, and keeps their bytecode.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Chunks } from './chunks';

async function precompile(design: string): Promise<void> {
  const chunks = new Chunks(import.meta.dirname);
  const { run } = chunks.loadProgram();
  const folder = mkdtempSync(join(tmpdir(), 'camelback-'));
  const spline = join(folder, 'spline.csv');
  try {
    await run(['analyze', design]);
    await run(['convert', design, spline]);
    await run(['analyze', spline, '--json']);
  } finally {
    rmSync(folder, { recursive: true });
  }
  chunks.writeBytecode();
}

void precompile(process.argv[2]);
