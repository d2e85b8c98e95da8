import { describe, expect, it } from 'vitest';
import { designOf, section, trackOf } from '../../../support/designs';
import { openText, splineTable, textOf } from '../../../support/splineCsv';

const table = splineTable(trackOf(designOf([section('turn')])), { stepM: 1 });
const open = (rows) => openText(textOf(rows), { infersNothing: true });
const withCells = (row, changes) => table.with(row, Object.assign([...table[row]], changes));

describe('a spline CSV', () => {
  it('reads the same with repeated rows, or with only position and up', () => {
    const { design } = open(table);
    expect(open(table.toSpliced(5, 0, table[5])).design).toEqual(design);
    expect(open([...table, ['Total', 2000, 100, -900, 1, 0, 0, 0, 0, 0, 0, 1, 0]]).design).toEqual(design);
    expect(open(table.map((cells) => cells.toSpliced(4, 6))).design).toEqual(design);
  });

  it.each([
    ['no rows', table.slice(0, 1), 'line 1: there are no rows below the header'],
    ['one row', table.slice(0, 2), 'less than 1 m of track'],
    ['a row cut short', table.with(9, table[9].slice(0, 3)), 'line 10: PosZ is missing'],
    ['swapped rows', table.with(7, table[8]).with(8, table[7]), 'line 9: the track runs backwards'],
    ['a stray row', [...table, [99, 2000, 100, -900, 1, 0, 0, 0, 0, 0, 0, 1, 0]], /line \d+: the track jumps/],
    ['no up', withCells(4, { 10: 0, 11: 0, 12: 0 }), 'line 5: UpX, UpY and UpZ give no direction'],
    ['an absurd place', withCells(4, { 2: '1e12' }), 'line 5: PosY must be within ±1000000 m'],
    [
      'forces instead',
      [
        ['time_s', 'g_vertical'],
        [0, 1],
      ],
      'a table of forces',
    ],
    ['something else', [['Dear diary']], 'neither a Camelback design nor a NoLimits 2 spline CSV'],
  ])('with %s gets one message', (_, rows, message) => {
    expect(() => open(rows)).toThrow(message);
  });
});
