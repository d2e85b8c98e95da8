import type { RideView } from '../../../shared/analysis/views/views';
import type { Design } from '../../../shared/design/design';
import { sectionsOf } from '../../../shared/design/edits';
import { labelOfId } from '../../../shared/design/sectionLabels';
import { STEP_S } from '../../../shared/dynamics/train/clock';
import { frameAt } from '../../../shared/geometry/bones';
import { Frame } from '../../../shared/geometry/frame';
import { sectionAt } from '../../../shared/geometry/sectionAt';
import { groundOf } from '../../../shared/site/ground';
import { nearestAt, sampleAt } from '../sampling';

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
