import { describe, expect, it } from 'vitest';
import { curvesViewsOf } from '../../../../shared/analysis/views/curvesView';
import { changeSection, sectionsOf } from '../../../../shared/design/edits/edits';
import { convertCurves, placeConverterOf } from '../../../../shared/tools/reshape/convertCurves';
import { designOf, ride, straight, trackOf } from '../../../support/designs';
import { force, geometric, keys } from '../../../support/forceSections';

function converted(design, over) {
  const report = ride(design);
  const section = sectionsOf(design)[1];
  const built = curvesViewsOf(report)(report.track.sections[1]);
  return changeSection(design, section.id, convertCurves(section, over, placeConverterOf(section.over, built)));
}

const exitOf = (design) => trackOf(design).sections[1].exitFrame;

describe('switching between time and distance', () => {
  it('divides rates by a steady speed, and leaves forces alone', () => {
    const section = force({ verticalG: keys([1, 3]), rollRate: keys([1, 50], [3, -20, 'linear']) });
    expect(convertCurves(section, 'distance', (timeS) => 20 * timeS)).toEqual({
      over: 'distance',
      verticalG: keys([20, 3]),
      lateralG: [],
      rollRate: keys([20, 2.5], [60, -1, 'linear']),
    });
  });

  it.each([
    [
      'force',
      force({ row: 3, verticalG: keys([0.8, 2.5], [1.5, 0.5], [3, 1]), rollRate: keys([1, 0], [2, 40], [3, 0]) }),
    ],
    ['geometric', geometric({ row: 3, pitchRate: keys([1, 25], [2, -15], [3, 0]), yawRate: keys([1.5, 30], [3, 0]) })],
  ])('keeps the end of a climbing %s section within 2 per cent of its length, and comes back', (_, section) => {
    const design = designOf([straight(15), section, straight(15)], { start: { speedMps: 26 } });
    const overDistance = converted(design, 'distance');
    const lengthM = trackOf(design).sections[1].endM - 15;
    for (const other of [overDistance, converted(overDistance, 'time')]) {
      expect(exitOf(other).position.distanceTo(exitOf(design).position)).toBeLessThan(0.02 * lengthM);
      expect(exitOf(other).orientation.angleTo(exitOf(design).orientation)).toBeLessThan(0.03);
    }
  });
});
