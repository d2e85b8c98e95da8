import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { writeReportCsv } from '../../../shared/report/reportCsv';
import { designOf, POINT_MASS, ride, section } from '../../support/designs';

const COLUMNS =
  'time_s,distance_m,speed_mps,x_m,y_m,z_m,g_vertical,g_lateral,g_longitudinal,roll_rate_dps,intensity,section';

function csvFor(name) {
  const design = designOf([section('straight', { name, lengthM: 20.1 })], { train: POINT_MASS });
  return writeReportCsv(ride(design, { speedMps: 10 }));
}

const rowsOf = (csv) => Papa.parse(csv, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;

describe('the g-force report', () => {
  it('has the promised columns, and a row for each 1/60 s from time 0', () => {
    const csv = csvFor('Run');
    const rows = rowsOf(csv);
    expect(csv.startsWith(`${COLUMNS},`)).toBe(true);
    expect(csv).not.toContain('-0.0000');
    expect(rows).toHaveLength(121);
    expect(rows[0].time_s).toBe(0);
    expect(rows[60]).toMatchObject({ time_s: 1, distance_m: 10, speed_mps: 10, x_m: 0, y_m: 3, z_m: -10 });
    expect(rows[60]).toMatchObject({ g_vertical: 1, g_lateral: 0, g_longitudinal: 0, section: 'Run' });
  });

  it.each(['=1+1', '+1+1', '-1+1', '@SUM(A1)', ' =1+1'])('keeps the name %j from running as a formula', (name) => {
    expect(rowsOf(csvFor(name))[0].section).toBe(`'${name}`);
  });

  it.each(['Up, over', 'The "big" one', 'a;b', 'Größe'])('keeps the name %j in one cell', (name) => {
    expect(rowsOf(csvFor(name))[0]).toMatchObject({ section: name, g_vertical_filtered: 1 });
  });
});

it('the filtered forces in the CSV keep time with the raw ones, as on the charts', () => {
  const design = designOf([section('straight'), section('hill', { heightM: 12 }), section('straight')], {
    train: POINT_MASS,
  });
  const rows = rowsOf(writeReportCsv(ride(design, { speedMps: 22 })));
  const gapAt = (shift) =>
    Math.hypot(
      ...rows.slice(10, -10).map((row, index) => row.g_vertical - rows[index + 10 + shift].g_vertical_filtered),
    );
  const shifts = [-5, -2, -1, 0, 1, 2, 5];
  expect(shifts.toSorted((a, b) => gapAt(a) - gapAt(b))[0]).toBe(0);
});
