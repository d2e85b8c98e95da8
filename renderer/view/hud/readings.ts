import type { RideView } from '../../../shared/analysis';
import type { Design } from '../../../shared/design';
import { labelOfId, sectionsOf } from '../../../shared/design';
import { frameBehind, rowSetbackM, STEP_S } from '../../../shared/dynamics';
import { Frame, sectionAt } from '../../../shared/geometry';
import { groundOf } from '../../../shared/site';
import { carriedSpeedAt, nearestAt, placeAt, sampleAt } from '../../state/results/sampling';

export interface Readings {
  sectionName: string;
  speedMps: number;
  /** How the train is going, if not forwards along the rails. */
  manner: 'backwards' | 'carried' | null;
  /** Of the rails under the row, above the ground or the water there. */
  heightM: number;
  intensity: number;
  /** So far. */
  airtimeS: number;
  isAirborne: boolean;
}

/** A train that settles back onto a chain is slower than this. */
const BACKWARDS_MPS = -0.3;

const rails = new Frame();

export function readingsAt(view: RideView, design: Design, timeS: number): Readings {
  const distanceM = nearestAt(view.rowDistanceM, timeS);
  const { id } = sectionAt(view.sections, distanceM);
  const airtimeS = nearestAt(view.airtimeS, timeS);
  const { x, y, z } = frameBehind(view.bones, placeAt(view, timeS), rowSetbackM(view.train, view.row), rails).position;
  const [rollingMps, carriedMps] = [sampleAt(view.channels.speed, timeS), carriedSpeedAt(view, timeS)];
  const rolling = rollingMps < BACKWARDS_MPS ? 'backwards' : null;
  return {
    sectionName: labelOfId(sectionsOf(design), id) ?? '',
    speedMps: carriedMps ?? Math.abs(rollingMps),
    manner: carriedMps === null ? rolling : 'carried',
    heightM: y - groundOf(design.site.terrain).topAt(x, z),
    intensity: sampleAt(view.channels.intensity, timeS),
    airtimeS,
    isAirborne: airtimeS > nearestAt(view.airtimeS, timeS - STEP_S),
  };
}
