// Where on a lake its boat is kept.
import { Quaternion, Vector3 } from 'three';
import { type Bones, Frame, frameAt, stepsOnSegments, UP } from '../../geometry';
import type { Basin } from '../../site';
import { draftM } from '../../site';
import { levelToward, type Pose } from './anchor';
import { type Block, BOAT_HULL, BOAT_MASS_KG } from './vehicleShapes';

const CANDIDATES = 48;
const TRACK_SAMPLES = 400;
/** From the shore to the middle of the boat. */
const OUT_M = 7.5;
const FAIRWAY_M = 18;
/**
 * Track nearer than this to a mooring, or to the water ahead of it, counts against it, by so many metres of walking for
 * each metre.
 */
const CROWDING = { withinM: 16, cost: 100 };
const JETTY = { leftM: 2.3, widthM: 1.8, fromM: -11.5, toM: 3, deckM: 0.42 };

/** On the axes of the boat at its mooring. */
export const JETTY_BLOCKS: Block[] = [
  {
    middleM: [JETTY.leftM, JETTY.deckM - 0.06, (JETTY.fromM + JETTY.toM) / 2],
    sizeM: [JETTY.widthM, 0.12, JETTY.toM - JETTY.fromM],
    paint: 'planks',
  },
  ...[2.8, -0.8, -4.4].flatMap((zM) =>
    [1, -1].map(
      (side): Block => ({
        middleM: [JETTY.leftM + (side * JETTY.widthM) / 2, -1.1, zM],
        sizeM: [0.18, 4, 0.18],
        paint: 'iron',
      }),
    ),
  ),
];

/** The boat in still water, with its stern to the shore: as near to the start of a track as there is room. */
export function mooringOf(basin: Basin, tracks: readonly Bones[]): Pose {
  const { lake } = basin;
  const floatingM = lake.levelM - BOAT_HULL.keelM - draftM(BOAT_HULL, BOAT_MASS_KG);
  const plans = tracks.map((bones) =>
    stepsOnSegments(bones, TRACK_SAMPLES)
      .flat()
      .map((atM) => frameAt(bones, atM, new Frame()).position.setY(floatingM)),
  );
  const track = plans.flat();
  const shore = basin.shore(CANDIDATES).map(({ x, y }) => new Vector3(x, floatingM, y));
  const moorings = shore.map((place, index) => {
    const along = shore[(index + 1) % CANDIDATES].clone().sub(shore.at(index - 1) as Vector3);
    const inwards = along.cross(UP).normalize();
    if (basin.insideM(place.x + inwards.x, place.z + inwards.z) < 0) inwards.negate();
    const position = place.clone().addScaledVector(inwards, OUT_M);
    const fairway = [0, FAIRWAY_M].map((aheadM) => position.clone().addScaledVector(inwards, aheadM));
    const roomM = Math.min(...track.flatMap((point) => fairway.map((each) => each.distanceTo(point))));
    const walkM = Math.min(...plans.map(([start]) => position.distanceTo(start)));
    const costM = walkM + CROWDING.cost * Math.max(0, CROWDING.withinM - roomM);
    return { position, orientation: levelToward(inwards), costM };
  });
  const { position, orientation } = moorings.reduce((best, each) => (each.costM < best.costM ? each : best));
  return { position, orientation };
}

/** For the ride's cameras, which cannot wait for a simulation: the moored boat, lying on the waves. */
export function mooredAt(basin: Basin, mooring: Pose, timeS: number): Pose {
  const riseAt = (leftM: number, aheadM: number): number => {
    const { x, z } = new Vector3(leftM, 0, aheadM).applyQuaternion(mooring.orientation).add(mooring.position);
    return basin.surfaceAt(x, z, timeS) - basin.lake.levelM;
  };
  const [halfM, sideM] = [BOAT_HULL.lengthM / 2, BOAT_HULL.beamM / 2];
  const [bowM, sternM, portM, starboardM] = [riseAt(0, halfM), riseAt(0, -halfM), riseAt(sideM, 0), riseAt(-sideM, 0)];
  const normal = new Vector3((starboardM - portM) / (2 * sideM), 1, (sternM - bowM) / (2 * halfM)).normalize();
  return {
    position: mooring.position.clone().addScaledVector(UP, (bowM + sternM + portM + starboardM) / 4),
    orientation: mooring.orientation.clone().multiply(new Quaternion().setFromUnitVectors(UP, normal)),
  };
}
