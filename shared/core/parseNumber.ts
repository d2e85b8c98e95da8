// Numbers as people, phones and spreadsheets write them, in any language.

export type DecimalMark = '.' | ',';

const PLAIN = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** In thousands, or in India's lakhs. */
const GROUPED = {
  '.': /^[+-]?[1-9]\d{0,2}(?:[,'’ ]\d{2,3})*[,'’ ]\d{3}(?:\.\d*)?$/,
  ',': /^[+-]?[1-9]\d{0,2}(?:[.'’ ]\d{3})+(?:,\d*)?$/,
};
/** Swedish has ×10^, Sami ·10^ and Ukrainian a Cyrillic Е. The rest are Arabic, Kurdish and Fula. */
const EXPONENT = / ?[×·x*] ?10\^| ?× ?10(?=[-+\d])|[Ее]|[أا]س|\u{1e909}/u;
/** Nothing longer is tried as a number. */
const MAX_LENGTH = 100;

/** Unicode keeps each script's digits together, from 0 to 9. */
function latinDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** With Latin digits and signs, and without the marks that set the direction of writing. */
export function inLatinDigits(text: string, mark: DecimalMark): string {
  if (!/[^ -~]/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/[\p{Cf}٬⹁،]/gu, '')
    .replace(/(?![0-9])\p{Nd}/gu, latinDigit)
    .replace(/[−–]/g, '-')
    .replace('٫', mark);
}

/** As JavaScript would write it, if it is a number at all. Accountants put a negative in brackets, or its sign last. */
function plainOf(text: string, mark: DecimalMark): string {
  const digits = inLatinDigits(text, mark)
    .trim()
    .replace(EXPONENT, 'e')
    .replace(/^\((.*)\)$|^(.*)-$/, '-$1$2');
  if (GROUPED[mark].test(digits)) return digits.replace(mark === '.' ? /[^\d.-]/g : /[^\d,-]/g, '').replace(',', '.');
  if (mark === '.') return digits;
  return digits.includes('.') ? '' : digits.replace(',', '.');
}

/** NaN for anything that is not a number with the given decimal mark. */
export function parseNumber(text: string, mark: DecimalMark): number {
  const trimmed = text.trim();
  if (trimmed === '' || trimmed.length > MAX_LENGTH) return Number.NaN;
  // Nearly every cell is a plain decimal. `Number` also reads hexadecimal, but never as a fraction.
  if (mark === '.' || !trimmed.includes('.')) {
    const dotted = mark === '.' ? trimmed : trimmed.replace(',', '.');
    const value = Number(dotted);
    if (Math.abs(value % 1) > 0 || PLAIN.test(dotted)) return value;
  }
  const plain = plainOf(trimmed, mark);
  return PLAIN.test(plain) ? Number(plain) : Number.NaN;
}

/** How many places after the decimal mark a number is written to. */
export function decimalsOf(text: string, mark: DecimalMark): number {
  const [digits, exponent = 0] = plainOf(text, mark).toLowerCase().split('e');
  return (digits.split('.')[1]?.length ?? 0) - Number(exponent);
}

/** One number typed by hand, where a comma or a point is always the decimal mark. */
export const parseTypedNumber = (text: string): number => parseNumber(text.replace(',', '.'), '.');

/** The mark under which more of the cells are numbers. Null if none decides it: "1,234" is a number under both. */
export function decimalMarkOf(cells: readonly string[]): DecimalMark | null {
  const marked = cells.filter((cell) => /[.,]/.test(cell));
  if (!marked.some((cell) => cell.includes(','))) return marked.length > 0 ? '.' : null;
  const [points, commas] = (['.', ','] as const).map(
    (mark) => marked.filter((cell) => !Number.isNaN(parseNumber(cell, mark))).length,
  );
  return points === commas ? null : points > commas ? '.' : ',';
}
