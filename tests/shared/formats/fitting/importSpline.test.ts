import { describe, expect, it } from 'vitest';
import { validateDesign } from '../../../../shared/design/document/schema';
import { designOf, frameOf, liftLayout, ride, section, station, straight, trackOf } from '../../../support/designs';
import { differences, expectNear, peakOf } from '../../../support/measure';
import { openText, splineTable, textOf } from '../../../support/splineCsv';
import { words } from '../../../support/words';

const FOREIGN_TRAIN = { frictionModel: 'constant', friction: 0.03, dragPerM: 2e-5 };
const home = section('connector', { turnRadiusM: 30, runInM: 70 });
const launchLayout = [station(), straight(70), section('hill', { heightM: 28 }), liftLayout().at(-1)];

const COASTERS = [
  { drive: 'lift', track: trackOf(designOf([...liftLayout(), home])) },
  { drive: 'launch', track: trackOf(designOf([...launchLayout, home])) },
];

describe.each(COASTERS)('importing a $drive coaster', ({ drive, track }) => {
  const lapM = track.bones.lengthM;

  it.each([
    ['a whole lap', { fromM: 0, toM: lapM + 0.5 }, false],
    ['a lap with a gap before the station', { fromM: 0, toM: lapM - 20 }, true],
    ['a lap whose first row is out on the course', { fromM: 260, toM: lapM + 260.5 }, false],
  ])('finds the devices of %s', (_, span, hasGap) => {
    const { design, assumptions, isImported } = openText(textOf(splineTable(track, span)));
    const report = ride(validateDesign(design));
    expect(isImported).toBe(true);
    expect(report.summary).toMatchObject({ outcome: 'completed', isClosed: true, endsInStation: true, findings: [] });
    expectNear(report.summary.lengthM, lapM, 0.05);
    expect(new Set(report.zones.map(({ device }) => device.kind))).toEqual(new Set(['station', drive, 'brake']));

    // The train starts on the level straight that runs through the origin.
    expectNear(report.trace.xM[0], 0, 0.05);
    expectNear(report.trace.yM[0], 3, 0.05);
    expect(assumptions.map(words).join('\n')).toMatch(/A station from.*A brake from/s);
    expect(assumptions.some((line) => words(line).includes('gap'))).toBe(hasGap);
  });
});

describe('importing with nothing inferred', () => {
  const original = designOf([straight(20), section('loop'), section('zeroGRoll'), straight(20)], {
    train: FOREIGN_TRAIN,
  });
  const track = trackOf(original);
  const text = textOf(splineTable(track));

  it('gives the forces of the design that was exported', () => {
    const { design, assumptions } = openText(text, { infersNothing: true });
    const [imported, expected] = [design, original].map((each) => ride(each, { speedMps: 27 }));
    expect(assumptions.map(words)).toEqual([]);
    expect(imported.zones).toEqual([]);
    for (const axis of ['vertical', 'lateral', 'longitudinal']) {
      expect(peakOf(differences(imported.filtered[axis], expected.filtered[axis])), axis).toBeLessThan(0.12);
    }
  });

  it('hangs the rails below points that lie on the heartline', () => {
    const { design } = openText(text, { infersNothing: true, line: 'heartline' });
    expectNear(frameOf(trackOf(design), 5).position.y, 3 - 1.1, 0.001);
  });
});
