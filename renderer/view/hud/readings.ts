import type { RideView } from '../../../shared/analysis';
import type { Design } from '../../../shared/design';
import { labelOfId, sectionsOf } from '../../../shared/design';
import { STEP_S } from '../../../shared/dynamics';
import { Frame, frameAt, sectionAt } from '../../../shared/geometry';
import { groundOf } from '../../../shared/site';
import { nearestAt, sampleAt } from '../../state/results/sampling';

export interface Readings {
  sectionName: string;
  speedMps: number;
  /** Of the rails under the row, above the ground or the water there. */
  heightM: number;
  intensity: number;
  /** So far. */
  airtimeS: number;
  isAirborne: boolean;
}

const rails = new Frame();

export function readingsAt(view: RideView, design: Design, timeS: number): Readings {
  const distanceM = nearestAt(view.rowDistanceM, timeS);
  const { id } = sectionAt(view.sections, distanceM);
  const airtimeS = nearestAt(view.airtimeS, timeS);
  const { x, y, z } = frameAt(view.bones, distanceM, rails).position;
  return {
    sectionName: labelOfId(sectionsOf(design), id) ?? '',
    speedMps: Math.abs(sampleAt(view.channels.speed, timeS)),
    heightM: y - groundOf(design.site.terrain).topAt(x, z),
    intensity: sampleAt(view.channels.intensity, timeS),
    airtimeS,
    isAirborne: airtimeS > nearestAt(view.airtimeS, timeS - STEP_S),
  };
}
