// How the track lies where a steel support holds it, which decides the support's shape.
import { Vector3 } from 'three';
import type { SupportSide } from '../../../design';
import { UP } from '../../../geometry';
import { spineSideOf } from '../../outlines/track';
import type { Attachment, SupportSite } from '../SupportSite';

/** Past this sine of its pitch, track is held from behind, unless it overhangs. */
const STEEP_SINE = 0.8;
/** Track whose back points down by this sine stands on its support. If it points up by as much, it hangs. */
const STANDING_SINE = 0.3;
/** Less bank than this sine leaves a support symmetrical. */
const BANKED_SINE = 0.3;
/** Less than this favours neither side. */
const LEVEL_SINE = 0.08;

export interface Stance extends Attachment {
  lie: 'standing' | 'sideways' | 'hanging' | 'steep';
  forward: Vector3;
  /** Level, and at right angles to `across`. On steep track it leads away from the spine. */
  along: Vector3;
  /** The side that the track's back faces, if it faces either. */
  backSide?: SupportSide;
  isBanked: boolean;
}

export function stanceAt(site: SupportSite, distanceM: number): Stance {
  const attachment = site.attachmentAt(distanceM);
  const { place, back, left, heightM } = attachment;
  const forward = new Vector3().crossVectors(left, back).multiplyScalar(spineSideOf(site.plan.train.heartlineM));
  const isSteep = Math.abs(forward.y) > STEEP_SINE && back.y <= STANDING_SINE;
  const behind = back.clone().setY(0).normalize();
  const across = isSteep ? new Vector3().crossVectors(UP, behind) : attachment.across;
  // Upside down, the riders' left is the right of their heading.
  if (across.dot(left) < (isSteep ? 0 : -STANDING_SINE)) across.negate();
  const bankSine = back.dot(across);
  const level = back.y < -STANDING_SINE ? 'standing' : back.y > STANDING_SINE ? 'hanging' : 'sideways';
  return {
    distanceM,
    place,
    back,
    left,
    heightM,
    across,
    forward,
    lie: isSteep ? 'steep' : level,
    along: isSteep ? behind : new Vector3().crossVectors(across, UP),
    backSide: Math.abs(bankSine) < LEVEL_SINE ? undefined : bankSine > 0 ? 'left' : 'right',
    isBanked: Math.abs(bankSine) > BANKED_SINE,
  };
}

export const otherSide = (side: SupportSide): SupportSide => (side === 'left' ? 'right' : 'left');

/** Level, and of length 1. */
export const towards = ({ across }: Stance, side: SupportSide): Vector3 =>
  across.clone().multiplyScalar(side === 'left' ? 1 : -1);
