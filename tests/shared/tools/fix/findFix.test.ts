import { describe, expect, it } from 'vitest';
import { isFixable } from '../../../../shared/analysis/findings/fault';
import { changeSection, changeSettings, sectionsOf } from '../../../../shared/design/edits/edits';
import { speedFollowerOf } from '../../../../shared/tools/banking/followSpeed';
import { findFix } from '../../../../shared/tools/fix/findFix';
import { designOf, device, POINT_MASS, section, straight } from '../../../support/designs';
import { pressFixIt, reviewFindingsOf, seededFault } from '../../../support/fixSurvey';
import { force, keys } from '../../../support/forceSections';
import { stored } from '../../../support/park';

const between = (drafts, speedMps, train = { cars: 3 }) =>
  designOf([straight(40), ...drafts, straight(40)], { train, start: { speedMps, yM: 40 } });

const fixOf = (design) => findFix(design, reviewFindingsOf(design).find(isFixable));

function edited(stem, name, changes) {
  const design = stored(stem);
  const { id } = sectionsOf(design).find((each) => each.name === name);
  return speedFollowerOf(design)(changeSection(design, id, changes));
}

const flatTurn = section('turn', { radiusM: 22, bankDeg: 0, turnDeg: 150 });

it.each([
  ['a flat turn', flatTurn, 24],
  ['a sharp hill', section('hill', { heightM: 9, steepnessDeg: 36 }), 27],
  ['a force section held too high', force({ row: 2, verticalG: keys([0.5, 6.6], [1, 6.6], [1.5, 1]) }), 34],
  ['a harsh brake', straight(30, device('brake', { speedMps: 8, decelerationG: 2.6 })), 26],
  ['a weak brake', straight(30, device('brake', { speedMps: 8, decelerationG: 0.3 })), 20],
  ['a hill that is too high', section('hill', { heightM: 24 }), 20],
])('fixes %s, and changes no other section', (_, draft, speedMps) => {
  const design = between([draft], speedMps);
  const fix = fixOf(design);
  expect(reviewFindingsOf(fix.design)).toEqual([]);
  expect(fix.changes.length + fix.notes.length).toBeGreaterThan(0);
  expect(sectionsOf(fix.design).toSpliced(1, 1)).toEqual(sectionsOf(design).toSpliced(1, 1));
});

it('leaves a margin: the fix holds for a train that is 1% faster', () => {
  const { design } = fixOf(between([section('hill', { heightM: 9, steepnessDeg: 36 })], 27, POINT_MASS));
  expect(reviewFindingsOf(changeSettings(design, 'start', { speedMps: 1.01 * 27 }))).toEqual([]);
});

describe('Nightjar’s loop', () => {
  it.each([11, 13])('at %i m is fixed by its own height alone, and leaves the review clean', (heightM) => {
    const fix = fixOf(edited('nightjar', 'Loop', { heightM }));
    expect(fix.changes).toMatchObject([{ sectionName: 'Loop', label: 'Height', from: heightM }]);
    expect(reviewFindingsOf(fix.design)).toEqual([]);
  });

  it('at 21 m is at fault in other cases than the design’s own, and its fix spares the brake run', () => {
    const design = edited('nightjar', 'Loop', { heightM: 21 });
    const fix = fixOf(design);
    expect(fix.fixed.reviewCase.friction).toBe('low');
    expect(reviewFindingsOf(fix.design)).toEqual([]);
  });
});

it('says what is left when the train is far too fast for any such shape', () => {
  const design = between([section('loop', { heightM: 10 })], 140, POINT_MASS);
  expect(() => fixOf(design)).toThrow(/No fix was found .* still leaves this: .* in “Loop”/);
});

it('fixes what it is asked to, and tells of a fault that it cannot fix', () => {
  const design = changeSettings(between([flatTurn], 24), 'operation', { trains: 2 });
  const fix = findFix(design, { sectionId: sectionsOf(design)[1].id, rule: 'duration' });
  expect(fix.remaining.map(({ rule }) => rule)).toEqual(['blocks']);
  expect(reviewFindingsOf(fix.design).map(({ rule }) => rule)).toEqual(['blocks']);
});

it('judges a boat in its lake', () => {
  const design = edited('kingfisher', 'Splashdown', { heightM: 17.5 });
  const finding = reviewFindingsOf(design).find(({ rule }) => rule === 'duration');
  expect(reviewFindingsOf(findFix(design, finding).design).map(({ rule }) => rule)).not.toContain('duration');
});

// A sample of the survey that `npm run survey` runs in full.
it.each([
  ['slingshot', 7],
  ['long-horizon', 3],
  ['pendulum', 5],
])('a seeded fault in %s ends with a clean review', (stem, seed) => {
  const fault = seededFault(stored(stem), seed);
  expect(pressFixIt(fault).findings, fault.edit).toEqual([]);
});
