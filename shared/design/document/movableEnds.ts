// Which sections may change, so that the end of one can be put somewhere else.
import { isJunction } from './branches';
import type { Section } from './design';
import { isHeldByPin, lineTo } from './lines';
import { hasStation } from './stations';

/**
 * The section at `index` and those before it, nearest first, back to the station, a pin, a connector or a junction.
 * There are none if its end is held: by the station that it leads to, by a pin, or by closing the circuit.
 */
export function sectionsGivingWay(sections: readonly Section[], index: number): Section[] {
  const isClosing = index === sections.length - 1 && sections[index].isSlack;
  const leadsToStation = lineTo(sections, Math.max(0, sections.findIndex(hasStation))).includes(index);
  if (leadsToStation || isHeldByPin(sections, index + 1) || isClosing) return [];
  const giving: Section[] = [];
  for (const section of sections.slice(0, index + 1).reverse()) {
    if (hasStation(section) || section.kind === 'connector' || isJunction(section)) break;
    giving.push(section);
    if (section.pin) break;
  }
  return giving;
}
