// Numbers as people and spreadsheets write them.

export type DecimalMark = '.' | ',';

const PLAIN = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = {
  '.': /^[+-]?[1-9]\d{0,2}(?:[,'’\s]\d{3})+(?:\.\d*)?$/,
  ',': /^[+-]?[1-9]\d{0,2}(?:[.'’\s]\d{3})+(?:,\d*)?$/,
};

/** NaN for anything that is not a number with the given decimal mark. */
export function parseNumber(text: string, mark: DecimalMark): number {
  if (mark === '.' && PLAIN.test(text)) return Number(text);
  let digits = text.trim().replace('−', '-');
  if (GROUPED[mark].test(digits)) digits = digits.replace(mark === '.' ? /[^\d.-]/g : /[^\d,-]/g, '');
  else if (mark === ',' && digits.includes('.')) return Number.NaN;
  if (mark === ',') digits = digits.replace(',', '.');
  return PLAIN.test(digits) ? Number(digits) : Number.NaN;
}

const [ZERO, NINE, MINUS] = [...'09-'].map((letter) => letter.charCodeAt(0));
/** A whole number with no more digits is exact, and so is a power of ten. Their quotient is then correctly rounded. */
const EXACT_DIGITS = 15;

/**
 * A line of nothing but short decimals, as a program writes them, several times faster than `parseNumber` reads its
 * cells. Null for any other line.
 */
export function parseBareNumbers(line: string, delimiter: string, mark: DecimalMark): number[] | null {
  const [delimiterCode, markCode] = [delimiter.charCodeAt(0), mark.charCodeAt(0)];
  const numbers: number[] = [];
  for (let index = 0; index < line.length; index++) {
    const sign = line.charCodeAt(index) === MINUS ? -1 : 1;
    if (sign < 0) index++;
    let whole = 0;
    let digits = 0;
    let divisor = 0;
    for (; index < line.length; index++) {
      const code = line.charCodeAt(index);
      if (code >= ZERO && code <= NINE) {
        whole = 10 * whole + (code - ZERO);
        divisor *= 10;
        digits++;
      } else if (code === delimiterCode) break;
      else if (code === markCode && divisor === 0) divisor = 1;
      else return null;
    }
    if (digits === 0 || digits > EXACT_DIGITS) return null;
    numbers.push((sign * whole) / (divisor || 1));
  }
  return numbers;
}

/** One number typed by hand, where a comma or a point is always the decimal mark. */
export const parseTypedNumber = (text: string): number => parseNumber(text.replace(',', '.'), '.');

/** The mark under which more of the cells are numbers. "1,234" alone counts for both, and so decides nothing. */
export function decimalMarkOf(cells: readonly string[]): DecimalMark {
  if (!cells.some((cell) => cell.includes(','))) return '.';
  const readable = (mark: DecimalMark): number => cells.filter((cell) => !Number.isNaN(parseNumber(cell, mark))).length;
  return readable(',') > readable('.') ? ',' : '.';
}
