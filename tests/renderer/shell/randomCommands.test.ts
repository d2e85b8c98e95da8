import { sum } from 'd3-array';
import { expect, test, vi } from 'vitest';
import { sectionsOf } from '../../../shared/design/edits/edits';
import { loadRapier } from '../../../shared/studies/physics/rapier';
import { PALETTE, PIECE_NAMES } from '../../../shared/tools/palette/palette';
import { stubBareWindow } from '../../support/bareWindow';
import { Chance } from '../../support/chance';
import { inProcessHost } from '../../support/inProcessHost';
import { strayMarksIn } from '../../support/networks';
import { pathToNaN } from '../../support/numbersIn';
import { STORED_NAMES, storedText } from '../../support/park';
import { words } from '../../support/words';

const COMMAND_COUNT = 2000;
/** A user may be refused much, but a design that the app itself made must always ride, save and open. */
const NEVER_REFUSED = ['ride', 'autosave', 'save', 'open'];
/** The last is how the schema's complaints begin. */
const OUR_FAULT = /internal error|malformed|^(?:tracks|site)\b\S/;
/** These take many seconds each, and are left to the survey, which runs them in the real window. */
const SLOW = ['runStudy', 'exportStudy', 'fix'];
/** A larger design is cut back, since every edit rides it. */
const MAX_LENGTH_M = 250;
const MAX_COASTERS = 3;

// A file has one zero, with no sign.
expect.addEqualityTesters([(a, b) => (a === 0 && b === 0) || undefined]);

const faults = [];
const host = inProcessHost((name, result) => {
  const isFault = !result.ok && (NEVER_REFUSED.includes(name) || OUR_FAULT.test(words(result.message)));
  if (isFault) faults.push(`${name}: ${words(result.message)}`);
  if (result.ok && pathToNaN(result.value) !== null) faults.push(`${name}${pathToNaN(result.value)} is NaN`);
});
stubBareWindow(host);
vi.mock('../../../renderer/view/sound/liveSound', () => ({
  startPlayingSound: () => undefined,
  soundFrom: () => undefined,
}));

// Nothing may wait on the disk or the clock: the step at which it came back would vary, and with it every later choice.
vi.mock('../../../renderer/state/files/bundled', async (importOriginal) => {
  const { askHostOrNotify } = await import('../../../renderer/state/host');
  return {
    ...(await importOriginal()),
    readBundled: (stem) =>
      askHostOrNotify('openBundled', { text: storedText(STORED_NAMES.includes(stem) ? stem : 'firecrest') }, stem),
  };
});
await loadRapier();
vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });

// The stores read the window as they load.
const { isEnabled } = await import('../../../renderer/view/registry/command');
const { currentDesign, hasChangesIn, useDocument } = await import('../../../renderer/state/document/documentStore');
const { newDesign, open } = await import('../../../renderer/state/files/fileActions');
const { save } = await import('../../../renderer/state/files/saving');
const { useRide } = await import('../../../renderer/state/results/rideStore');
const { neighbours } = await import('../../../renderer/state/results/neighbourRides');
const { closeDialog, useDialog } = await import('../../../renderer/kit/dialogs');
const { start } = await import('../../../renderer/shell/start');
const { changeBranch, changeCoaster, changeDevices, changeSectionField, changeSetting, cutBack, selectSection } =
  await import('../../support/randomEdits');

const { COASTER_COMMANDS } = await import('../../../renderer/features/coasters/commands');
const { FEATURES } = await import('../../../renderer/shell/features');
const { setMode } = await import('../../../renderer/state/playback/playback');
const { commandGroups, commandOf, installFeatures } = await import('../../../renderer/view/registry/features');
installFeatures(FEATURES);

