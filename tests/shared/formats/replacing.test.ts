import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { judgeRecording } from '../../../shared/analysis/recording/judgeRecording';
import { HEAD_BYTES } from '../../../shared/core/limits';
import { writeDesign } from '../../../shared/formats/coaster/coasterFile';
import { exportTrack } from '../../../shared/formats/exportTrack';
import { readRecording } from '../../../shared/formats/openRecording';
import { checkReplaceable, kindOfExisting } from '../../../shared/formats/replacing';
import { writeComparisonCsv } from '../../../shared/report/comparisonReport';
import { recordingWritersOf } from '../../../shared/report/recordingWriters';
import { reportWritersOf } from '../../../shared/report/reportWriters';
import { writeStudyCsv } from '../../../shared/report/shown/articleTables';
import { designOf, liftLayout, ride } from '../../support/designs';
import { cur, fvd } from '../../support/fvd';

const design = designOf(liftLayout());
const { contents: splineCsv } = await exportTrack(design, 'csv');
const { contents: elementXml } = await exportTrack(design, 'nl2elem');
const rows = Array.from({ length: 100 }, (_, step) => `${step / 50},1,0,0\n`).join('');
const RECORDING = `time_s,g_vertical,g_lateral,g_longitudinal\n${rows}`;

const replace = (contents, name, exported) => () =>
  checkReplaceable(kindOfExisting(Buffer.from(contents).subarray(0, HEAD_BYTES), name), exported);

describe('a report', () => {
  it.each(['comma', 'semicolon'])('replaces every report that Camelback writes, in the %s dialect', (dialect) => {
    const report = ride(design);
    const { articles: _, ...ofRide } = reportWritersOf('Ride', report, { dialect });
    const recorded = judgeRecording(readRecording(Buffer.from(RECORDING)).recording, 'lapBar');
    const writers = [...Object.values(ofRide), ...Object.values(recordingWritersOf('Phone', recorded, [], dialect))];
    const headers = [
      writeStudyCsv({ trials: [] }, dialect),
      writeComparisonCsv({ recordedS: [], recorded: report.filtered, difference: report.filtered }, report, dialect),
    ];
    // Rows of numbers under any other header would be taken for a recording.
    for (const text of [...writers.map((write) => write()), ...headers.map((header) => header + rows)]) {
      expect(replace(text, 'named-as.coaster', 'report'), text.slice(0, 80)).not.toThrow();
    }
  });

  it.each([
    ['nothing', ''],
    ['a placeholder', 'old\n'],
    ['a JSON summary', '{\n  "kind": "ride"\n}\n'],
    [
      'the first release’s forces',
      `time_s,distance_m,speed_mps,x_m,y_m,z_m,g_vertical,g_lateral,g_longitudinal,roll_rate_dps,intensity,section\n${rows}`,
    ],
  ])('replaces %s', (_, contents) => expect(replace(contents, 'out', 'report')).not.toThrow());

  it.each([
    ['a design', writeDesign(design), 'out.html'],
    ['a design', writeDesign(design).slice(0, 200), 'cut short'],
    ['a design', Buffer.from(`\uFEFF${writeDesign(design)}`, 'utf16le'), 'out.html'],
    ['a design', `<<<<<<< HEAD\n${writeDesign(design)}`, 'merged.COASTER'],
    ['a track', splineCsv, 'out.csv'],
    ['a NoLimits 2 element', elementXml, 'out.html'],
    ['a list of points', '0 10 0\n0 10 -50\n0 10 -100\n', 'out.csv'],
    ['an FVD++ project', fvd([cur(45, 30, 90)]), 'out.csv'],
    ['another program’s project', 'NL2P\0\0\0\0', 'park.nl2park'],
    ['a recording', RECORDING, 'in the report’s own columns.csv'],
    ['a recording', zipSync({ 'Raw Data.csv': Buffer.from(RECORDING) }), 'out.csv'],
    ['a table of numbers', 'a,b\n0,33.0\n10,32.5\n', 'results.csv'],
    ['a zip or a workbook', zipSync({ 'xl/workbook.xml': Buffer.from('<workbook/>') }), 'out.csv'],
    ['a file that is not text', Buffer.from(RECORDING, 'utf16le'), 'out.csv'],
  ])('does not replace %s (%#)', (noun, contents, name) => {
    expect(replace(contents, name, 'report')).toThrow(`this would overwrite ${noun}.`);
  });
});

it('lets an export replace its own kind, and no other', async () => {
  expect(replace(splineCsv, 'out.csv', 'splineCsv')).not.toThrow();
  expect(replace(zipSync({ 'a.csv': Buffer.from(splineCsv) }), 'out.csv', 'splineCsv')).toThrow('a zip');
  expect(replace(RECORDING, 'out.csv', 'splineCsv')).toThrow('a recording');
  expect(replace(`%PDF-1.4\n${rows}`, 'out.pdf', 'picture')).not.toThrow();
  expect(replace('\x89PNG\r\n\x1a\n\0\0\0\r', 'out.png', 'picture')).not.toThrow();
  expect(replace(writeDesign(design), 'out.png', 'picture')).toThrow('a design');
});
