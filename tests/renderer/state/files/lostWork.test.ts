import { beforeEach, describe, expect, test } from 'vitest';
import { renameDesign, sectionsOf } from '../../../../shared/design/edits/edits';
import { readDesign, writeDesign } from '../../../../shared/formats/coaster/coasterFile';
import { stubBareWindow } from '../../../support/bareWindow';
import { designOf, ride, section, straight } from '../../../support/designs';
import { inProcessHost } from '../../../support/inProcessHost';

const files = new Map();
/** What the user types in the next Save dialog, in place of its suggestion. */
let typedName = null;
const nameToSaveAs = (stem, extension) => typedName ?? `${stem}.${extension}`;
const host = inProcessHost(() => undefined, { files, nameToSaveAs });
stubBareWindow(host);

// The stores read the window as they load.
const { currentDesign, edit, hasChangesIn, loadDesign, undo, useDocument } = await import(
  '../../../../renderer/state/document/documentStore'
);
const { newDesign, open } = await import('../../../../renderer/state/files/fileActions');
const { save } = await import('../../../../renderer/state/files/saving');
const { exportRecording } = await import('../../../../renderer/state/files/reportExport');
const { closeDialog, useDialog } = await import('../../../../renderer/kit/dialogs');
const { useNotices } = await import('../../../../renderer/kit/notices');
const { offerFix, showVersion, startDismissingStaleFixes } = await import(
  '../../../../renderer/features/solving/fixActions'
);
const { useFix } = await import('../../../../renderer/state/panes/fixOffer');
const { fileOpeners } = await import('../../../../renderer/state/files/fileOpeners');
const { openRecording } = await import('../../../../renderer/features/recording/recordingActions');
fileOpeners.recording = openRecording;
startDismissingStaleFixes();

// 24² / 22 m is 2.7 g sideways.
const flatTurn = section('turn', { radiusM: 22, bankDeg: 0, turnDeg: 150 });
const design = designOf([straight(40), flatTurn, straight(40)], {
  train: { cars: 3 },
  start: { speedMps: 24, yM: 40 },
});

const put = (name, text) => files.set(name, new TextEncoder().encode(text));
const textIn = (name) => new TextDecoder().decode(files.get(name));
const designIn = (name) => readDesign(textIn(name));
const openNamed = (name) => open({ token: name, name });
const rename = (name) => edit('Rename', (old) => renameDesign(old, name));
const hasChanges = () => hasChangesIn(useDocument.getState());

async function answer(kind, choice) {
  await host.idle();
  const { dialog } = useDialog.getState();
  expect(dialog?.kind).toBe(kind);
  dialog.answer(choice);
  closeDialog();
}

beforeEach(async () => {
  files.clear();
  typedName = null;
  loadDesign(design, null);
  put('ride.coaster', writeDesign(design));
  await openNamed('ride.coaster');
});

describe('a save over a file that has changed', () => {
  const saveElsewhere = (name) => put('ride.coaster', writeDesign({ ...design, name }));

  beforeEach(() => {
    rename('Mine');
    // As long as the name that it replaces, so that the file's size does not tell.
    saveElsewhere('Hers');
  });

  test('keeps both, and goes on in the copy', async () => {
    const saving = save();
    await answer('changedFile', 'keepBoth');
    expect(await saving).toBe(true);
    rename('Mine again');
    await save();
    expect([designIn('ride.coaster').name, designIn('ride (copy).coaster').name]).toEqual(['Hers', 'Mine again']);
  });

  test('replaces only the version that the user was asked about', async () => {
    const saving = save();
    await host.idle();
    saveElsewhere('Her next');
    await answer('changedFile', 'replace');
    await host.idle();
    expect(designIn('ride.coaster').name).toBe('Her next');
    await answer('changedFile', 'replace');
    expect(await saving).toBe(true);
    expect(designIn('ride.coaster').name).toBe('Mine');
  });

  test('that is cancelled leaves both as they were, and stops New', async () => {
    const leaving = newDesign();
    await answer('unsaved', 'save');
    await answer('changedFile', 'cancel');
    expect(await leaving).toBe(false);
    expect([designIn('ride.coaster').name, currentDesign().name, hasChanges()]).toEqual(['Hers', 'Mine', true]);
  });
});

test('a save asks nothing about its own earlier saves, or about a file that has gone', async () => {
  rename('First');
  const first = save();
  await Promise.resolve();
  rename('Second');
  expect(await Promise.all([first, save()])).toEqual([true, true]);
  files.clear();
  expect(await save()).toBe(true);
  expect(designIn('ride.coaster').name).toBe('Second');
});

describe('a fix that is on show', () => {
  const [finding] = ride(design).summary.findings;
  let fixed = [];

  beforeEach(async () => {
    rename('Before the fix');
    await save();
    await offerFix({ ...finding, key: 'turn' });
    fixed = sectionsOf(currentDesign());
    expect(fixed).not.toEqual(sectionsOf(design));
  });

  test('is saved, and is one undo step', async () => {
    await save();
    expect(sectionsOf(designIn('ride.coaster'))).toEqual(fixed);
    expect(hasChanges()).toBe(false);
    undo();
    expect(currentDesign()).toEqual({ ...design, name: 'Before the fix' });
  });

  test('stays on offer when the design is saved as it was before', async () => {
    showVersion('before');
    await save();
    expect(sectionsOf(designIn('ride.coaster'))).toEqual(sectionsOf(design));
    expect(useFix.getState().offer.stage).toBe('found');
  });

  test('is kept by an edit, and asked about by New', async () => {
    const leaving = newDesign();
    await answer('unsaved', 'cancel');
    await leaving;
    undo();
    await offerFix({ ...finding, key: 'turn' });
    rename('After the fix');
    expect(sectionsOf(currentDesign())).toEqual(fixed);
  });

  test('is all that Undo takes back', () => {
    undo();
    expect(currentDesign()).toEqual({ ...design, name: 'Before the fix' });
  });
});

describe('a recording’s export', () => {
  const steadyAt = (forceG) =>
    ['time,vertical,lateral,longitudinal', ...Array.from({ length: 99 }, (_, i) => `${i / 50},${forceG},0,0`)].join(
      '\n',
    );

  async function exportAs(name) {
    typedName = name;
    await exportRecording('seat', 'comma');
    return useNotices.getState().notices.at(-1);
  }

  beforeEach(async () => {
    put('phone.csv', steadyAt(2));
    await openNamed('phone.csv');
  });

  test('is of the ride on screen, whatever its file now holds', async () => {
    put('phone.csv', steadyAt(3));
    await exportAs('out.csv');
    expect(textIn('out.csv').split('\n')[50]).toMatch(/^0\.81667,2\.0000,/);
  });

  test('replaces an earlier report, but no design, no recording, and not the report that is open', async () => {
    await exportAs('out.csv');
    expect(await exportAs('out.csv')).toMatchObject({ tone: 'success' });
    await openNamed('out.csv');
    const before = new Map(files);
    expect((await exportAs('ride.coaster')).lines[0]).toContain('would overwrite a design');
    expect((await exportAs('phone.csv')).lines[0]).toContain('would overwrite a recording');
    expect((await exportAs('out.csv')).lines[0]).toContain('would overwrite the open recording');
    const request = { design, format: 'csv', line: 'rails', spacingM: 1 };
    typedName = 'phone.csv';
    expect((await host.request('exportTrack', request)).message).toContain('would overwrite a recording');
    expect(files).toEqual(before);
  });
});
