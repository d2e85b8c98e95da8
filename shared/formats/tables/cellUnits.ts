// Cells that carry their unit, such as "13.12 ft".
import { LENGTH_SPELLINGS, type LengthUnit, lengthUnitIn } from './columnNames';

/** After a digit, and before the end of the cell or the next number. */
const SUFFIX = new RegExp(`(?<=\\d) ?(${LENGTH_SPELLINGS})(?= ?(?:[,;|\\t"]|$)| {1,40}[-+.\\d])`, 'gim');

const unitCalled = (word: string): LengthUnit | null => lengthUnitIn(`(${word.toLowerCase()})`);

/** The one unit that follows two or more numbers on most lines. */
export function cellUnitIn(head: string): LengthUnit | null {
  const lines = head.split('\n').filter((line) => /\d/.test(line));
  const suffixed = lines
    .map((line) => [...line.matchAll(SUFFIX)].map(([, word]) => word))
    .filter((words) => words.length >= 2);
  const units = new Set([...new Set(suffixed.flat())].map(unitCalled));
  return suffixed.length > lines.length / 2 && units.size === 1 ? [...units][0] : null;
}

/** A cell in any other unit is left as it is, to be refused by its line. */
export function withoutCellUnit(text: string, unit: LengthUnit): string {
  return text.replace(SUFFIX, (suffix, word) => (word === unit || unitCalled(word) === unit ? '' : suffix));
}
