import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { importsIn } from '../../scripts/lint/imports.mjs';
import { layerFaultsIn } from '../../scripts/lint/layers.mjs';

function faultsIn(sources) {
  const root = mkdtempSync(join(tmpdir(), 'layers-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, source] of Object.entries(sources)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), source);
  }
  return layerFaultsIn(importsIn(root, [...new Set(Object.keys(sources).map((path) => path.split('/')[0]))]));
}

test('imports that point down, by the index, pass', () => {
  const sources = {
    'shared/core/index.ts': "export { a } from './a';",
    'shared/core/a.ts': '',
    'renderer/features/ride/index.tsx': "import { a } from '../../../shared/core'; export const b = <p>{a}</p>;",
    'renderer/shell/App.tsx': "import { b } from '../features/ride';",
  };
  expect(faultsIn(sources)).toEqual([]);
});

test.each([
  ['shared/core/a.ts', "import type { B } from '../design';", 'shared/design/index.ts', 'design is above core'],
  ['shared/core/a.ts', "export type { B } from '../design';", 'shared/design/index.ts', 'design is above core'],
  ['renderer/kit/a.ts', "/* é… */ await import('../state/b');", 'renderer/state/b.ts', 'state is above kit'],
  ['shared/design/a.ts', "import '../core/b';", 'shared/core/b.ts', 'the way into core is its index'],
  ['shared/misc/a.ts', "import '../core';", 'shared/core/index.ts', 'misc is not a layer of shared'],
  ['cli/a.ts', "import '../electron/b';", 'electron/b.ts', 'cli may not import electron'],
  ['renderer/features/a/a.ts', "import '../b';", 'renderer/features/b/index.ts', 'a feature imports no other'],
  ['renderer/shell/a.ts', "import '../features/b/c';", 'renderer/features/b/c.ts', 'the way into b is its index'],
])('%s may not hold %s', (from, source, to, complaint) => {
  expect(faultsIn({ [from]: source, [to]: '' })).toEqual([`${from} imports ${to}: ${complaint}`]);
});

test('a cycle of files is found through any chain', () => {
  const sources = {
    'cli/a.ts': "import './b';",
    'cli/b.ts': "import './c';",
    'cli/c.ts': "import type {} from './a';",
  };
  expect(faultsIn(sources)).toEqual(['A cycle: cli/a.ts → cli/b.ts → cli/c.ts → cli/a.ts']);
});

test('so is a cycle of folders whose files make none', () => {
  const sources = { 'cli/a.ts': "import './open/b';", 'cli/c.ts': '', 'cli/open/b.ts': "import '../c';" };
  expect(faultsIn(sources)).toEqual(['A cycle: cli → cli/open → cli']);
});
