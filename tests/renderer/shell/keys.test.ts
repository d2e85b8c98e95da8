import { Vector3 } from 'three';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { renameDesign, sectionsOf } from '../../../shared/design/edits/edits';
import { stubBareWindow } from '../../support/bareWindow';
import { designOf, section, straight } from '../../support/designs';
import { inProcessHost } from '../../support/inProcessHost';

const host = inProcessHost(() => undefined);
stubBareWindow(host);
vi.stubGlobal('HTMLElement', class {});
vi.stubGlobal('HTMLSelectElement', class {});

// The stores read the window as they load.
const { startHandlingKeys } = await import('../../../renderer/shell/commands/keyboard');
const { EVERYWHERE } = await import('../../../renderer/view/registry/keyModes');
const { chooseFromMenu, menus } = await import('../../../renderer/shell/commands/menus');
const { groupsOn, PAGES } = await import('../../../renderer/shell/commands/shortcutPages');
const { beginGesture, currentDesign, edit, loadDesign, undo } = await import(
  '../../../renderer/state/document/documentStore'
);
const { autoBankSelection } = await import('../../../renderer/state/editing/banking');
const { select, useSelection } = await import('../../../renderer/state/document/selection');
const { pendingActions, useExplore } = await import('../../../renderer/features/explore/exploreStore');
const { pinSensor } = await import('../../../renderer/features/explore/pinning');
const { setMode, usePlayback } = await import('../../../renderer/state/playback/playback');
const { startFollowingDesign } = await import('../../../renderer/state/results/rideStore');
const { useLook } = await import('../../../renderer/view/rideCameras/viewpoint');
const { closeDialog } = await import('../../../renderer/kit/dialogs');
const { putToolDown, useSiteTool } = await import('../../../renderer/features/site/siteTools');
const { FEATURES } = await import('../../../renderer/shell/features');
const { allBindings, bindingFor } = await import('../../../renderer/shell/commands/keyMap');
const { commandGroups, commandOf, declared, installFeatures } = await import(
  '../../../renderer/view/registry/features'
);
installFeatures(FEATURES);
const BINDINGS = allBindings();
startHandlingKeys();
startFollowingDesign();

const EVENT_KEYS = { Space: ' ', Plus: '+', Up: 'ArrowUp', Down: 'ArrowDown', Left: 'ArrowLeft', Right: 'ArrowRight' };

function press(keys) {
  const parts = keys.split('+');
  const [ctrlKey, shiftKey, altKey] = ['CmdOrCtrl', 'Shift', 'Alt'].map((name) => parts.includes(name));
  const key = EVENT_KEYS[parts.at(-1)] ?? parts.at(-1);
  window.dispatchEvent(Object.assign(new Event('keydown'), { key, code: '', ctrlKey, shiftKey, altKey }));
}

const turn = () => section('turn', { radiusM: 30, turnDeg: 60 });
const design = designOf([straight(20), turn(), turn(), section('spline')], {
  train: { cars: 2 },
  start: { speedMps: 18, yM: 10 },
});
const [, first, second, spline] = sectionsOf(design).map(({ id }) => id);
const rename = (name) => edit('Rename', (named) => renameDesign(named, name));

beforeEach(async () => {
  setMode('build');
  putToolDown();
  loadDesign(design, null);
  select([first]);
  await host.idle();
});

describe('the map of keys', () => {
  test.each([...EVERYWHERE, 'flying'])('no two things share a key in %s', (mode) => {
    const labelsByKey = {};
    for (const { label, keys } of BINDINGS.filter(({ modes }) => modes.includes(mode))) {
      for (const key of keys) labelsByKey[key] = [...(labelsByKey[key] ?? []), label];
    }
    expect(Object.entries(labelsByKey).filter(([, labels]) => labels.length > 1)).toEqual([]);
  });

  test('every key acts somewhere, and is on the sheet', () => {
    expect([...commandGroups().keys()]).toEqual(expect.arrayContaining(declared('keys').flatMap(Object.keys)));
    const listed = Object.keys(PAGES).flatMap((page) =>
      groupsOn(page).flatMap(([, rows]) => rows.map(([label]) => label)),
    );
    expect(listed).toEqual(expect.arrayContaining(BINDINGS.map(({ label }) => label)));
  });

  test('the sheet and the menus give A its meaning in the mode', () => {
    const meaningsOn = (page) => groupsOn(page).flatMap(([, rows]) => rows.filter(([, keys]) => keys === 'A'));
    expect([meaningsOn('build'), meaningsOn('ride')]).toEqual([[['Review', 'A']], [['Look Left', 'A']]]);
    for (const mode of ['build', 'ride', 'explore', 'review']) {
      setMode(mode);
      const items = menus().flatMap(({ entries }) => entries.flatMap((entry) => entry.items ?? entry));
      for (const { commandId, accelerator } of items.filter((item) => item.accelerator)) {
        expect(bindingFor(accelerator, mode).label).toBe(commandOf(commandId).label);
      }
    }
  });
});

test('in Ride, A and D look round', () => {
  press('R');
  for (const key of 'AAAD') press(key);
  expect([usePlayback.getState().mode, useLook.getState().rightDeg]).toEqual(['ride', -20]);
});

