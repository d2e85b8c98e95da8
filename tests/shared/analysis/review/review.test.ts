import { describe, expect, it } from 'vitest';
import { reviewCasesOf, reviewSubjectOf } from '../../../../shared/analysis/review/cases';
import { review, reviewOf } from '../../../../shared/analysis/review/review';
import { runReviewCase } from '../../../../shared/analysis/review/runCase';
import { designOf, device, G, LOSSLESS, POINT_MASS, section, straight } from '../../../support/designs';
import { expectNear } from '../../../support/measure';

const subjectOf = (sections, train, speedMps) =>
  reviewSubjectOf(designOf(sections, { train, start: { yM: 30, speedMps } }).tracks[0]);

describe('the review', () => {
  const afterBrake = (heightM) => {
    const brake = section('straight', {
      name: 'Mid-course',
      lengthM: 40,
      devices: [device('blockBrake', { speedMps: 12 })],
    });
    const sections = [
      straight(20),
      brake,
      section('drop', { heightM: 25 }),
      section('hill', { name: 'Last hill', heightM }),
      straight(20),
    ];
    return subjectOf(sections, { carMassKg: 200, dragPerM: 0.0006 }, 12);
  };

  it('catches a hill that only an empty train, restarted from the mid-course brake, fails to clear', () => {
    const { cases, findings } = review(afterBrake(20.5));
    const caseLabel = 'Empty train, high friction, restarted from “Mid-course”';
    expect(cases.filter(({ errors }) => errors > 0).map(({ reviewCase }) => reviewCase.label)).toEqual([caseLabel]);
    expect(findings).toMatchObject([{ rule: 'rollback', sectionId: 's4', caseLabel, unit: 'm' }]);
    expect(review(afterBrake(20.5 - findings[0].value - 1.5)).findings).toEqual([]);
  });

  it('has cases that can be sent anywhere, and run in any order', () => {
    const subject = afterBrake(10);
    const results = structuredClone(reviewCasesOf(subject))
      .reverse()
      .map((one) => runReviewCase(subject, one));
    expect(reviewOf(structuredClone(results).reverse())).toEqual(review(subject));
  });

  it.each([
    [6, []],
    [1.5, ['crest-margin']],
  ])('measures a margin of %d m/s at a crest', (marginMps, rules) => {
    const sections = [straight(10), section('hill', { heightM: 10 }), straight(10)];
    const { crests, findings } = review(subjectOf(sections, POINT_MASS, Math.sqrt(2 * G * 10 + marginMps ** 2)));
    expect(crests).toHaveLength(1);
    expectNear(crests[0].speedMps, marginMps, 0.05);
    expect(findings.map(({ rule }) => rule)).toEqual(rules);
  });

  it('tries a block brake against the train with the least friction', () => {
    // Stopping from 20 m/s takes 20.4 m of height. The brake gives 0.5 · 15.8 m, and friction 13.3 m, or 11.3 m when low.
    const brake = straight(17, device('blockBrake', { speedMps: 14, decelerationG: 0.5 }));
    const train = { ...POINT_MASS, friction: 0.05, frictionModel: 'constant' };
    const subject = subjectOf([straight(250), brake, straight(20, device('brake'))], train, 20);
    const { cases, findings } = review(subject);
    expect(cases[0].errors).toBe(0);
    expect(findings).toMatchObject([{ rule: 'block-brake', caseLabel: expect.stringContaining('low friction') }]);
  });

  it('finds a brake that lets the train through too fast', () => {
    const sections = [straight(20), straight(20, device('brake', { decelerationG: 0.5 })), straight(30)];
    const { findings, brakes } = review(subjectOf(sections, LOSSLESS, 20));
    expect(findings).toMatchObject([{ rule: 'weak-brake', limit: 3 }]);
    expectNear(brakes[0].entryMps, 20, 0.01);
    expectNear(brakes[0].slowestMps, Math.sqrt(20 ** 2 - G * 20), 0.02);
  });
});
