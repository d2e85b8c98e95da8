// What lies before and after a section along the rails, which across a junction is not what is next to it in the list.
import { isJunction } from './branches';
import type { Section } from './design';

/** The indices of the sections that lead to the one at `index`. Of a branch on the way, only its switch and end count. */
export function lineTo(sections: readonly Section[], index: number): number[] {
  const line: number[] = [];
  const switches: number[] = [];
  for (const [at, { kind }] of sections.slice(0, index).entries()) {
    if (kind === 'branchEnd') line.length = switches.pop() ?? line.length;
    line.push(at);
    if (kind === 'switch') switches.push(line.length);
  }
  return line;
}

/** The index of the switch on whose branch the section at `index` lies, or which it ends. −1 on the main line. */
export function switchOver(sections: readonly Section[], index: number): number {
  const open: number[] = [];
  for (const [at, { kind }] of sections.slice(0, index).entries()) {
    if (kind === 'switch') open.push(at);
    if (kind === 'branchEnd') open.pop();
  }
  return open.at(-1) ?? -1;
}

export const followsJunction = (sections: readonly Section[], index: number): boolean =>
  index > 0 && isJunction(sections[index - 1]);

/** Nothing can bend between a junction and the section just after it, so a pin there keeps only its speeds. */
export const isHeldByPin = (sections: readonly Section[], index: number): boolean =>
  Boolean(sections[index]?.pin) && sections[index].kind !== 'branchEnd' && !followsJunction(sections, index);
