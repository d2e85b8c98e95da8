import { Vector3 } from 'three';
import { TrackBuilder } from '../../shared/build/buildTrack';
import { seatForce } from '../../shared/dynamics/train/ForceField';
import { frameOf } from './designs';

const SPEED_MPS = 15;

/**
 * The step in force, in g, that a rider would feel at a place.
 *
 * Bones smear a step over one interval, so the change across the place is compared with the changes just before
 * and after it. A force that is merely changing quickly, or whose slope changes, counts for nothing.
 */
export function forceStepAt(track, distanceM, heartlineM = 1.1) {
  const { spacingM, lengthM, isClosed } = track.bones;
  const bone = Math.round(distanceM / spacingM);
  if (!isClosed && (bone < 3 || (bone + 3) * spacingM > lengthM)) return 0;
  const forces = [-3, -1, 1, 3].map((offset) => {
    const frame = frameOf(track, (bone + offset) * spacingM);
    return seatForce(frame, SPEED_MPS, 0, new Vector3(0, heartlineM, 0), new Vector3());
  });
  const steps = ['x', 'y', 'z'].map((axis) => {
    const [before, across, after] = [0, 1, 2].map((index) => forces[index + 1][axis] - forces[index][axis]);
    return Math.max(0, Math.abs(across) - Math.max(Math.abs(before), Math.abs(after)));
  });
  return Math.max(...steps);
}

/** Every join, with a circuit's seam. */
export const joinsOf = (track) => track.sections.map(({ endM }) => endM);

/** The step in force at each join, from the two sections laid apart, so that no bone blurs it. */
export function exactForceSteps(design) {
  const builder = new TrackBuilder(design);
  const seatM = new Vector3(0, design.train.heartlineM, 0);
  const forceAt = (track, distanceM) => seatForce(frameOf(track, distanceM), SPEED_MPS, 0, seatM, new Vector3());
  const ends = [];
  for (const section of design.sections) {
    const branch = builder.branch();
    if (branch.addAll([section]) || builder.addAll([section])) break;
    const track = branch.finish();
    if (track) ends.push({ kind: section.kind, entry: forceAt(track, 0), exit: forceAt(track, track.bones.lengthM) });
  }
  if (ends.at(-1)?.kind === 'connector') ends.push(ends[0]);
  return ends.slice(1).map(({ kind, entry }, index) => ({
    join: `${ends[index].kind} to ${kind}`,
    stepG: entry.distanceTo(ends[index].exit),
  }));
}
