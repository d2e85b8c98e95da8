// Simple columns for the eye. One is left out wherever it would stand in the riders' way.
import { Vector3 } from 'three';
import { PointGrid } from '../../shared/math/pointGrid';
import { evenSteps } from '../../shared/math/scalar';
import { type Bones, frameAt } from '../../shared/track/bones';
import { FORWARD, Frame, UP } from '../../shared/track/frame';
import { SPINE_DEPTH_M, spineSideOf } from './trackProfile';

const SPACING_M = 9;
const SAMPLE_M = 1;
/** Kept clear round the riders' chests. */
const CLEARANCE_M = 1.35;
const OUTRIGGER_M = 3.2;
/** The cosine of the pitch past which a column could not stand under the track. */
const STEEP_COSINE = 0.45;
const BRACED_ABOVE_M = 15;
const BRACE_SPREAD = 0.22;

export interface Beam {
  from: Vector3;
  to: Vector3;
}

/** The path of the riders' chests. */
class Envelope {
  private readonly chests: PointGrid<{ place: Vector3 }>;

  constructor(bones: Bones, heartlineM: number) {
    const frame = new Frame();
    const chestM = -spineSideOf(heartlineM) * Math.max(1.1, Math.abs(heartlineM));
    const chests = evenSteps(bones.lengthM, Math.ceil(bones.lengthM / SAMPLE_M)).map((distanceM) => ({
      place: frameAt(bones, distanceM, frame).axis(UP).multiplyScalar(chestM).add(frame.position),
    }));
    this.chests = new PointGrid(chests, CLEARANCE_M);
  }

  isClearOf({ from, to }: Beam): boolean {
    const point = new Vector3();
    const shares = evenSteps(1, Math.ceil(from.distanceTo(to) / SAMPLE_M));
    return !shares.some((share) => this.chests.hasNear(point.lerpVectors(from, to, share)));
  }
}

const toGround = (from: Vector3): Beam => ({ from, to: from.clone().setY(0) });

/** Straight down if that is clear, and otherwise out to one side first. Tall columns get a brace. */
function supportAt(spine: Vector3, sideways: Vector3, envelope: Envelope, isSteep: boolean): Beam[] {
  const aside = (side: number, distanceM: number, from: Vector3): Vector3 =>
    from.clone().addScaledVector(sideways, side * distanceM);
  const outriggers = [1, -1].map((side) => [
    { from: spine, to: aside(side, OUTRIGGER_M, spine) },
    toGround(aside(side, OUTRIGGER_M, spine)),
  ]);
  const beams = (isSteep ? outriggers : [[toGround(spine)], ...outriggers]).find((option) =>
    option.every((beam) => envelope.isClearOf(beam)),
  );
  if (!beams || spine.y < BRACED_ABOVE_M) return beams ?? [];

  const column = beams[beams.length - 1];
  const knee = column.from.clone().lerp(column.to, 0.15);
  const braces = [1, -1].map((side) => ({ from: knee, to: aside(side, BRACE_SPREAD * knee.y, column.to) }));
  return [...beams, ...braces.filter((brace) => envelope.isClearOf(brace)).slice(0, 1)];
}

export function layOutSupports(bones: Bones, heartlineM: number): Beam[] {
  const envelope = new Envelope(bones, heartlineM);
  const frame = new Frame();
  const beams: Beam[] = [];
  for (let distanceM = SPACING_M / 4; distanceM < bones.lengthM; distanceM += SPACING_M) {
    frameAt(bones, distanceM, frame);
    const spine = frame
      .axis(UP)
      .multiplyScalar(spineSideOf(heartlineM) * SPINE_DEPTH_M)
      .add(frame.position);
    const level = frame.axis(FORWARD).cross(UP);
    const isSteep = level.length() < STEEP_COSINE;
    // Steep track is held from behind its spine, and needs it only half as often.
    if (spine.y < 0.3 || (isSteep && Math.floor(distanceM / SPACING_M) % 2 === 0)) continue;
    beams.push(...supportAt(spine, (isSteep ? frame.axis(UP).setY(0) : level).normalize(), envelope, isSteep));
  }
  return beams;
}
