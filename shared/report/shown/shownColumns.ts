// Tables for people to read. Each is declared once, for the app and for the HTML report.

import type { ShownUnit, Units } from '../../core';
import type { Axis } from '../../dynamics';

export const AXIS_LABELS: Record<Axis, string> = {
  vertical: 'Vertical',
  lateral: 'Lateral',
  longitudinal: 'Longitudinal',
};

export const NO_VALUE = '–';

export interface ShownColumn<Row, Cell = string> {
  heading: string;
  unit?: string;
  /** Text is set to the left, and figures to the right. */
  isText?: boolean;
  cell(row: Row, index: number): Cell;
  /** A fainter second line. */
  detail?(row: Row): string;
}

export function textColumn<Row>(heading: string, cell: ShownColumn<Row>['cell']): ShownColumn<Row> {
  return { heading, cell, isText: true };
}

type FigureColumn<Row> = (
  heading: string,
  unit: ShownUnit,
  decimals: number,
  figureOf: (row: Row) => number | null | undefined,
) => ShownColumn<Row>;

/** Makes columns that show SI values in the given units. */
export function figuresIn<Row>(units: Units): FigureColumn<Row> {
  return (heading, unit, decimals, figureOf) => ({
    heading,
    unit: units.of(unit).symbol,
    cell(row) {
      const value = figureOf(row) ?? null;
      return value === null ? NO_VALUE : units.number(value, unit, decimals);
    },
  });
}
