// The plain cures for a train that cannot keep to its route. The finding says how large each has to be.

import type { Finding } from '../../analysis';
import { clamp, roundTo, roundUp } from '../../core';
import { type Design, sectionsOf } from '../../design';
import { climbFromSpeed } from '../../dynamics';
import type { Change } from '../clearing/change';
import { changesIn, parametersOf, withValues } from '../solve/parameters';

/** The finding is for the worst case of the review, so the least of these is usually enough. */
const MARGINS = [1, 2, 4];
/** One margin of each. */
const SPARE = { switchS: 0.5, carriageM: 2, spikeM: 3 };

interface Cure {
  key: string;
  valueFor(present: number, margin: number): number;
}

function cureOf({ rule, value, limit, values }: Finding): Cure | null {
  if (rule === 'late-switch')
    return { key: 'moveS', valueFor: (moveS, margin) => -roundUp(value + margin * SPARE.switchS - moveS, 0.5) };
  const cause: unknown = rule === 'off-route' && Reflect.get(values, 'cause');
  if (cause === 'short-carriage')
    return { key: 'lengthM', valueFor: (_, margin) => Math.ceil(limit + margin * SPARE.carriageM) };
  if (cause !== 'buffer') return null;
  // The train's middle has yet to climb as far as its speed would take it.
  return {
    key: 'heightM',
    valueFor: (heightM, margin) => Math.ceil(heightM + climbFromSpeed(value) + margin * SPARE.spikeM),
  };
}

/** A faster switch, longer moving track or a higher spike, from the least change up. Empty for any other finding. */
export function routeCures(design: Design, finding: Finding): Change[] {
  const cure = cureOf(finding);
  const section = sectionsOf(design).find(({ id }) => id === finding.sectionId);
  const parameter = section && parametersOf(section).find(({ key }) => key === cure?.key);
  if (!cure || !parameter) return [];
  const { start, min, max } = parameter;
  const values = new Set(MARGINS.map((margin) => roundTo(clamp(cure.valueFor(start, margin), min, max), 1)));
  return [...values].map((value) => {
    const changed = withValues(design, [parameter], [value]);
    return { design: changed, changes: changesIn(changed, [parameter]), notes: [] };
  });
}
