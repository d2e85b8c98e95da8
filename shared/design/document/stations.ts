// Where the station comes in the list of sections.
import { isStation } from '../../dynamics';
import type { Section } from './design';

export const hasStation = ({ devices }: Pick<Section, 'devices'>): boolean => devices.some(isStation);

/** Whether an edit may have changed the track before a station. */
export function mayMoveStation(before: readonly Section[], edited: readonly Section[]): boolean {
  const index = before.findIndex(hasStation);
  if (index < 0 || edited.length === 0) return before.length > 0 && edited.length === 0;
  return edited[index]?.id !== before[index].id || before.slice(0, index).some((section, at) => section !== edited[at]);
}
