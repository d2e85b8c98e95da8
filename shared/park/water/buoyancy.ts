// A hull as a box that floats on probes. Each stands for an equal share of its bottom.
import { Vector3 } from 'three';
import { clamp } from '../../math/scalar';
import { type Frame, UP } from '../../track/frame';
import { GRAVITY_MPS2 } from '../../units';

export const WATER_KG_PER_M3 = 1000;

export interface Hull {
  lengthM: number;
  beamM: number;
  /** Both above the boat's origin. */
  keelM: number;
  gunwaleM: number;
}

export interface Buoyancy {
  /** The mean depth of the probes, as far as the gunwale. */
  immersionM: number;
  displacedKg: number;
  /** Straight up. */
  forceN: number;
  /** About the centre of mass, in the world. */
  torqueNm: Vector3;
}

/** Three along and two across, where they give the box's own second moments of area: L²/12 and B²/12. */
export function probesOf({ lengthM, beamM, keelM }: Hull): Vector3[] {
  return [-1, 0, 1].flatMap((along) =>
    [-1, 1].map((across) => new Vector3((across * beamM) / Math.sqrt(12), keelM, (along * lengthM) / Math.sqrt(8))),
  );
}

/** How deep a mass floats on an even keel. */
export const draftM = ({ lengthM, beamM }: Hull, massKg: number): number =>
  massKg / (WATER_KG_PER_M3 * lengthM * beamM);

const [place, arm] = [new Vector3(), new Vector3()];

/**
 * Each probe pushes up with the weight of the water above it, at the middle of that water's height.
 * `depthAt` says how far a point of the world is under the surface.
 */
export function buoyancyOf(
  hull: Hull,
  probesM: readonly Vector3[],
  centreM: Vector3,
  frame: Frame,
  depthAt: (place: Vector3) => number,
): Buoyancy {
  const displacedKgPerM = (WATER_KG_PER_M3 * hull.lengthM * hull.beamM) / probesM.length;
  const torqueNm = new Vector3();
  let totalM = 0;
  for (const probeM of probesM) {
    const depthM = clamp(depthAt(frame.axis(probeM, place).add(frame.position)), 0, hull.gunwaleM - hull.keelM);
    frame.axis(arm.subVectors(probeM, centreM).addScaledVector(UP, depthM / 2), arm);
    torqueNm.addScaledVector(arm.cross(UP), displacedKgPerM * depthM * GRAVITY_MPS2);
    totalM += depthM;
  }
  const displacedKg = displacedKgPerM * totalM;
  return { immersionM: totalM / probesM.length, displacedKg, forceN: displacedKg * GRAVITY_MPS2, torqueNm };
}
