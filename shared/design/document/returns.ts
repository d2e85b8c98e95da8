// The return: the sections at the end that close a circuit.
import type { Section } from './design';

/** Where the return starts, or the number of sections if there is none. */
export function returnIndex(sections: readonly Section[]): number {
  const end = sections.at(-1)?.kind === 'connector' ? sections.length - 1 : sections.length;
  return sections.slice(0, end).findLastIndex(({ isReturn }) => !isReturn) + 1;
}
