import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { compiledEngine } from './scripts/compiledEngine.mjs';

/** In watch mode Vitest has to load the engine's source, to follow edits. */
const plugins = process.argv.includes('run') ? [compiledEngine()] : [];

/** These touch no store and mock nothing, so they share their modules, which saves loading them for each file. */
const STATELESS = [
  'tests/{shared,assets}/**/*.test.ts',
  'tests/renderer/view/{figures,rideCameras,scene,sound}/*.test.ts',
  'tests/renderer/**/{bands,chartAxis,display,findings,range,ratingChange,series,steadyScales,timeSpan}.test.ts',
  'tests/renderer/**/{explore,exploreReadouts,handleLayout,knobPlaces,turnBanking,videoPlan,*Fields}.test.ts',
  'tests/{cli,disk}/**/{absurdOptions,analyze,destinations,killedSaves,partialFile}.test.ts',
  'tests/**/{layers,links,manual,mipmaps,wheel}.test.ts',
];

/** These get the page's modules afresh for each file, but keep the engine, which takes seconds to load and warm up. */
const PAGE = ['tests/renderer/**/*.test.ts'];
/** A mock would outlast its file there. */
const MOCKING = ['tests/renderer/shell/randomCommands.test.ts'];

/**
 * A ride makes many short-lived numbers and columns. With more room for them V8 collects far less often, and with every
 * core busy, threads to collect on only add work.
 */
const ROOMY_HEAP = ['--min-semi-space-size=32', '--heap-growing-percent=300', '--single-threaded-gc'];

const SLOWEST = /(closeCircuitSurvey|randomCommands|findFix|cli\/analyze)\.test\.ts$/;

/** The slowest files start first, so that no core is left idle while the other finishes one. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rankOf = ({ moduleId }: TestSpecification): number => (SLOWEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rankOf(a) - rankOf(b));
  }
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    execArgv: ROOMY_HEAP,
    // The time limit only catches a hang: `npm test` lets the end-to-end tests have the processor first.
    testTimeout: 1_200_000,
    hookTimeout: 1_200_000,
    // The tests start Node hundreds of times and reach no server. Reading extra certificates would double each start.
    env: { NODE_EXTRA_CA_CERTS: '' },
    sequence: { sequencer: SlowestFirst },
    projects: [
      { extends: true, plugins, test: { name: 'stateless', include: STATELESS, isolate: false } },
      {
        extends: true,
        plugins,
        test: {
          name: 'page',
          include: PAGE,
          exclude: [...STATELESS, ...MOCKING],
          isolate: false,
          setupFiles: 'tests/support/freshPage.ts',
        },
      },
      { extends: true, plugins, test: { name: 'mocking', include: MOCKING } },
      {
        extends: true,
        plugins,
        test: { name: 'isolated', include: ['tests/**/*.test.ts'], exclude: [...STATELESS, ...PAGE] },
      },
    ],
  },
});
