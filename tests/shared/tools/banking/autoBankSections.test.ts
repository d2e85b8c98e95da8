import { describe, expect, it } from 'vitest';
import { sectionsOf } from '../../../../shared/design/edits/edits';
import { autoBankSections } from '../../../../shared/tools/banking/autoBankSections';
import { splitSection } from '../../../../shared/tools/reshape/splitSection';
import { designOf, frameOf, G, POINT_MASS, ride, section, straight } from '../../../support/designs';
import { between, expectNear, passing, peakOf } from '../../../support/measure';

function banked(draft, lateralG, train = {}) {
  const design = designOf([straight(20), draft, straight(20)], { train, start: { speedMps: 22, yM: 30 } });
  return ride(autoBankSections(design, [sectionsOf(design)[1].id], lateralG));
}

const flatTurn = (side) => section('turn', { side, turnDeg: 180, radiusM: 30, bankDeg: 0, transitionM: 30 });

describe('auto-bank', () => {
  it('banks a level turn at atan(v²/gR)', () => {
    const { track } = banked(flatTurn('right'), 0, POINT_MASS);
    const { rate } = frameOf(track, track.bones.lengthM / 2);
    expectNear(Math.atan(rate.x / rate.y), Math.atan(22 ** 2 / (G * 30)), 0.01);
  });

  it.each([
    flatTurn('left'),
    section('helix', { bankDeg: 0, riseM: -10, radiusM: 30, transitionM: 30 }),
    section('sBend', { bankDeg: 0, lengthM: 120 }),
    section('curve', { lengthM: 110, turnDeg: 120, exitPitchDeg: -20 }),
  ])('takes the lateral g out of a $kind', (draft) => {
    const report = banked(draft, 0);
    expect(peakOf(between(report, report.forces.lateral, 20))).toBeLessThan(0.2);
  });

  it.each([
    ['left', 0.5],
    ['right', -0.5],
  ])('leaves the chosen amount in a %s turn', (side, lateralG) => {
    const report = banked(flatTurn(side), 0.5);
    expectNear(passing(report, report.forces.lateral, 90), lateralG, 0.02);
  });

  it.each([flatTurn('left'), section('curve', { lengthM: 85, turnDeg: 120, bankDeg: 0 })])(
    'carries the bank across a join in the middle of a $kind',
    (draft) => {
      const design = designOf([straight(20), draft, straight(20)], { start: { speedMps: 22, yM: 30 } });
      const halved = splitSection(design, sectionsOf(design)[1].id, 42);
      const report = ride(
        autoBankSections(
          halved,
          sectionsOf(halved)
            .slice(1, 3)
            .map(({ id }) => id),
          0,
        ),
      );
      // Unbanked, each has more than 1.5 g.
      expect(peakOf(between(report, report.forces.lateral, 20))).toBeLessThan(0.2);
    },
  );

  it('says so if the train never gets there', () => {
    expect(() => banked(section('hill', { heightM: 60 }), 0)).toThrow(/never gets through “Airtime hill”/);
  });
});
