import { defineConfig } from 'vitest/config';
import { COMPILED_ENGINE, compiledEngine } from './scripts/compiledEngine.mjs';

const isWatching = !process.argv.includes('run');

/** These touch no store and mock nothing, so they share their modules, which saves loading them for each file. */
const STATELESS = [
  'tests/{shared,assets}/**/*.test.ts',
  'tests/renderer/*/{scene,sound,capture}/*.test.ts',
  'tests/**/{cameras,previews,analyze,series,chartAxis,limitSeries}.test.ts',
];

export default defineConfig({
  plugins: isWatching ? [] : [compiledEngine()],
  test: {
    maxWorkers: '100%',
    // The time limit only catches a hang. Speed is for the benchmarks.
    testTimeout: 480_000,
    hookTimeout: 480_000,
    server: { deps: { external: [COMPILED_ENGINE] } },
    projects: [
      { extends: true, test: { name: 'stateless', include: STATELESS, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ['tests/**/*.test.ts'], exclude: STATELESS } },
    ],
  },
});
