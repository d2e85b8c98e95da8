// A hull as a box that floats on probes. Each stands for an equal share of its bottom.
import { Vector3 } from 'three';
import { GRAVITY_MPS2 } from '../core';
import type { Frame } from '../geometry';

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

export interface Water {
  /** Replaces a world point's `y` with its depth below the surface. */
  toDepth(place: Vector3): void;
}

export const createBuoyancy = (): Buoyancy => ({ immersionM: 0, displacedKg: 0, forceN: 0, torqueNm: new Vector3() });

const place = new Vector3();

/** Each probe pushes up with the weight of the water above it, at the middle of that water's height. */
export function buoyancyOf(
  hull: Hull,
  probesM: readonly Vector3[],
  centreM: Vector3,
  { position, orientation }: Frame,
  water: Water,
  out = createBuoyancy(),
): Buoyancy {
  // The rows of the orientation's matrix: the world's axes on the hull's own.
  const { x, y, z, w } = orientation;
  const eastX = 1 - 2 * (y * y + z * z);
  const eastY = 2 * (x * y - z * w);
  const eastZ = 2 * (x * z + y * w);
  const upX = 2 * (x * y + z * w);
  const upY = 1 - 2 * (x * x + z * z);
  const upZ = 2 * (y * z - x * w);
  const southX = 2 * (x * z - y * w);
  const southY = 2 * (y * z + x * w);
  const southZ = 1 - 2 * (x * x + y * y);

  const deepestM = hull.gunwaleM - hull.keelM;
  let totalM = 0;
  // Each depth times its arm from the centre of mass, on the hull's axes.
  let leftM2 = 0;
  let upM2 = 0;
  let aheadM2 = 0;
  for (const probeM of probesM) {
    place.x = position.x + eastX * probeM.x + eastY * probeM.y + eastZ * probeM.z;
    place.y = position.y + upX * probeM.x + upY * probeM.y + upZ * probeM.z;
    place.z = position.z + southX * probeM.x + southY * probeM.y + southZ * probeM.z;
    water.toDepth(place);
    if (place.y <= 0) continue;
    const depthM = Math.min(place.y, deepestM);
    totalM += depthM;
    leftM2 += depthM * (probeM.x - centreM.x);
    upM2 += depthM * (probeM.y - centreM.y + depthM / 2);
    aheadM2 += depthM * (probeM.z - centreM.z);
  }

  const displacedKgPerM = (WATER_KG_PER_M3 * hull.lengthM * hull.beamM) / probesM.length;
  const liftNPerM = displacedKgPerM * GRAVITY_MPS2;
  out.immersionM = totalM / probesM.length;
  out.displacedKg = displacedKgPerM * totalM;
  out.forceN = liftNPerM * totalM;
  out.torqueNm.x = -liftNPerM * (southX * leftM2 + southY * upM2 + southZ * aheadM2);
  out.torqueNm.y = 0;
  out.torqueNm.z = liftNPerM * (eastX * leftM2 + eastY * upM2 + eastZ * aheadM2);
  return out;
}
