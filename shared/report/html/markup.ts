// Markup in which text stays text: whatever goes into a template is escaped, unless it is markup itself.
import type { ShownColumn } from '../shown/shownColumns';

export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | null | undefined | Content[];

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (content === false || content === null || content === undefined) return '';
  return String(content).replace(/[&<>"']/g, (character) => ESCAPES[character]);
}

export function html(literals: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(literals.map((literal, index) => literal + sourceOf(contents[index])).join(''));
}

export type TableColumn<Row> = ShownColumn<Row, Content>;

export function table<Row>(rows: readonly Row[], columns: TableColumn<Row>[]): Markup {
  const classOf = ({ isText }: TableColumn<Row>): string => (isText ? 'text' : 'figure');
  const headings = columns.map(
    (column) =>
      html`<th class="${classOf(column)}">${column.heading}${column.unit && html`<small>${column.unit}</small>`}</th>`,
  );
  const cellOf = (column: TableColumn<Row>, row: Row, index: number): Markup => {
    const detail = column.detail && html`<small>${column.detail(row)}</small>`;
    return html`<td class="${classOf(column)}">${column.cell(row, index)}${detail}</td>`;
  };
  const body = rows.map((row, index) => html`<tr>${columns.map((column) => cellOf(column, row, index))}</tr>\n`);
  return html`<table><thead><tr>${headings}</tr></thead><tbody>${body}</tbody></table>`;
}

/** A part of the report that is kept on one page if it fits. */
export function section(title: string, ...contents: Content[]): Markup {
  return html`<section><h2>${title}</h2>${contents}</section>\n`;
}

export const note = (text: Content): Markup => html`<p class="note">${text}</p>`;

export function tiles(figures: Record<string, Content>): Markup {
  const items = Object.entries(figures).map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`);
  return html`<dl class="tiles">${items}</dl>`;
}
