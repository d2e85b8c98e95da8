// A table's rows where each must be all numbers, as in a track. The first that is not is refused, with its line number.
import { InputError, parseNumber, quoted } from '../../core';
import { foldName } from './columnNames';
import { forEachRow, headerFault, isBlank, isFiller, parseValue, type Table, widthOf } from './table';

/** The label of a row that a spreadsheet works out from the others. */
const TOTALS = /^\s*(?:(?:grand |sub)?totals?|sum|mean|average|avg|max(?:imum)?|min(?:imum)?|count)\W*$/i;

export interface WantedColumn {
  /** From 0. */
  column: number;
  /** For messages. */
  label: string;
  isTime?: boolean;
}

/** The one column whose name passes the test. */
export function onlyColumn(table: Table, label: string, isNamed: (name: string) => boolean): WantedColumn {
  const column = table.names.findIndex(isNamed);
  if (column < 0) throw headerFault(table, `has no ${label} column`);
  if (table.names.findLastIndex(isNamed) !== column) throw headerFault(table, `has two ${label} columns`);
  return { column, label };
}

function repeatsHeader({ above }: Table, cells: string[]): boolean {
  const keyOf = (row: string[]): string => foldName(row.join());
  const key = keyOf(cells);
  return above.slice(-2).some((row) => keyOf(row) === key && /\p{L}/u.test(key));
}

/**
 * Empty rows, comments, totals and repeats of the header are passed over. `onFault` is given a row that lacks a number, in
 * place of its being refused. The same `values` are filled again for each row.
 */
export function forEachNumberRow(
  table: Table,
  wanted: readonly WantedColumn[],
  visit: (values: Float64Array, line: number) => void,
  onFault?: (fault: InputError, cells: string[], line: number) => void,
): void {
  const { mark, width, headerLine } = table;
  const values = new Float64Array(wanted.length);
  let count = 0;
  forEachRow(table, (cells, line) => {
    if (!onFault && wanted[0].column > 0 && TOTALS.test(cells[0])) return;
    let isSound = true;
    for (let at = 0; at < wanted.length; at++) {
      const cell = cells[wanted[at].column] ?? '';
      values[at] = wanted[at].isTime ? parseValue(cell, mark) : parseNumber(cell, mark);
      isSound &&= Number.isFinite(values[at]);
    }
    if (isSound && (wanted[0].column === 0 || !isFiller(cells))) {
      if (cells.length > width && widthOf(cells) > width) {
        const others = headerLine === null ? 'the others have' : 'the header has';
        throw new InputError(`line ${line}: the row has ${widthOf(cells)} cells but ${others} ${width}`);
      }
      count++;
      return visit(values, line);
    }
    if (isFiller(cells) || repeatsHeader(table, cells)) return;
    const { column, label } = wanted[values.findIndex((value) => !Number.isFinite(value))];
    const cause = isBlank(cells[column]) ? 'is missing' : `is ${quoted(cells[column].trim())}, which is not a number`;
    const fault = new InputError(`line ${line}: ${label} ${cause}`);
    if (!onFault) throw fault;
    onFault(fault, cells, line);
  });
  if (count === 0 && !onFault) throw new InputError(`line ${headerLine ?? 1}: there are no rows below the header`);
}
