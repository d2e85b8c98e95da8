import { describe, expect, it } from 'vitest';
import { judgeRecording } from '../../../../shared/analysis/recording/judgeRecording';
import { openFile } from '../../../../shared/formats/openFile';
import { readRecording } from '../../../../shared/formats/openRecording';
import { writeAllSeatsCsv, writeReportCsv } from '../../../../shared/report/reportCsv';
import { designOf, ride, section, straight } from '../../../support/designs';
import { differences, expectNear, peakOf } from '../../../support/measure';

const read = (text) => readRecording(Buffer.from(text));
const tableOf = (rateHz, seconds, verticalAt) => [
  'Time,Lateral,Vertical,Longitudinal',
  ...Array.from({ length: rateHz * seconds + 1 }, (_, index) => `${index / rateHz},0,${verticalAt(index / rateHz)},0`),
];
const analysed = (lines) => judgeRecording(read(lines.join('\n')).recording);

describe('a recording', () => {
  const sections = [straight(20), section('hill', { heightM: 12 }), section('turn')];

  it.each([
    ['comma', 'forward', 'shoulder'],
    ['semicolon', 'flying', 'prone'],
  ])('is Camelback’s own %s report of a %s seat, read back', (dialect, seating, restraint) => {
    const report = ride(designOf(sections, { train: { seating } }), { speedMps: 22 });
    const { recording, assumptions } = read(writeReportCsv(report, dialect));
    const { filtered, intensity, summary } = judgeRecording(recording, restraint);
    expect(assumptions).toEqual([]);
    expect(peakOf(differences(filtered.vertical, report.filtered.vertical))).toBeLessThan(1e-3);
    expectNear(intensity.total, report.summary.ratings.intensity, 1e-3);
    expectNear(summary.durationS, report.summary.durationS, 1e-9);
  });

  it('keeps fast vibration from folding down into the forces', () => {
    const { min, max } = analysed(tableOf(400, 3, (timeS) => 1 + Math.sin(2 * Math.PI * 61 * timeS))).summary.g
      .vertical;
    expect(max - min).toBeLessThan(0.1);
  });

  it('has one finding for an event that breaks several rules, at the time that it happened', () => {
    const { findings } = analysed(
      tableOf(50, 6, (timeS) => 1 + 6 * Math.max(0, Math.min(1, 3 - 2 * Math.abs(timeS - 3)))),
    ).summary;
    expect(findings).toMatchObject([{ rule: 'duration', unit: 'g' }]);
    expectNear(findings[0].timeS, 3, 0.04);
  });

  const resting = tableOf(20, 4, () => 1);

  it('says what it did about a repeated time and a gap', () => {
    const { assumptions, recording } = read(
      [resting[0], '0,0,0,0', ...resting.slice(1, 10), ...resting.slice(30)].join('\n'),
    );
    expect(assumptions).toEqual([expect.stringMatching(/1 row/), expect.stringMatching(/1 gap.*line 12/)]);
    expect(recording.forces.vertical[0]).toBe(1);
  });

  it('reports cells that a spreadsheet left beside the table', () => {
    const lines = resting.map((line, index) => `${line},,${index === 2 ? 'g' : ''}`);
    expect(read(lines.join('\n')).assumptions).toEqual([
      expect.stringMatching(/2 unnamed columns with 1 stray cell, from line 3/),
    ]);
  });

  it.each([
    [resting.with(5, '0.2,0,high,0'), /line 6: Vertical is “high”/],
    [resting.with(5, '#N/A,0,1,0'), /line 6: Time is “#N\/A”/],
    [resting.with(5, '0.01,0,1,0'), /line 6: time runs backwards/],
    [resting.with(5, '0.2,0,1e300,0'), /line 6: .*limit of 100 g/],
    [resting.with(0, 'Time,Lateral,Vertical,Speed'), /no g_longitudinal column/],
    [resting.slice(0, 2), /lasts less than/],
    [[...resting, '1e9,0,1,0'], /limit of 60 minutes/],
    [tableOf(1, 30, () => 1), /fewer than 5 samples a second/],
    [tableOf(20, 4, () => 9.81), /must be in g, or the header must say m\/s²/],
    [tableOf(20, 8, (timeS) => (timeS > 1.5 && timeS < 6.5 ? 2 : 0)), /gravity has been removed.*0.00 at rest/],
  ])('is refused with its cause (%#)', (lines, message) => {
    expect(() => read(lines.join('\n'))).toThrow(message);
  });

  it('is not made of several seats, nor opened as a track', () => {
    expect(() => read(writeAllSeatsCsv(ride(designOf([straight(30)]))))).toThrow(/one seat only/);
    expect(() => openFile(Buffer.from(resting.join('\n')), 'ride.csv')).toThrow(/no track to open/);
  });
});
