// Features name each other's commands, panels and dialogs by strings, which the compiler cannot check.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stubBareWindow } from '../../support/bareWindow';
import { inProcessHost } from '../../support/inProcessHost';

stubBareWindow(inProcessHost(() => undefined));

// The stores read the window as they load.
const { SECTION_MENU } = await import('../../../renderer/features/editing/SectionMenu');
const { chooseFromMenu, menus } = await import('../../../renderer/shell/commands/menus');
const { FEATURES } = await import('../../../renderer/shell/features');
const { useRecentFiles } = await import('../../../renderer/state/files/recentFiles');
const { declared, installFeatures } = await import('../../../renderer/view/registry/features');
installFeatures(FEATURES);

const RENDERER = join(import.meta.dirname, '../../../renderer');
const SOURCE = readdirSync(RENDERER, { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => readFileSync(join(RENDERER, path), 'utf8'))
  .join('\n');
const namesMatching = (pattern) => [...SOURCE.matchAll(pattern)].map(([, name]) => name);

const MODE_BUTTONS = ['build', 'ride', 'review', 'explore'];

test.each([
  [
    'command',
    declared('commands').flatMap(Object.values),
    [...namesMatching(/commandOf\('(.*?)'\)/g), ...SECTION_MENU.flat(), ...MODE_BUTTONS],
  ],
  ['panel', declared('panels'), namesMatching(/<FeaturePanel name="(.*?)"/g)],
  [
    'dialog',
    declared('dialogs'),
    namesMatching(/(?:(?:showDialog|askUser<\w+>)\(\{ kind:|dialog\??\.kind ===) '(.*?)'/g),
  ],
])('each %s that is named is declared, and by one feature only', (_, declarations, used) => {
  const names = declarations.flatMap(Object.keys);
  expect(used.length).toBeGreaterThan(10);
  expect(used.filter((name) => !names.includes(name))).toEqual([]);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test('every folder of features is in the list', async () => {
  for (const folder of readdirSync(join(RENDERER, 'features'))) {
    const exported = Object.values(await import(join(RENDERER, 'features', folder, 'index.ts')));
    expect(
      exported.map((feature) => FEATURES.includes(feature)),
      folder,
    ).toEqual([true]);
  }
});

test('every menu has entries, and neither starts nor ends with a line', () => {
  for (const { label, entries } of menus()) {
    expect([entries.at(0), entries.at(-1)], label).toEqual([expect.any(Object), expect.any(Object)]);
  }
});

test('a recent file is listed in its submenu, and choosing it opens that file', () => {
  const asked = [];
  window.camelback = { request: (name, { token }) => new Promise(() => asked.push([name, token])) };
  useRecentFiles.setState({ files: [{ token: 'a7', name: 'Loop.coaster', folder: 'rides' }] });
  const { items } = menus()[0].entries.find(({ label }) => label === 'Open Recent');
  expect(items).toMatchObject([{ label: 'Loop.coaster', isEnabled: true }]);
  chooseFromMenu(items[0].commandId);
  expect(asked).toEqual([['identifyFile', 'a7']]);
});
