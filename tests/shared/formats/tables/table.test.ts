import { describe, expect, it } from 'vitest';
import { decodeText } from '../../../../shared/formats/files/text';
import { foldName } from '../../../../shared/formats/tables/columnNames';
import { forEachNumberRow, onlyColumn } from '../../../../shared/formats/tables/numberRows';
import { readTable } from '../../../../shared/formats/tables/table';

const NAMES = ['PosX', 'PosY'];
const PLAIN = 'No.,PosX,PosY\n1,1.5,-2.25\n2,1234.5,0.001\n';
const VALUES = [
  [1.5, -2.25],
  [1234.5, 0.001],
];

function read(content) {
  const table = readTable(decodeText(Buffer.from(content)));
  const wanted = NAMES.map((label) => onlyColumn(table, label, (name) => foldName(name).startsWith(foldName(label))));
  const rows = [];
  forEachNumberRow(table, wanted, (values) => rows.push([...values]));
  return rows;
}

describe('the table reader', () => {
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
      'a stray quote in a title': `"Timber Run" by Sam\n"draft\n${PLAIN}`,
      'a note of two lines': 'PosX,PosY,Note\n1.5,-2.25,"lift\n3,4"\n1234.5,0.001,',
      'mixed line breaks': PLAIN.replace('\n', '\r\n'),
      'a negative in brackets': PLAIN.replace('-2.25', '(2.25)'),
      'a row of units': PLAIN.replace('\n', '\n,m,m\n'),
      'aligned columns and decimal commas': 'PosX (m)   PosY (m)\n   1,5  -2,25\n1234,5  0,001',
      'a table in Markdown': '| PosX | PosY |\n|---|---|\n| 1.5 | -2.25 |\n| 1234.5 | 0.001 |',
      'units apart from their names': 'PosX m PosY m\n1.5 -2.25\n1234.5 0.001',
      totals: `${PLAIN}Total,1236,-2.249`,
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
    ['PosX,PosY,PosY\n1,2,3', 'line 1: the header has two PosY columns'],
    ['PosX,PosY,Note\n1,2,"two\nlines"\n3,abc,', 'line 4: PosY is “abc”'],
    ['PosX,PosY\n1,2\n"3,4\n5,6\n7,8', 'line 3: PosX is “"3,4”'],
    [`PosX,PosY\n${'1,2\n'.repeat(400)}${'"1"2\n'.repeat(50)}`, 'line 402: PosX is'],
    [`PosX,PosY\n1,2\n${'1,'.repeat(60_000)}`, 'line 3: the row is longer than the limit'],
  ])('names the line and the cause (%#)', (content, message) => {
    expect(() => read(content)).toThrow(message);
  });
});
