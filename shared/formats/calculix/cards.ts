// The lines of a CalculiX input file, and the numbers by which it knows the frame's nodes.
import { printable } from '../../core';
import type { CoasterFrame } from '../../structure';

/** Its first line, by which an earlier export is known. */
export const CALCULIX_TITLE = '** Camelback frame for CalculiX';

const MAX_COMMENT_LENGTH = 120;

export const comment = (text: string): string => `** ${printable(text).slice(0, MAX_COMMENT_LENGTH)}`.trimEnd();

/** CalculiX reads at most 20 characters of a number. */
export function real(value: number): string {
  const rounded = Number(value.toPrecision(10));
  return Math.abs(rounded) < 1e7 ? String(rounded) : rounded.toExponential(9).replace(/0+e/, 'e');
}

export const reals = (values: Iterable<number>): string => Array.from(values, real).join(', ');

/** The ground under each footer is numbered first, so that its number is the footer's row in the table of footers. */
export const numberOfNode = ({ footerCount }: CoasterFrame, node: number): number => footerCount + node + 1;

/** Track that leads to no footer is left out. */
export const standingNodesOf = ({ framework }: CoasterFrame): Set<number> =>
  new Set(framework.elements.flatMap(({ from, to }) => [from, to]).sort((a, b) => a - b));
