import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  beginGesture,
  cancelGesture,
  currentDesign,
  edit,
  hasChangesIn,
  loadDesign,
  redo,
  undo,
  useDocument,
} from '../../../../renderer/state/document/documentStore';
import { record, startHistory, undone } from '../../../../renderer/state/document/history';
import { createDesign, createSection } from '../../../../shared/design/document/design';
import {
  addDevice,
  changeSection,
  changeSettings,
  insertSections,
  mirrorSections,
  moveSections,
  removeSections,
  renameDesign,
  sectionsOf,
} from '../../../../shared/design/edits/edits';
import { createDevice } from '../../../../shared/dynamics/devices/registry';
import { SECTION_KINDS } from '../../../../shared/sections/registry';

const idsAt = (design, picks) =>
  picks.flatMap((pick) => sectionsOf(design)[pick % sectionsOf(design).length]?.id ?? []);
const picks = fc.array(fc.nat(50), { minLength: 1, maxLength: 3 });

const change = fc.oneof(
  fc.tuple(fc.constantFrom(...Object.keys(SECTION_KINDS)), fc.nat(8)).map(
    ([kind, index]) =>
      (design) =>
        insertSections(design, index, [createSection(kind)]),
  ),
  picks.map((chosen) => (design) => removeSections(design, idsAt(design, chosen))),
  picks.map((chosen) => (design) => mirrorSections(design, idsAt(design, chosen))),
  fc.tuple(picks, fc.nat(8)).map(
    ([chosen, index]) =>
      (design) =>
        moveSections(design, idsAt(design, chosen), index),
  ),
  fc.tuple(picks, fc.string()).map(
    ([chosen, name]) =>
      (design) =>
        changeSection(design, idsAt(design, chosen)[0], { name }),
  ),
  picks.map((chosen) => (design) => addDevice(design, idsAt(design, chosen)[0], createDevice('brake'))),
  fc.integer({ min: 1, max: 12 }).map((cars) => (design) => changeSettings(design, 'train', { cars })),
);

function drag(changes, end) {
  const gesture = beginGesture('Drag');
  for (const step of changes) gesture.update(step);
  end(gesture);
}

const action = fc.oneof(
  { weight: 5, arbitrary: change.map((step) => () => edit('Edit', step)) },
  fc.array(change, { maxLength: 3 }).map((changes) => () => drag(changes, (gesture) => gesture.finish())),
  fc.array(change, { maxLength: 3 }).map((changes) => () => drag(changes, cancelGesture)),
  fc.constantFrom(undo, redo),
);

const history = () => useDocument.getState().history;
const named = (name) => (design) => renameDesign(design, name);

describe('undo', () => {
  test('of everything restores the document exactly, and redo brings it all back', () => {
    const property = fc.property(fc.array(action, { maxLength: 40 }), (actions) => {
      loadDesign(insertSections(createDesign('Start'), 0, [createSection('straight'), createSection('loop')]), null);
      const before = structuredClone(currentDesign());
      for (const act of actions) act();
      const after = structuredClone(currentDesign());
      const steps = history().past.length;

      for (let step = 0; step < steps; step++) undo();
      expect(currentDesign()).toStrictEqual(before);
      expect(hasChangesIn(useDocument.getState())).toBe(false);
      for (let step = 0; step < steps; step++) redo();
      expect(currentDesign()).toStrictEqual(after);
    });
    fc.assert(property, { seed: 31, numRuns: 200 });
  });

  test('takes a whole drag as one step', () => {
    loadDesign(createDesign('Start'), null);
    drag([named('a'), named('b'), named('c')], (gesture) => gesture.finish());
    expect(currentDesign().name).toBe('c');
    undo();
    expect(currentDesign().name).toBe('Start');
  });

  test('has nothing to take after a cancelled drag, even if the pointer moves on', () => {
    loadDesign(createDesign('Start'), null);
    drag([named('a')], (gesture) => {
      cancelGesture();
      gesture.update(named('b'));
      gesture.finish();
    });
    expect(currentDesign().name).toBe('Start');
    expect(history().past).toEqual([]);
  });

  test('folds quick nudges of one value, and no others', () => {
    const nudges = [
      ['height', 0],
      ['height', 300],
      ['height', 5000],
      ['bank', 5100],
    ];
    let steps = startHistory(createDesign('Start'));
    for (const [key, atMs] of nudges) steps = record(steps, createDesign(`${atMs}`), 'Nudge', { key, atMs });
    expect(steps.past.map(({ design }) => design.name)).toEqual(['Start', '300', '5000']);
    expect(undone(steps).present.name).toBe('5000');
  });
});
