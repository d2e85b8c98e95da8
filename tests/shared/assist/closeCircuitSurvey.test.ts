import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const SEED = 1;
const folder = mkdtempSync(join(tmpdir(), 'camelback-survey-'));
let layouts = [];

async function survey(from, to) {
  const { stdout } = await promisify(execFile)(process.execPath, [join(folder, 'survey.mjs'), SEED, from, to]);
  return JSON.parse(stdout);
}

// The engine runs twice as fast in a bundle as under Vitest's module loader, and this is the suite's longest job.
beforeAll(async () => {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: fileURLToPath(new URL('../../support/closureSurvey.ts', import.meta.url)),
      outDir: folder,
      rolldownOptions: { output: { entryFileNames: 'survey.mjs' } },
    },
  });
  layouts = (await Promise.all([survey(0, 100), survey(100, 200)])).flat();
}, 600_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe('Close circuit, on 200 seeded open layouts', () => {
  it('joins every one smoothly', () => {
    expect(layouts).toHaveLength(200);
    expect(layouts.filter(({ isClosed, stepG }) => !isClosed || stepG > 0.1)).toEqual([]);
  });

  it('brings 95% of those with the energy home above ground and in comfort', () => {
    const qualified = layouts.filter(({ hasEnergy }) => hasEnergy);
    const passed = qualified.filter(({ isRideable }) => isRideable);
    expect(qualified.length).toBeGreaterThan(120);
    expect(passed.length / qualified.length).toBeGreaterThanOrEqual(0.95);
  });

  it('says so whenever the return is not rideable', () => {
    expect(layouts.filter(({ isRideable, advice }) => !isRideable && advice === null)).toEqual([]);
  });
});
