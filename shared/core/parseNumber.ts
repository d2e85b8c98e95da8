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

const [ZERO, NINE, MINUS, PLUS, SMALL_E, LARGE_E] = [...'09-+eE'].map((letter) => letter.charCodeAt(0));
/** A whole number with no more digits is exact, and so are these powers. Their quotient is then correctly rounded. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** The signed whole number from `start` to the end of the text, or NaN. */
function parseExponent(text: string, start: number): number {
  const first = text.charCodeAt(start);
  const from = first === MINUS || first === PLUS ? start + 1 : start;
  let size = from < text.length ? 0 : Number.NaN;
  for (let index = from; index < text.length; index++) {
    const code = text.charCodeAt(index);
    size = code >= ZERO && code <= NINE ? 10 * size + (code - ZERO) : Number.NaN;
  }
  return first === MINUS ? -size : size;
}

/** A short number as a program writes it, several times faster than `Number` reads it. NaN for any other text. */
function parseBare(text: string, markCode: number): number {
  const sign = text.charCodeAt(0) === MINUS ? -1 : 1;
  let whole = 0;
  let digits = 0;
  let markAt = -1;
  let exponent = 0;
  for (let index = sign < 0 ? 1 : 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code >= ZERO && code <= NINE) {
      whole = 10 * whole + (code - ZERO);
      digits++;
    } else if (code === markCode && markAt < 0) markAt = digits;
    else {
      exponent = code === LARGE_E || code === SMALL_E ? parseExponent(text, index + 1) : Number.NaN;
      break;
    }
  }
  const places = (markAt < 0 ? 0 : digits - markAt) - exponent;
  const isExact = digits > 0 && digits <= EXACT_DIGITS && places >= 0 && places < POWERS_OF_TEN.length;
  return isExact ? (sign * whole) / POWERS_OF_TEN[places] : Number.NaN;
}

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
  const bare = parseBare(text, mark.charCodeAt(0));
  if (!Number.isNaN(bare) || text === '') return bare;
  const trimmed = text.trim();
  if (trimmed.length > MAX_LENGTH) return Number.NaN;
  if (mark === '.' && PLAIN.test(trimmed)) return Number(trimmed);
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
