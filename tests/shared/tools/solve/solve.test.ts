import { describe, expect, it } from 'vitest';
import { sectionsOf } from '../../../../shared/design/edits/edits';
import { FORWARD, LEFT } from '../../../../shared/geometry/frame';
import { pinSections } from '../../../../shared/tools/reshape/pins';
import { solve } from '../../../../shared/tools/solve/solve';
import { designOf, frameOf, G, liftLayout, POINT_MASS, section, straight, trackOf } from '../../../support/designs';
import { feltIn, force, keys } from '../../../support/forceSections';

const idAt = (design, index) => sectionsOf(design)[index].id;

/** Parameters are [section index, key], and goals [section index, measure, target]. */
function solved(design, parameters, goals) {
  return solve(design, {
    parameters: parameters.map(([index, key]) => ({ sectionId: idAt(design, index), key })),
    goals: goals.map(([index, measure, target]) => ({ sectionId: idAt(design, index), measure, target })),
  });
}

describe('for a lossless point', () => {
  const options = { train: POINT_MASS, start: { speedMps: 25 } };
  const hill = designOf([straight(10), section('hill', { heightM: 15 }), straight(10)], options);

  it('a crest speed gives the height that energy says', () => {
    const { design } = solved(hill, [[1, 'heightM']], [[1, 'crestSpeed', 12]]);
    expect(Math.abs(sectionsOf(design)[1].heightM - (25 ** 2 - 12 ** 2) / (2 * G))).toBeLessThan(0.03);
  });

  it('a lateral g gives the radius of a flat turn', () => {
    const turn = designOf([section('turn', { bankDeg: 0, radiusM: 40, turnDeg: 180 })], options);
    const { design } = solved(turn, [[0, 'radiusM']], [[0, 'peakLateral', 1.2]]);
    expect(Math.abs(sectionsOf(design)[0].radiusM - 25 ** 2 / (1.2 * G))).toBeLessThan(0.4);
  });

  it('a goal out of reach changes nothing, and gives the nearest', () => {
    // No hill can be crested faster than the lowest, of 1 m.
    const { design, reached, changes, advice } = solved(hill, [[1, 'heightM']], [[1, 'crestSpeed', 30]]);
    expect(design).toBeNull();
    expect(reached[0].isMet).toBe(false);
    expect(reached[0].value).toBeCloseTo(Math.sqrt(25 ** 2 - 2 * G * changes[0].to), 1);
    expect(changes[0].to).toBeLessThan(3);
    expect(advice.length).toBeLessThanOrEqual(1);
  });
});

describe('for a force section and a whole train', () => {
  const turn = force({
    row: 6,
    verticalG: keys([1, 2.4], [3, 2.4], [4, 1]),
    rollRate: keys([0.5, 120], [1, 0], [3, 0], [3.5, -120], [4, 0]),
  });
  const layout = designOf([...liftLayout().slice(0, 3), turn, straight(40)]);

  it('six values meet an exit height, pitch, heading and bank together', () => {
    const free = [
      'extent',
      'verticalG.0.value',
      'verticalG.1.value',
      'verticalG.1.at',
      'rollRate.0.value',
      'rollRate.3.value',
    ];
    const goals = [
      ['exitHeight', 9],
      ['exitPitch', 0],
      ['exitHeading', 90],
      ['exitBank', 0],
    ];
    const { design } = solved(
      layout,
      free.map((key) => [3, key]),
      goals.map((goal) => [3, ...goal]),
    );
    const track = trackOf(design);
    const exit = frameOf(track, track.sections[3].endM + 15);
    expect(Math.abs(frameOf(track, track.sections[3].endM).position.y - 9)).toBeLessThan(0.01);
    expect(exit.axis(FORWARD).x).toBeGreaterThan(0.9999);
    expect(Math.abs(exit.axis(LEFT).y)).toBeLessThan(0.005);
  });

  it('an earlier section can be solved for a later one’s force', () => {
    const hill = designOf([...liftLayout().slice(0, 4), straight(30)]);
    const { design } = solved(
      hill,
      [
        [1, 'heightM'],
        [3, 'steepnessDeg'],
      ],
      [[3, 'leastVertical', -0.5]],
    );
    expect(Math.abs(Math.min(...feltIn(design, 3, 3).vertical) + 0.5)).toBeLessThan(0.01);
  });

  it('says when a pin is in the way', () => {
    const { design, advice } = solved(pinSections(layout, [idAt(layout, 4)]), [[3, 'extent']], [[3, 'exitHeight', 30]]);
    expect([design, advice]).toEqual([null, ['The pin on “Straight #2” holds the track there.']]);
  });
});
