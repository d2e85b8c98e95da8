import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { carriedWith, forksOf, joinsFor } from '../../../../shared/design/document/forks';
import { isBoardingStation } from '../../../../shared/design/document/stations';
import {
  insertionIndex,
  insertSections,
  mirrorSections,
  moveSections,
  removeSections,
  sectionsOf,
} from '../../../../shared/design/edits/edits';
import { switchSettingOf } from '../../../../shared/design/edits/routeEdits';
import { designOf, section, station, straight } from '../../../support/designs';
import { passingLoop, strayMarksIn, swingLaunch } from '../../../support/networks';

/** A letter a section: ( is a switch, ) its end, ~ a connector, + a merge and ^ a spike. Any other is a turn. */
const KINDS = { '(': 'switch', ')': 'branchEnd', '~': 'connector', '+': 'merge', '^': 'spike' };
const listOf = (text) => designOf([...text].map((name) => section(KINDS[name] ?? 'turn', { name })));
const textOf = (sections) => sections.map(({ name }) => name).join('');
const idsAt = (design, ...indices) => indices.map((index) => sectionsOf(design)[index].id);
const edit = (text, change) => textOf(sectionsOf(change(listOf(text))));

describe('the list of sections', () => {
  it.each([
    ['a(b~)c+d', [1], 'acd'],
    ['a(b(c)d)e', [3], 'a(bd)e'],
    ['a(b(c)d)e', [1], 'ae'],
    ['a(b~)c(d~)e+f+g', [1], 'ac(d~)e+fg'],
    ['a(b~)c+d', [4], 'a(b~)c+d'],
    ['a(b~)c+d', [3], 'a(b)cd'],
    ['a(b~)c+d~', [6], 'a(b)cd~'],
    ['a)b+c', [1, 3], 'abc'],
  ])('%s, less the sections at %j, is %s', (text, indices, expected) => {
    expect(edit(text, (design) => removeSections(design, idsAt(design, ...indices)))).toBe(expected);
  });

  it.each([
    ['a(b)cd', 1, 5, 'ac(b)d'],
    ['a(b~)c+d', 1, 0, '(b~)c+ad'],
    ['a(b)c', 3, 0, 'a(b)c'],
    ['a(b)c', 1, 3, 'a(b)c'],
    ['a(b~)c+d', 5, 4, 'a(bc~)+d'],
    ['a(b~)c+d', 2, 4, 'a(~)bc+d'],
  ])('%s, with the section at %i put before %i, is %s', (text, index, before, expected) => {
    expect(edit(text, (design) => moveSections(design, idsAt(design, index), before))).toBe(expected);
  });

  it.each([
    ['a(b~)c+d~', [1], '(b~)c+'],
    ['a(b~)c+d~', [2, 3, 4, 5, 6, 8], 'bc'],
    ['a(b)c', [0, 1], 'a(b)'],
  ])('a copy from %s of the sections at %j is %s', (text, indices, expected) => {
    const design = listOf(text);
    expect(textOf(carriedWith(sectionsOf(design), idsAt(design, ...indices)))).toBe(expected);
  });

  it.each([
    ['a(b~)c+', 1, 'a(xb~)c+'],
    ['a(b~)c+', 3, 'a(bx~)c+'],
    ['a(b~)c+', 4, 'a(b~)xc+'],
    ['a(b^)c', 3, 'a(bx^)c'],
    ['a(b~)c+~', null, 'a(b~)c+x~'],
    ['a(b)', null, 'a(b)x'],
  ])('in %s, a piece after the section at %s makes %s', (text, index, expected) => {
    const adding = (design) =>
      insertSections(design, insertionIndex(design, index === null ? null : idsAt(design, index)[0]), [
        section('turn', { name: 'x' }),
      ]);
    expect(edit(text, adding)).toBe(expected);
  });

  it('mirrors a branch with its switch', () => {
    const design = listOf('a(bc)d');
    const sides = sectionsOf(mirrorSections(design, idsAt(design, 1))).flatMap(({ side }) => side ?? []);
    expect(sides).toEqual(['right', 'left', 'left', 'right']);
  });

  it('offers a branch the joins of its own line, and none that would cross another merge', () => {
    const sections = sectionsOf(listOf('a(b~)c(d)e(f~)g+h+i~'));
    expect(textOf(joinsFor(sections, forksOf(sections)[1]).map((at) => sections[at]))).toBe('eh');
  });

  it('keeps every switch with its own end and merge, through any edits', () => {
    const step = fc.record({ type: fc.nat(2), picks: fc.array(fc.nat(99), { maxLength: 3 }), to: fc.nat(99) });
    const edited = (design, { type, picks, to }) => {
      const sections = sectionsOf(design);
      if (sections.length === 0) return design;
      const ids = idsAt(design, ...picks.map((pick) => pick % sections.length));
      if (type === 0) return removeSections(design, ids);
      if (type === 1) return moveSections(design, ids, to % (sections.length + 1));
      const index = insertionIndex(design, sections[to % sections.length].id);
      return insertSections(design, index, carriedWith(sections, ids));
    };
    fc.assert(
      fc.property(fc.array(step, { minLength: 1, maxLength: 6 }), (steps) => {
        expect(strayMarksIn(sectionsOf(steps.reduce(edited, listOf('a(b(c^)d~)e(f~)g+h+i(j)k'))))).toBe('');
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('a swing launch', () => {
  const design = designOf([station(), ...swingLaunch()]);
  const fork = sectionsOf(design).find(({ kind }) => kind === 'switch');
  const passesIn = (changed) =>
    sectionsOf(changed).flatMap(({ devices }) => devices.flatMap(({ passes }) => passes ?? []));

  it.each([0, 2, 3])('makes two passes for each of %i swings, and one more', (swings) => {
    expect(passesIn(switchSettingOf(fork).changeTo(swings)(design))).toEqual([2 * swings + 1]);
  });

  it('makes one pass once its switch is deleted', () => {
    expect(passesIn(removeSections(design, [fork.id]))).toEqual([1]);
  });
});

it('riders board at either of two platforms that come first, and at no later station', () => {
  const sections = sectionsOf(designOf([straight(20), ...passingLoop({}, station(), station()), station()]));
  const stations = [...sections.keys()].filter((index) => sections[index].devices.length > 0);
  expect(stations.map((index) => isBoardingStation(sections, index))).toEqual([true, true, false]);
});
