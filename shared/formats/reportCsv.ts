import Papa from 'papaparse';
import type { Report } from '../analysis/report';
import { STEP_S } from '../ride/clock';
import { sectionAt } from '../track/sectionAt';

/** A spreadsheet would run a cell that starts like this as a formula. */
const FORMULA_START = /^\s*[=+\-@\t\r]/;

/** Always with a decimal point, and never as "-0.000". */
function fixed(values: ArrayLike<number>, decimals: number): (step: number) => string {
  const zero = (0).toFixed(decimals);
  const negativeZero = `-${zero}`;
  return (step) => {
    const text = values[step].toFixed(decimals);
    return text === negativeZero ? zero : text;
  };
}

function textCell(text: string): string {
  return Papa.unparse([[text.replace(/[\r\n]+/g, ' ')]], { escapeFormulae: FORMULA_START, quotes: /[;\t]/.test(text) });
}

/** One row for each step of the ride. Scripts rely on these names: add columns, but never rename one. */
export function writeReportCsv({ run, trace, forces, filtered, intensity, track }: Report): string {
  const names = new Map(track.sections.map((built) => [built, textCell(built.section.name)]));
  const columns: Record<string, (step: number) => string | undefined> = {
    time_s: (step) => (step * STEP_S).toFixed(5),
    distance_m: fixed(trace.distanceM, 4),
    speed_mps: fixed(run.speedMps, 4),
    x_m: fixed(trace.xM, 4),
    y_m: fixed(trace.yM, 4),
    z_m: fixed(trace.zM, 4),
    g_vertical: fixed(forces.vertical, 4),
    g_lateral: fixed(forces.lateral, 4),
    g_longitudinal: fixed(forces.longitudinal, 4),
    roll_rate_dps: fixed(trace.rollRateDps, 2),
    intensity: fixed(intensity, 3),
    section: (step) => names.get(sectionAt(track.sections, trace.distanceM[step])),
    g_vertical_filtered: fixed(filtered.vertical, 4),
    g_lateral_filtered: fixed(filtered.lateral, 4),
    g_longitudinal_filtered: fixed(filtered.longitudinal, 4),
  };
  const cells = Object.values(columns);
  const rows = Array.from(run.frontM, (_, step) => cells.map((cell) => cell(step)).join(','));
  return `${[Object.keys(columns).join(','), ...rows].join('\n')}\n`;
}