const idsIn = (...groups) => groups.flatMap((group) => Object.keys(commandGroups().get(group)));
const ALL_IDS = idsIn(...commandGroups().keys());
const COASTER_IDS = Object.keys(COASTER_COMMANDS);
const NETWORK_IDS = ['addSwitch', ...PIECE_NAMES.flatMap((name) => ('drafts' in PALETTE[name] ? `add-${name}` : []))];
const used = new Set();
/** As slow is a search for a way home that has to fit a plot, or the block brakes of many trains. */
function isSlow(id) {
  const { site, tracks } = currentDesign();
  const isHard = site.plot.boundaryM !== null || tracks[0].operation.trains > 2;
  return SLOW.includes(id) || (id === 'closeCircuit' && isHard);
}
const mayRun = (id) => isEnabled(commandOf(id)) && !isSlow(id);

const commandFrom = (ids) => (chance) => {
  // Ride and Explore grey out every edit.
  if (!ids.some(mayRun)) setMode('build');
  const id = chance.pick(ids.filter(mayRun));
  used.add(id);
  Promise.resolve(commandOf(id).run()).catch((error) => faults.push(`${id}: ${error.stack}`));
  return id;
};

const ACTIONS = [
  [50, commandFrom(ALL_IDS.filter((id) => !idsIn('Add', 'Examples').includes(id)))],
  [17, commandFrom(idsIn('Edit', 'Track', 'Curves'))],
  [5, commandFrom(idsIn('Add'))],
  [0.1, commandFrom(idsIn('Examples'))],
  [2, commandFrom(COASTER_IDS)],
  [1, changeCoaster],
  [1.5, commandFrom(NETWORK_IDS)],
  [2, changeBranch],
  [15, selectSection],
  [7, changeSectionField],
  [3, changeDevices],
  [3, changeSetting],
];

function answerDialog(chance) {
  const { dialog } = useDialog.getState();
  if (dialog?.kind === 'unsaved') dialog.answer(chance.pick(['save', 'discard', 'cancel', 'cancel']));
  closeDialog();
}

test(`${COMMAND_COUNT} random commands raise no error, and leave a design that saves and reopens equal`, async () => {
  const chance = new Chance();
  const done = [];
  start();
  await host.idle();
  expect(useDialog.getState().dialog.kind).toBe('welcome');
  await newDesign();

  while (done.length < COMMAND_COUNT) {
    const views = [useRide.getState().view, ...neighbours().map(({ view }) => view)];
    const isLong =
      sum(views, (view) => view?.sections.at(-1)?.endM) > MAX_LENGTH_M || currentDesign().tracks.length > MAX_COASTERS;
    done.push(isLong ? cutBack(chance) : chance.weighted(ACTIONS)(chance));
    // Many come before the answer to the one before.
    if (isLong || chance.oneIn(2)) await host.idle();
    answerDialog(chance);
    // A pause, in which the menus and other late work catch up.
    if (chance.oneIn(5)) vi.advanceTimersByTime(1000);
    faults.push(...strayMarksIn(sectionsOf(currentDesign())));
    expect(faults, `seed ${chance.seed}, step ${done.length}, after ${done.slice(-8).join('; ')}`).toEqual([]);
  }

  await host.idle();
  answerDialog(chance);
  if (currentDesign().tracks[0].isLocked) commandOf('lockCoaster').run();
  commandFrom(idsIn('Add'))(chance);
  await host.idle();
  expect(await save()).toBe(true);
  const { file, serial } = useDocument.getState();
  const [chosen, design] = [currentDesign(), useDocument.getState().history.document];
  await open(file);
  expect(useDocument.getState().serial).toBe(serial + 1);
  expect(hasChangesIn(useDocument.getState())).toBe(false);
  expect(useDocument.getState().history.document).toEqual(design);
  expect(sectionsOf(chosen).length).toBeGreaterThan(0);
  expect(used.size).toBeGreaterThan(ALL_IDS.length / 2);
  expect(NETWORK_IDS.filter((id) => used.has(id)).length).toBeGreaterThan(NETWORK_IDS.length / 2);
  expect(COASTER_IDS.filter((id) => used.has(id)).length).toBeGreaterThan(COASTER_IDS.length / 2);
  expect(faults).toEqual([]);
});
