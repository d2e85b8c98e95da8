// Where the station comes in the list of sections.
import { isStation } from '../../dynamics';
import type { Section } from './design';
import { lineTo } from './lines';

export const hasStation = ({ devices }: Pick<Section, 'devices'>): boolean => devices.some(isStation);

/** Whether riders board in the section at `index`: it has a station, and no other leads to it. */
export function isBoardingStation(sections: readonly Section[], index: number): boolean {
  const line = [...lineTo(sections, index), index].map((at) => hasStation(sections[at]));
  return line.includes(true) && line.slice(line.indexOf(true)).every(Boolean);
}

/** Whether an edit may have changed the track before a station. */
export function mayMoveStation(before: readonly Section[], edited: readonly Section[]): boolean {
  const index = before.findIndex(hasStation);
  if (index < 0 || edited.length === 0) return before.length > 0 && edited.length === 0;
  return edited[index]?.id !== before[index].id || before.slice(0, index).some((section, at) => section !== edited[at]);
}
