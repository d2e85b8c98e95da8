// Rolls the track's frames until the horizon is level.
//
// Level has no meaning on vertical track, and insisting on it over the top of a loop would spin the view twice.
// So steep track, and the upside-down track that adjoins it, is bridged: across it the view twists as little as it
// can while meeting the level view at both ends. That is no twist in a loop, and one slow half turn in an Immelmann.
import { Quaternion, Vector3 } from 'three';
import { betweenEntries, lerp, smoothstep, toRadians, unwrapAngle } from '../../../shared/core';
import { behindOnLegM, frameBehind, type TrainPlace } from '../../../shared/dynamics';
import { type Bones, boneCount, bonePosition, FORWARD, Frame, legsOf, readBone, UP } from '../../../shared/geometry';

const STEEP_SINE = Math.sin(toRadians(50));

interface BoneRoll {
  /** The roll that would level this bone. */
  levellingRad: number;
  /** How far the track has twisted about its own line since its start. */
  twistRad: number;
  isInverted: boolean;
  isBridged: boolean;
}

function boneRollsOf(bones: Bones, first: number, last: number): BoneRoll[] {
  const frame = new Frame();
  const axis = new Vector3();
  let twistRad = 0;
  const boneRolls = Array.from({ length: last + 1 - first }, (_, bone): BoneRoll => {
    const previousRate = frame.rate.z;
    readBone(bones.data, first + bone, frame);
    twistRad += (bones.spacingM * (previousRate + frame.rate.z)) / 2;
    return {
      levellingRad: frame.rollToward(UP),
      twistRad,
      isInverted: frame.axis(UP, axis).y < 0,
      isBridged: Math.abs(frame.axis(FORWARD, axis).y) > STEEP_SINE,
    };
  });
  for (const sweep of [boneRolls, boneRolls.toReversed()]) {
    for (let bone = 1; bone < sweep.length; bone++) {
      sweep[bone].isBridged ||= sweep[bone].isInverted && sweep[bone - 1].isBridged;
    }
  }
  // A bridge needs two ends. One that runs off the track ends on the rider's own view.
  for (const end of [boneRolls[0], boneRolls[boneRolls.length - 1]]) {
    if (end.isBridged) Object.assign(end, { levellingRad: 0, isBridged: false });
  }
  return boneRolls;
}

/** For each bone, the roll to add to it. It is continuous, and may run past a whole turn. */
function rollsAlong(boneRolls: BoneRoll[]): Float64Array {
  const rollsRad = new Float64Array(boneRolls.length).fill(boneRolls[0].levellingRad);
  let from = 0;
  for (let to = 1; to < boneRolls.length; to++) {
    if (boneRolls[to].isBridged) continue;
    // The view's own twist is the track's plus the roll.
    const fromRad = boneRolls[from].twistRad + rollsRad[from];
    const toRad = unwrapAngle(boneRolls[to].twistRad + boneRolls[to].levellingRad, fromRad);
    for (let bone = from + 1; bone <= to; bone++) {
      rollsRad[bone] = lerp(fromRad, toRad, smoothstep((bone - from) / (to - from))) - boneRolls[bone].twistRad;
    }
    from = to;
  }
  return rollsRad;
}

/** Each leg of a route is levelled as a track of its own. */
function rollsOf(bones: Bones): Float64Array {
  const { routing, spacingM } = bones;
  if (!routing) return rollsAlong(boneRollsOf(bones, 0, boneCount(bones) - 1));
  const rollsRad = new Float64Array(boneCount(bones));
  for (const { startM, endM } of legsOf(routing)) {
    const first = Math.floor(startM / spacingM);
    rollsRad.set(rollsAlong(boneRollsOf(bones, first, Math.ceil(endM / spacingM))), first);
  }
  return rollsRad;
}

const rollsByTrack = new WeakMap<Bones, Float64Array>();
const roll = new Quaternion();

/** The place and heading of the track some way behind a train's front, with its bank taken out. */
export function levelFrameBehind(bones: Bones, place: TrainPlace, setbackM: number, out: Frame): Frame {
  const distanceM = behindOnLegM(bones, place.frontM, setbackM);
  const rollsRad = rollsByTrack.get(bones) ?? rollsOf(bones);
  rollsByTrack.set(bones, rollsRad);
  roll.setFromAxisAngle(FORWARD, betweenEntries(rollsRad, bonePosition(bones, distanceM)));
  frameBehind(bones, place, setbackM, out).orientation.multiply(roll);
  return out;
}
