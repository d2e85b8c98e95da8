import { describe, expect, it } from 'vitest';
import { findHeader, readNumberRows, splitLines } from '../../../shared/formats/table';
import { decodeText } from '../../../shared/formats/text';

const NAMES = ['PosX', 'PosY'];
const PLAIN = 'No.,PosX,PosY\n1,1.5,-2.25\n2,1234.5,0.001\n';
const VALUES = [
  [1.5, -2.25],
  [1234.5, 0.001],
];

function read(content) {
  const lines = splitLines(decodeText(Buffer.from(content)));
  return readNumberRows(lines, findHeader(lines, NAMES), NAMES).map(({ values }) => values);
}

describe('the table decoder', () => {
  it.each(
    Object.entries({
      'plain text': PLAIN,
      'a byte order mark': `\uFEFF${PLAIN}`,
      'UTF-16, little end first': Buffer.from(`\uFEFF${PLAIN}`, 'utf16le'),
      'UTF-16, big end first': Buffer.from(`\uFEFF${PLAIN}`, 'utf16le').swap16(),
      CRLF: PLAIN.replaceAll('\n', '\r\n'),
      'bare CR': PLAIN.replaceAll('\n', '\r'),
      'no last line break': PLAIN.trimEnd(),
      tabs: PLAIN.replaceAll(',', '\t'),
      semicolons: PLAIN.replaceAll(',', ';'),
      'decimal commas': PLAIN.replaceAll(',', ';').replaceAll('.', ','),
      'quoted decimal commas': 'PosX,PosY\n"1,5","-2,25"\n"1234,5","0,001"',
      'grouped thousands': 'PosX;PosY\n1,5;-2,25\n1.234,5;0,001',
      'exponents and a typographic minus': 'PosX,PosY\n1.5E+00,−2.25\n1.2345e3,1E-3',
      'another letter case': PLAIN.toUpperCase(),
      'spaces and units': 'Pos X (m), pos_y\n 1.5 , -2.25\n1234.5, .001',
      'other columns, in another order': 'PosY,Note,PosX\n-2.25,"a, b",1.5\n0.001,,1234.5',
      'title rows': `My coaster\nExported, with care\n\n${PLAIN}`,
      'empty rows': PLAIN.replaceAll('\n', '\n\n,,\n'),
      'a repeated header': PLAIN.replace('\n2', '\nNo.,PosX,PosY\n2'),
      comments: `${PLAIN}# the end\n`,
    }),
  )('reads %s', (_, content) => {
    expect(read(content)).toEqual(VALUES);
  });

  it.each([
    ['PosX,PosY\n1,2\n3,abc', 'line 3: PosY is “abc”, which is not a number'],
    ['Title\n\nPosX,PosY\n1,2\n3', 'line 5: PosY is missing'],
    ['PosX,PosY\n1,NaN', 'line 2: PosY is “NaN”'],
    ['PosX,PosY\n1,1e999', 'line 2: PosY is “1e999”'],
    ['PosX,PosY\n1,5,2,25', 'line 2: the row has 4 cells but the header has 2'],
    ['PosX,Height\n1,2', 'line 1: the header has no PosY column'],
    ['PosX,PosY (ft)\n1,2', 'line 1: the header has no PosY column'],
    ['PosX,PosY,PosY\n1,2,3', 'line 1: the header has two PosY columns'],
    [' \n', 'the file is empty'],
    ['PK\u0003\u0004\0\0', 'not UTF-8 text'],
  ])('names the line and the cause for %j', (content, message) => {
    expect(() => read(content)).toThrow(message);
  });
});