/** These leave the design, or start work that takes seconds. */
const LEFT_OUT = ['CmdOrCtrl+N', 'CmdOrCtrl+O', 'CmdOrCtrl+Q', 'CmdOrCtrl+W', 'F5', 'F6'];

test.each(['ride', 'explore'])('no key changes the design from %s', async (mode) => {
  rename('Undone');
  rename('Redone');
  undo();
  press('CmdOrCtrl+C');
  await host.idle();
  const before = currentDesign();
  for (const keys of new Set(BINDINGS.flatMap((binding) => binding.keys))) {
    if (LEFT_OUT.includes(keys)) continue;
    select([first]);
    setMode(mode);
    press(keys);
    closeDialog();
    await host.idle();
    expect(currentDesign() === before, keys).toBe(true);
  }
  setMode('build');
  select([first]);
  press('Backspace');
  expect(sectionsOf(currentDesign())).toHaveLength(3);
});

test.each(['ride', 'explore'])('the Edit menu is greyed out in %s, and its items do nothing', async (mode) => {
  const editItems = () => menus()[1].entries.filter((entry) => entry.commandId);
  rename('Undone');
  rename('Redone');
  undo();
  press('CmdOrCtrl+C');
  await host.idle();
  const before = currentDesign();
  setMode(mode);
  for (const { commandId, isEnabled } of editItems()) {
    chooseFromMenu(commandId);
    expect([isEnabled, currentDesign() === before], commandId).toEqual([false, true]);
  }
  setMode('build');
  expect(editItems().map(({ isEnabled }) => isEnabled)).not.toContain(false);
  chooseFromMenu('delete');
  expect(sectionsOf(currentDesign())).toHaveLength(3);
});

describe('undo takes back what is half done, and not the edit before it', () => {
  beforeEach(() => rename('Before'));

  test('a boundary, corner by corner', () => {
    const corners = [
      [0, 0],
      [50, 0],
      [50, 50],
    ];
    useSiteTool.setState({ tool: 'boundary', corners });
    press('CmdOrCtrl+Z');
    press('Backspace');
    expect(useSiteTool.getState().corners).toEqual(corners.slice(0, 1));
    press('CmdOrCtrl+Y');
    press('CmdOrCtrl+Y');
    press('Enter');
    expect(currentDesign()).toMatchObject({ name: 'Before', site: { plot: { boundaryM: corners } } });
    expect(sectionsOf(currentDesign())).toHaveLength(4);
  });

  test('a measuring line', () => {
    useSiteTool.setState({ tool: 'measure', ruler: [new Vector3(), new Vector3(9)], rulerDrawnOn: currentDesign() });
    press('CmdOrCtrl+Z');
    expect([useSiteTool.getState().ruler, currentDesign().name]).toEqual([null, 'Before']);
  });

  test('a drag', () => {
    beginGesture('Drag').update((dragged) => renameDesign(dragged, 'Dragged'));
    press('CmdOrCtrl+Z');
    expect(currentDesign().name).toBe('Before');
  });

  test('in Explore, a half-tied tether and then a pin, and no more', () => {
    setMode('explore');
    const before = currentDesign();
    const car = { kind: 'car', train: 0, car: 0 };
    pinSensor({ anchor: { holder: car, pointM: [0, 1, 0] }, surface: car });
    useExplore.setState({ status: { tetherEnds: 1 } });
    press('CmdOrCtrl+Z');
    expect([pendingActions.at(-1), currentDesign() === before]).toEqual(['untie', false]);
    useExplore.setState({ status: null });
    press('CmdOrCtrl+Z');
    press('CmdOrCtrl+Z');
    expect(currentDesign()).toBe(before);
  });
});

test('with a point selected, the Delete key takes the point and the list’s button the section', () => {
  const points = () => sectionsOf(currentDesign())[3]?.points.length;
  select([spline]);
  press('P');
  expect(points()).toBe(2);
  useSelection.setState({ pointIndex: 1, pointIndices: [1] });
  press('Delete');
  expect(points()).toBe(1);
  commandOf('delete').run();
  expect(points()).toBeUndefined();
});

test('B keeps the lateral g that was chosen for each section', async () => {
  await autoBankSelection(0.3);
  select([second]);
  await autoBankSelection(0.1);
  select([first, second]);
  press('B');
  await host.idle();
  expect(sectionsOf(currentDesign()).map(({ autoBank }) => autoBank?.lateralG)).toEqual([
    undefined,
    0.3,
    0.1,
    undefined,
  ]);
  expect(useSelection.getState().ids).toEqual([first, second]);
});

test.each(['ride', 'explore'])('the Track menu is greyed out in %s', (mode) => {
  const enabledIds = () =>
    ['Track', 'Add']
      .flatMap((group) => Object.keys(commandGroups().get(group)))
      .filter((id) => commandOf(id).isEnabled());
  select([first]);
  expect(enabledIds()).toEqual(expect.arrayContaining(['mirror', 'slack', 'replace']));
  setMode(mode);
  expect(enabledIds()).toEqual([]);
});
