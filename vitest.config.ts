import { defineConfig } from 'vitest/config';
import { COMPILED_ENGINE, compiledEngine } from './scripts/compiledEngine.mjs';

const isWatching = !process.argv.includes('run');

export default defineConfig({
  plugins: isWatching ? [] : [compiledEngine()],
  test: {
    maxWorkers: '100%',
    // The time limit only catches a hang. Speed is for the benchmarks.
    testTimeout: 240_000,
    execArgv: ['--enable-source-maps'],
    server: { deps: { external: [COMPILED_ENGINE] } },
    projects: [
      // The engine keeps no state, so its tests share their modules, which saves loading them for each file.
      { extends: true, test: { name: 'engine', include: ['tests/{shared,assets}/**/*.test.ts'], isolate: false } },
      { extends: true, test: { name: 'app', include: ['tests/{electron,renderer}/**/*.test.ts'] } },
    ],
  },
});
