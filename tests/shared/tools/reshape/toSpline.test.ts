import { describe, expect, it } from 'vitest';
import { changeSection, sectionsOf } from '../../../../shared/design/edits/edits';
import { FORWARD } from '../../../../shared/geometry/frame';
import { toSpline } from '../../../../shared/tools/reshape/toSpline';
import { designOf, device, frameOf, liftLayout, ride, section, straight } from '../../../support/designs';
import { changesOf, expectNear, maxOf, passing, peakOf } from '../../../support/measure';

const idsOf = (design, from, to) =>
  sectionsOf(design)
    .slice(from, to)
    .map(({ id }) => id);

function expectSameEnd(before, after) {
  const [was, is] = [before, after].map(({ track }) => frameOf(track, track.bones.lengthM));
  expect(is.position.distanceTo(was.position)).toBeLessThan(0.02);
  expect(is.axis(FORWARD).angleTo(was.axis(FORWARD))).toBeLessThan(0.002);
}

describe('converting to a spline', () => {
  it('keeps a brake at the end of a long spline when the track before it grows', () => {
    const design = designOf([straight(300), straight(40, device('brake'))]);
    const converted = toSpline(design, idsOf(design, 0, 2), false);
    const [{ id, points }] = sectionsOf(converted);
    const longer = changeSection(converted, id, { points: points.map((point) => point.with(2, 1.1 * point[2])) });
    expect(ride(longer).zones).toMatchObject([{ startM: expect.closeTo(334, 1), endM: expect.closeTo(374, 1) }]);
  });

  it.each(['hill', 'turn', 'loop', 'zeroGRoll', 'corkscrew', 'immelmann'])('keeps a %s’s shape and forces', (kind) => {
    const design = designOf([straight(20), section(kind), straight(30)], { start: { speedMps: 26 } });
    const [before, after] = [design, toSpline(design, idsOf(design, 1, 2), false)].map((each) => ride(each));
    expect(after.track.sections[1].section.kind).toBe('spline');
    expectSameEnd(before, after);

    const places = Array.from({ length: Math.floor(before.summary.lengthM) - 20 }, (_, index) => 15 + index);
    const gapsM = places.map((atM) =>
      frameOf(after.track, atM).position.distanceTo(frameOf(before.track, atM).position),
    );
    expect(maxOf(gapsM)).toBeLessThan(0.05);
    for (const axis of ['vertical', 'lateral']) {
      const errors = places.map(
        (atM) => passing(after, after.filtered[axis], atM) - passing(before, before.filtered[axis], atM),
      );
      expect(peakOf(errors), axis).toBeLessThan(0.25);
    }
  });

  it('keeps devices where they were', () => {
    const design = designOf([...liftLayout(), straight(60, device('brake', { fromM: -45 }))]);
    const [before, after] = [design, toSpline(design, idsOf(design, 1, 6), false)].map((each) => ride(each));
    expect(after.zones.map(({ device }) => device.kind)).toEqual(['station', 'lift', 'brake']);
    for (const [index, zone] of after.zones.entries()) {
      expectNear(zone.startM, before.zones[index].startM, 0.1);
      expectNear(zone.endM, before.zones[index].endM, 0.1);
    }
    expectNear(after.summary.durationS, before.summary.durationS, 0.3);
  });

  it('keeps a circuit closed when its connector is converted', () => {
    const design = designOf([...liftLayout(), section('connector', { turnRadiusM: 30 })]);
    expect(ride(toSpline(design, idsOf(design, 4, 6), false)).summary.isClosed).toBe(true);
  });

  it('declines sections that are not neighbours', () => {
    const design = designOf(liftLayout());
    const [first, , third] = idsOf(design, 0, 3);
    expect(() => toSpline(design, [first, third], false)).toThrow(/follow one another/);
  });
});

describe('Smooth', () => {
  it('reduces jerk, and keeps the ends', () => {
    const kink = (exitPitchDeg) =>
      section('curve', { lengthM: 10, exitPitchDeg, easeInPercent: 10, easeOutPercent: 10 });
    const sections = [straight(20), straight(15), kink(10), kink(-8), kink(0), straight(15), straight(20)];
    const design = designOf(sections, { start: { speedMps: 20 } });
    const [before, after] = [design, toSpline(design, idsOf(design, 1, 6), true)].map((each) => ride(each));
    const jerkOf = (report) => peakOf(changesOf(report.filtered.vertical));
    expect(jerkOf(after)).toBeLessThan(jerkOf(before) / 2);
    expectSameEnd(before, after);
  });
});
