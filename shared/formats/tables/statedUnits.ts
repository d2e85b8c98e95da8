// What a table of positions says of its unit and its up axis, other than in the names of its coordinates.
import { InputError, quoted } from '../../core';
import { type LengthUnit, lengthUnitIn } from './columnNames';
import type { Axis } from './points';
import { forEachRow, isBlank, isFiller, type Table } from './table';

/** Such as "Units: feet" or "All dimensions in mm". */
const UNITS_TITLE = /\b(?:units?|dimensions|coordinates|lengths)\b\W*(?:are\W+)?(?:in\s+)?(\p{L}+)(?![\p{L}/])/giu;
/** Whatever follows this is meant as a unit. */
const UNITS_LABEL = /\bunits?\s*[:=]\W*(\p{L}+)/iu;
/** Such as "z is up", "Z-up" or "Up axis: Z". */
const UP_TITLE = /\b([xyz])(?:[ -]axis)?(?: is |[ -]| ?= ?)up\b|\bup(?:[ _-]?axis)? ?(?:[:=]|is) ?\+?([xyz])\b/i;
const UNITS_COLUMN = /^(?:length[ _]?)?units?$/i;

export interface StatedUnit {
  unit: LengthUnit | null;
  /** What is given as the unit, if it is none that is known. */
  unknown: string | null;
}

const unitCalled = (word = ''): LengthUnit | null => lengthUnitIn(`(${word})`);

function titlesOf({ above, delimiter, names }: Table): string[] {
  const isHeader = (cells: string[]): boolean => cells.length > 2 && cells.every((cell) => names.includes(cell.trim()));
  return above.filter((cells) => !isHeader(cells)).map((cells) => cells.join(delimiter).slice(0, 200));
}

/** The word in a column of units, which must hold for every row. */
function wordInColumn(table: Table): string | undefined {
  const [first = []] = table.sample;
  const column = table.names.findIndex((name, at) =>
    name ? UNITS_COLUMN.test(name) : /^\s*\p{L}+\s*$/u.test(first[at] ?? '') && unitCalled(first[at]),
  );
  const word = first[column]?.trim();
  if (!word || !/\p{L}/u.test(word)) return undefined;
  forEachRow(table, (cells, line) => {
    const cell = cells[column]?.trim();
    if (cell === word || isBlank(cell) || cell === table.names[column] || isFiller(cells)) return;
    if (unitCalled(cell) !== unitCalled(word))
      throw new InputError(`line ${line}: the unit changes from ${quoted(word)} to ${quoted(cell)}`);
  });
  return word;
}

export function statedUnitOf(table: Table): StatedUnit {
  const titles = titlesOf(table);
  const inColumn = wordInColumn(table);
  const inTitles = titles.flatMap((title) => [...title.matchAll(UNITS_TITLE)].map(([, word]) => word));
  const unit = table.cellUnit ?? [inColumn, ...inTitles].map(unitCalled).find(Boolean) ?? null;
  const labelled = inColumn ?? titles.map((title) => UNITS_LABEL.exec(title)?.[1]).find(Boolean);
  return { unit, unknown: unit ? null : (labelled ?? null) };
}

export function statedUpAxisOf(table: Table): Axis | null {
  const [, before, after] = UP_TITLE.exec(titlesOf(table).join('\n')) ?? [];
  return ((before ?? after)?.toLowerCase() as Axis | undefined) ?? null;
}
