import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { curveExtentOf } from '../../../../shared/design/document/curves';
import { validateDesign } from '../../../../shared/design/document/schema';
import {
  addKeyframes,
  keyRefsOf,
  moveKeyframes,
  removeKeyframes,
  setKeyframes,
  stretchCurves,
} from '../../../../shared/design/edits/curveEdits';
import { designOf } from '../../../support/designs';
import { force, keys } from '../../../support/forceSections';

const hill = force({ verticalG: keys([1, 3], [2, 0], [4, 1]), rollRate: keys([2, 40], [3, 0]) });
const vertical = (...indices) => indices.map((index) => ({ curve: 'verticalG', index }));
const added = (at, value) => ({ curve: 'verticalG', at, value, easing: 'smooth' });

describe('editing keyframes', () => {
  it('stretches every curve alike, and leaves values alone', () => {
    expect(stretchCurves(hill, 6)).toEqual({
      verticalG: keys([1.5, 3], [3, 0], [6, 1]),
      rollRate: keys([3, 40], [4.5, 0]),
    });
  });

  it('adds in order, and replaces a keyframe that is in the same place', () => {
    expect(addKeyframes(hill, [added(3, 2), added(1.004, 4)])).toEqual({
      verticalG: keys([1.004, 4], [2, 0], [3, 2], [4, 1]),
    });
  });

  it('adds nothing to a curve that is full', () => {
    const full = force({ verticalG: keys(...Array.from({ length: 200 }, (_, index) => [0.5 * (index + 1), 1])) });
    expect(addKeyframes(full, [added(0.2, 2)])).toEqual({});
  });

  it('moves a selection as one, and stops it short of a keyframe that stays', () => {
    const { verticalG } = moveKeyframes(hill, vertical(0, 1), { byPlace: 9, byValue: { verticalG: 0.5 } });
    expect(verticalG).toEqual(keys([2.99, 3.5], [3.99, 0.5], [4, 1]));
  });

  it('lengthens the section by its last keyframe', () => {
    expect(curveExtentOf({ ...hill, ...moveKeyframes(hill, vertical(2), { byPlace: 1.5 }) })).toBe(5.5);
  });

  it('ripples through the places of every curve, and the values of none', () => {
    expect(moveKeyframes(hill, vertical(1), { byPlace: 3, byValue: { verticalG: -1 }, ripples: true })).toEqual({
      verticalG: keys([1, 3], [5, -1], [7, 1]),
      rollRate: keys([5, 40], [6, 0]),
    });
  });

  it('removes and eases only what is chosen', () => {
    expect(removeKeyframes(hill, vertical(0, 2))).toEqual({ verticalG: keys([2, 0]) });
    expect(setKeyframes(hill, vertical(1), { easing: 'linear' })).toEqual({
      verticalG: keys([1, 3], [2, 0, 'linear'], [4, 1]),
    });
  });

  it('reports no change where there is none', () => {
    expect(stretchCurves(hill, 4)).toEqual({});
    expect(moveKeyframes(hill, vertical(1), {})).toEqual({});
  });

  it('always leaves a design that can be saved, however wild the edits', () => {
    const amount = fc.oneof(fc.double({ min: -3, max: 3, noNaN: true }), fc.integer({ min: -5000, max: 5000 }));
    const edit = fc.tuple(fc.nat(3), fc.nat(255), amount, amount, fc.boolean());
    const staysValid = (edits) => {
      let section = hill;
      for (const [kind, mask, place, value, ripples] of edits) {
        const refs = keyRefsOf(section).filter((_, index) => mask & (1 << index));
        const changes = [
          () => moveKeyframes(section, refs, { byPlace: place, byValue: { verticalG: value }, ripples }),
          () => addKeyframes(section, [added(place, value)]),
          () => stretchCurves(section, place),
          () => setKeyframes(section, refs, { value }),
        ][kind]();
        section = { ...section, ...changes };
      }
      expect(() => validateDesign(designOf([section]))).not.toThrow();
      expect(curveExtentOf(section)).toBeLessThanOrEqual(120);
    };
    fc.assert(fc.property(fc.array(edit, { maxLength: 8 }), staysValid), { seed: 6, numRuns: 200 });
  });
});
