// What lies before and after a section along the rails, which across a junction is not what is next to it in the list.
import { isJunction } from './branches';
import type { Section } from './design';

/** The indices of the sections that lead to the one at `index`. A branch on the way gives only its switch and end. */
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

/** The section that takes the pin which holds the one at `index`: itself, or the junction that it starts from. */
export function pinHolderOf(sections: readonly Section[], index: number): number {
  if (index > 0 && sections[index].kind === 'branchEnd')
    return pinHolderOf(sections, Math.max(0, switchOver(sections, index)));
  return followsJunction(sections, index) ? pinHolderOf(sections, index - 1) : index;
}

/**
 * What the section at `index` could bend to meet: the next pin, or the end of the list. −1 if a junction comes first,
 * since slack cannot bend across one.
 */
export function pinAfter(sections: readonly Section[], index: number): number {
  for (let at = index; at < sections.length; at++) {
    if (at > index && isHeldByPin(sections, at)) return at;
    if (isJunction(sections[at])) return -1;
  }
  return sections.length;
}

/** The connector by which a branch comes back in. */
export const isRejoin = (sections: readonly Section[], index: number): boolean =>
  sections[index].kind === 'connector' && sections[index + 1]?.kind === 'branchEnd';
