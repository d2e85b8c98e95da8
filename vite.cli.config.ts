import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { commonJs } from './scripts/commonJs.mjs';
import { licenceNotices } from './scripts/licenceNotices.mjs';
import { THREE_FROM_SOURCES } from './scripts/threeFromSources.mjs';

/** Only CommonJS can be loaded with bytecode that was compiled ahead. */
const precompiled: Plugin = {
  name: 'precompiled',
  writeBundle({ dir = '' }) {
    const script = join(dir, 'precompile.js');
    execFileSync(process.execPath, [script, 'assets/coasters/firecrest.coaster'], { stdio: 'pipe' });
    rmSync(script);
  },
};

// The command line needs no packages. Rapier and `open` are files of their own beside it, read only when needed.
export default defineConfig({
  plugins: [licenceNotices(), commonJs(), precompiled],
  resolve: THREE_FROM_SOURCES,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'out/cli',
    target: 'node20',
    minify: true,
    rolldownOptions: {
      input: {
        camelback: 'cli/index.ts',
        program: 'cli/program.ts',
        precompile: 'cli/precompile.ts',
      },
    },
  },
});
