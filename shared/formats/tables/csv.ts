// The one encoder for tables in text.
import Papa from 'papaparse';

/** `semicolon` is what spreadsheets expect where the decimal mark is a comma. */
export const CSV_DIALECTS = {
  comma: { delimiter: ',', decimalMark: '.' },
  semicolon: { delimiter: ';', decimalMark: ',' },
};

export type CsvDialect = keyof typeof CSV_DIALECTS;

/** A spreadsheet would run a cell that starts like this as a formula. */
const FORMULA_START = /^\s*[=+\-@\t\r]/;

/** A null number is an empty cell. */
export type Column<Row> =
  { decimals: number; number: (row: Row) => number | null | undefined } | { text: (row: Row) => string };

export type Columns<Row> = Record<string, Column<Row>>;

export const numbers = <Row>(decimals: number, number: (row: Row) => number | null | undefined): Column<Row> => ({
  decimals,
  number,
});

/** Whatever the locale, and never as "-0.000". */
export function fixed(value: number, decimals: number): string {
  const text = value.toFixed(decimals);
  return value < 0 && Number(text) === 0 ? text.slice(1) : text;
}

/** Text that holds any delimiter is quoted, in case the file is opened as the other dialect. */
function textCell(text: string): string {
  return Papa.unparse([[text.replace(/[\r\n]+/g, ' ')]], { escapeFormulae: FORMULA_START, quotes: /[;\t]/.test(text) });
}

function cellWriter<Row>(column: Column<Row>, decimalMark: string): (row: Row) => string {
  if ('number' in column) {
    return (row) => {
      const value = column.number(row) ?? null;
      return value === null ? '' : fixed(value, column.decimals).replace('.', decimalMark);
    };
  }
  // A section's name is repeated on hundreds of rows in turn.
  let last = { text: '', cell: '' };
  return (row) => {
    const text = column.text(row);
    if (text !== last.text) last = { text, cell: textCell(text) };
    return last.cell;
  };
}

export function csvHeader<Row>(columns: Columns<Row>, dialect: CsvDialect): string {
  return `${Object.keys(columns).join(CSV_DIALECTS[dialect].delimiter)}\n`;
}

export function csvRows<Row>(columns: Columns<Row>, rows: Iterable<Row>, dialect: CsvDialect): string {
  const { delimiter, decimalMark } = CSV_DIALECTS[dialect];
  const writers = Object.values(columns).map((column) => cellWriter(column, decimalMark));
  return Array.from(rows, (row) => `${writers.map((write) => write(row)).join(delimiter)}\n`).join('');
}

export function writeCsv<Row>(columns: Columns<Row>, rows: Iterable<Row>, dialect: CsvDialect): string {
  return csvHeader(columns, dialect) + csvRows(columns, rows, dialect);
}

/** A table by column, for a program to read. An empty number cell is NaN. */
export type ColumnValues = Record<string, Float64Array | string[]>;

export function columnValuesOf<Row>(columns: Columns<Row>, rows: readonly Row[]): ColumnValues {
  const valuesOf = (column: Column<Row>): ColumnValues[string] =>
    'number' in column ? Float64Array.from(rows, (row) => column.number(row) ?? Number.NaN) : rows.map(column.text);
  return Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, valuesOf(column)]));
}
