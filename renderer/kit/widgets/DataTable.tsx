import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import type { ShownColumn } from '../../../shared/report';
import './dataTable.css';

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  columns: ShownColumn<Row, ReactNode>[];
  /** With this, a row can be clicked, and its first cell is a button for the keyboard. */
  onPick?(row: Row, event: MouseEvent): void;
  rowProps?(row: Row): ComponentProps<'tr'>;
}

export function DataTable<Row>({ label, rows, columns, onPick, rowProps }: Props<Row>): ReactNode {
  const [first, ...others] = columns;
  const cellsOf = (row: Row, index: number): ReactNode => (
    <>
      <th scope="row">
        {onPick ? <button type="button">{first.cell(row, index)}</button> : first.cell(row, index)}
        {first.detail && <small>{first.detail(row)}</small>}
      </th>
      {others.map(({ heading, cell }) => (
        <td key={heading}>{cell(row, index)}</td>
      ))}
    </>
  );
  return (
    <table className="data-table" aria-label={label} data-pickable={onPick !== undefined}>
      <thead>
        <tr>
          {columns.map(({ heading, unit }) => (
            <th key={heading} scope="col">
              {heading}
              {unit && <small>{unit}</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: rows hold no state, and are never reordered
          <tr key={index} onClick={(event) => onPick?.(row, event)} {...rowProps?.(row)}>
            {cellsOf(row, index)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
