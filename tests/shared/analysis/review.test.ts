import { describe, expect, it } from 'vitest';
import { reviewCasesOf, reviewSubjectOf } from '../../../shared/analysis/review/cases';
import { review, reviewOf } from '../../../shared/analysis/review/review';
import { runReviewCase } from '../../../shared/analysis/review/runCase';
import { designOf, device, G, LOSSLESS, POINT_MASS, section, straight } from '../../support/designs';
import { expectNear } from '../../support/measure';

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

  // Stopping from 15 m/s at 0.5 g takes 22.9 m. The brake bites by degrees as the car's 2.4 m come onto it.
  it.each([
    [27, []],
    [22, ['block-brake']],
  ])('tries a block brake of %d m against the fastest train', (lengthM, rules) => {
    const brake = straight(lengthM, device('blockBrake', { speedMps: 14, decelerationG: 0.5 }));
    const { findings } = review(subjectOf([straight(10), brake, straight(20)], POINT_MASS, 15));
    expect(findings.map(({ rule }) => rule)).toEqual(rules);
    for (const { value } of findings) expectNear(value, Math.sqrt(15 ** 2 - G * (lengthM - 1.2)), 0.2);
  });

  it('finds a brake that lets the train through too fast', () => {
    const sections = [straight(20), straight(20, device('brake', { decelerationG: 0.5 })), straight(30)];
    const { findings, brakes } = review(subjectOf(sections, LOSSLESS, 20));
    expect(findings).toMatchObject([{ rule: 'weak-brake', limit: 3 }]);
    expectNear(brakes[0].entryMps, 20, 0.01);
    expectNear(brakes[0].slowestMps, Math.sqrt(20 ** 2 - G * 20), 0.02);
  });
});
