// The engine rounds a finding's figures in metric. To convert those would round them twice.
import type { Fault, Finding } from '../analysis/finding';
import { KMH_PER_MPS } from '../units';
import type { Units } from './shownUnits';

/** A quoted name is matched too, so that it is left alone. */
const FIGURE = /“[^”]*”|(\d+(?:\.\d+)?) (m|km\/h)\b/g;

/** The figure that was rounded to these digits, if it is among them. */
function unrounded(digits: string, figures: number[]): number | undefined {
  const halfStep = 0.5 / 10 ** (digits.split('.')[1]?.length ?? 0);
  const errorOf = (figure: number): number => Math.abs(figure - Number(digits));
  const candidates = figures.map(Math.abs).filter((figure) => errorOf(figure) <= halfStep);
  return candidates.sort((a, b) => errorOf(a) - errorOf(b)).at(0);
}

/** Its message in the shown units, with figures that agree with its headline, its place and its marker. */
export function sentenceOf(finding: Fault & Partial<Finding>, units: Units): string {
  const { message, value, limit, unit, distanceM, shortfall } = finding;
  if (units.restate(message) === message) return message;
  const lengthsM = unit === 'm' ? [value, limit] : [];
  const speedsMps = unit === 'm/s' ? [value, limit] : [];
  if (distanceM !== undefined) lengthsM.push(distanceM);
  if (shortfall) speedsMps.push(shortfall.speedMps);
  const speedsKmh = speedsMps.map((speedMps) => speedMps * KMH_PER_MPS);

  return message.replace(FIGURE, (whole, digits?: string, symbol?: string) => {
    if (digits === undefined) return whole;
    const exact = unrounded(digits, symbol === 'm' ? lengthsM : speedsKmh);
    if (exact === undefined) return units.restate(whole);
    if (symbol !== 'm') return units.format(exact / KMH_PER_MPS, 'm/s');
    if (!digits.includes('.')) return units.format(exact, 'm');
    // As in the headline, a length under a metre has a second decimal.
    return units.format(exact, 'm', exact < 1 ? 2 : 1);
  });
}
