import { describe, expect, it } from 'vitest';
import { changeSection, sectionsOf } from '../../../../shared/design/edits/edits';
import { readDesign } from '../../../../shared/formats/coaster/coasterFile';
import { ELEMENT_WORK } from '../../../../shared/host/work/elements';
import { autoBankSections } from '../../../../shared/tools/banking/autoBankSections';
import { pinSections } from '../../../../shared/tools/reshape/pins';
import { designOf, G, POINT_MASS, section, straight, trackOf } from '../../../support/designs';
import { feltIn, force, keys } from '../../../support/forceSections';
import { peakOf } from '../../../support/measure';

const bytesOf = (text) => new TextEncoder().encode(text);
const idsOf = (design) => sectionsOf(design).map(({ id }) => id);
const save = (design, ids) => ELEMENT_WORK.writeElement({ design, ids, name: 'Mine' });
const place = (text, design, side = 'right') =>
  ELEMENT_WORK.addElement({ design, bytes: bytesOf(text), side, index: 1 });
const runway = (speedMps, train = {}) => designOf([straight(20), straight(20)], { start: { speedMps }, train });
const holding = (middle, train = {}) =>
  designOf([straight(20), middle, straight(20)], { start: { speedMps: 25 }, train });

describe('an element of the user’s own', () => {
  const turn = section('turn', { turnDeg: 90, radiusM: 40 });

  it('is an ordinary design, without pins, slack or connectors', () => {
    const open = designOf([straight(20), turn, straight(20), section('connector')], { start: { speedMps: 25 } });
    const [, turnId, straightId] = idsOf(open);
    const design = changeSection(pinSections(open, [turnId]), straightId, { isSlack: true });
    const element = readDesign(save(design, idsOf(design).slice(1)));
    expect(element.name).toBe('Mine');
    expect(sectionsOf(element).map(({ kind, pin, isSlack }) => [kind, pin, isSlack])).toEqual([
      ['turn', undefined, undefined],
      ['straight', undefined, undefined],
    ]);
  });

  it.each([
    ['a left turn', { ...turn, side: 'left' }],
    ['a force section that goes left', force({ verticalG: keys([2, 1]), lateralG: keys([1, 0.8], [2, 0]) })],
  ])('saved as %s, goes to the side that is asked for', (_, leftward) => {
    const design = holding(leftward);
    const text = save(design, [idsOf(design)[1]]);
    const eastM = (side) => trackOf(place(text, runway(25), side).design).sections[1].exitFrame.position.x;
    expect(eastM('right')).toBeGreaterThan(5);
    expect(eastM('left')).toBeCloseTo(-eastM('right'), 3);
  });

  it('is banked afresh for the speed at its new place', () => {
    const design = holding(turn, POINT_MASS);
    const ids = [idsOf(design)[1]];
    const placed = place(save(autoBankSections(design, ids, 0), ids), runway(15, POINT_MASS)).design;
    expect(sectionsOf(placed)[1].autoBank.energyHeightsM[0]).toBeCloseTo(15 ** 2 / (2 * G), 1);
    expect(peakOf(feltIn(placed, 1, 1).lateral)).toBeLessThan(0.1);
  });

  it.each([
    [1, 1],
    [3, 5],
    [6, 10],
  ])('takes row %i of six to row %i of ten', (row, wanted) => {
    const design = holding(force({ row, verticalG: keys([1, 1]) }), { cars: 6 });
    const placed = place(save(design, [idsOf(design)[1]]), runway(25, { cars: 10 }));
    expect(sectionsOf(placed.design).find(({ id }) => id === placed.ids[0]).row).toBe(wanted);
  });

  it('reads the same with a byte order mark and Windows line ends', () => {
    const design = holding(turn);
    const text = save(design, idsOf(design));
    const resaved = bytesOf(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
    expect(ELEMENT_WORK.outlineElement(resaved)).toEqual(ELEMENT_WORK.outlineElement(bytesOf(text)));
  });

  it.each([
    ['{"format": "camelback",', 'cut short'],
    ['a shopping list', 'not a Camelback design'],
    [JSON.stringify(designOf([])), 'no sections'],
  ])('says what is wrong with a damaged file (%#)', (text, cause) => {
    expect(() => ELEMENT_WORK.outlineElement(bytesOf(text))).toThrow(cause);
  });
});
