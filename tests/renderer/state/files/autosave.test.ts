import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createDesign, renameDesign } from '../../../../shared/design';
import { stubBareWindow } from '../../../support/bareWindow';

const OK = { ok: true, value: null };
const request = vi.fn();
stubBareWindow({ request, onEvent: () => undefined });

const { useNotices } = await import('../../../../renderer/kit/notices');
const { edit, loadDesign, undo, useDocument } = await import('../../../../renderer/state/document/documentStore');
const { startAutosaving } = await import('../../../../renderer/state/files/autosave');
const { recover } = await import('../../../../renderer/state/files/recovery');
startAutosaving();

const rename = (name, foldKey) => edit('Rename', (design) => renameDesign(design, name), foldKey);
const sent = (name) => request.mock.calls.filter(([each]) => each === name).map(([, payload]) => payload);
/** The names of the designs that were autosaved, with null where the autosave was cleared. */
const autosaved = () => sent('autosave').map(({ design }) => design?.name ?? null);

beforeEach(() => {
  vi.useFakeTimers();
  request.mockReset().mockResolvedValue(OK);
  loadDesign(createDesign('Saved'), null);
  request.mockClear();
});
afterEach(() => vi.useRealTimers());

test('each edit is autosaved at once, and undoing them all clears the autosave', () => {
  rename('1');
  rename('2');
  undo();
  undo();
  expect(autosaved()).toEqual(['1', '2', '1', null]);
});

test('a held key is autosaved as it goes, though not at every nudge', () => {
  for (let nudge = 1; nudge <= 9; nudge++) {
    rename(`${nudge}`, 'nudge');
    vi.advanceTimersByTime(100);
  }
  expect(autosaved()).toEqual(['3', '6', '9']);
});

test('a nudge that is still waiting does not bring back the autosave of a design that was then saved', () => {
  rename('1', 'nudge');
  useDocument.setState(({ history }) => ({ saved: history.present }));
  vi.advanceTimersByTime(1000);
  expect(autosaved()).toEqual([null]);
});

test('recovered work keeps its old autosave until the new one is written', async () => {
  const finishes = [];
  request.mockImplementation(async (name) => (name === 'autosave' ? new Promise((done) => finishes.push(done)) : OK));
  const recovered = recover({ design: createDesign('Lost'), file: null }, ['old']);
  await vi.advanceTimersByTimeAsync(1000);
  expect([autosaved().at(-1), sent('discardRecovery')]).toEqual(['Lost', []]);
  for (const finish of finishes) finish(OK);
  await recovered;
  expect(sent('discardRecovery')).toEqual([{ id: 'old' }]);
});

test('if the new one cannot be written, the old one stays and the user is told', async () => {
  request.mockImplementation(async (name) => (name === 'autosave' ? { ok: false, message: 'the disk is full' } : OK));
  await recover({ design: createDesign('Lost'), file: null }, ['old']);
  expect(sent('discardRecovery')).toEqual([]);
  expect(useNotices.getState().notices.at(-1)).toMatchObject({ title: 'Could not autosave' });
});
