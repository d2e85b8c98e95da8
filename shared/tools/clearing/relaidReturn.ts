// Clears a clash on the return by finding another way home, which leaves the rest of the ride as it is.

import type { Finding, Obstacle } from '../../analysis';
import { quoted, unlessRefused } from '../../core';
import { type Design, labelOf, sectionsOf } from '../../design';
import { closeCircuit } from '../circuit/closeCircuit';
import type { Change } from './change';

/** Null unless a closing connector is on one side of the clash, and Close circuit may replace it. */
export function relaidReturn(design: Design, clash: Finding): Change | null {
  const sections = sectionsOf(design);
  const last = sections[sections.length - 1];
  const label = labelOf(sections, last);
  const obstacle: Obstacle | undefined = Reflect.get(clash.values, 'obstacle');
  const isInTheWay = (obstacle?.kind === 'track' || obstacle?.kind === 'inSweep') && obstacle.name === label;
  if (last.kind !== 'connector' || (clash.sectionId !== last.id && !isInTheWay)) return null;
  const closure = unlessRefused(() => closeCircuit(design));
  if (!closure) return null;
  const text = `Lays ${quoted(label)} again by another way, with new brakes, as Close circuit does.`;
  return { design: closure.design, changes: [], notes: [{ sectionId: last.id, text }] };
}
