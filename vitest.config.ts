import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';
import { defineConfig } from 'vitest/config';

const ENGINE = normalizePath(fileURLToPath(new URL('shared/', import.meta.url)));

/**
 * Vitest's own loader turns each use of an import into a call, which makes the engine's inner loops over twice as slow.
 * So Node loads the engine, through tsx, except in watch mode, where Vitest has to see it to follow edits.
 */
const LOADED_BY_NODE = process.argv.includes('run') ? [new RegExp(`^${ENGINE.replace(/\W/g, '\\$&')}`)] : [];

/** These touch no store and mock nothing, so they share their modules, which saves loading them for each file. */
const STATELESS = [
  'tests/{shared,assets}/**/*.test.ts',
  'tests/renderer/view/{figures,rideCameras,scene,sound}/*.test.ts',
  'tests/renderer/**/{bands,chartAxis,display,findings,range,ratingChange,series,steadyScales,timeSpan}.test.ts',
  'tests/renderer/**/{explore,exploreReadouts,handleLayout,knobPlaces,turnBanking,videoPlan,*Fields}.test.ts',
  'tests/{cli,disk}/**/{absurdOptions,analyze,destinations,killedSaves,partialFile}.test.ts',
];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    // The time limit only catches a hang. Speed is for the benchmarks.
    testTimeout: 480_000,
    hookTimeout: 480_000,
    execArgv: ['--import', 'tsx'],
    server: { deps: { external: LOADED_BY_NODE } },
    projects: [
      { extends: true, test: { name: 'stateless', include: STATELESS, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ['tests/**/*.test.ts'], exclude: STATELESS } },
    ],
  },
});
