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

/** One number typed by hand, where a comma or a point is always the decimal mark. */
export const parseTypedNumber = (text: string): number => parseNumber(text.replace(',', '.'), '.');

/** The mark under which more of the cells are numbers. "1,234" alone counts for both, and so decides nothing. */
export function decimalMarkOf(cells: readonly string[]): DecimalMark {
  const readable = (mark: DecimalMark): number => cells.filter((cell) => !Number.isNaN(parseNumber(cell, mark))).length;
  return readable(',') > readable('.') ? ',' : '.';
}
