import { defineConfig } from 'vitest/config';

// The time limit only catches a hang. Speed is for the benchmarks.
const testTimeout = 240_000;

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      // The engine keeps no state, so its tests share their modules, which saves loading them for each file.
      { test: { name: 'engine', include: ['tests/{shared,assets}/**/*.test.ts'], isolate: false, testTimeout } },
      { test: { name: 'app', include: ['tests/{electron,renderer}/**/*.test.ts'], testTimeout } },
    ],
  },
});
