// What a place on the screen means for a node that is dragged, or for the end of a beam that is drawn.
import { greatest } from 'd3-array';
import { Plane, type Vector2, Vector3 } from 'three';
import { FORWARD, LEFT, UP } from '../../../shared/geometry';
import type { Support, SupportNode } from '../../../shared/structure';
import { type Snap, type SupportScene, snapOf, trackSnapOf } from '../../../shared/tools';
import { currentUnits } from '../../state/units';
import { snapStepOf } from '../../view/handles/handleLayout';
import { useCamera } from '../../view/viewport/cameraStore';
import { metresPerPxAt, rayThrough, screen } from '../../view/viewport/screen';
import { PLACE_FIELDS } from './places';

export type Keys = Pick<PointerEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>;

/** With the places that it may be lined up with. */
export type ShownSnap = Snap & { guides: Vector3[] };

const REACH_PX = 9;
/** What merely lies behind a dragged joint is not joined to it. */
const JOINING_M = 3;
/** From a beam's first end to anything that it snaps to: in depth, in a flat view, and in all. */
const DRAWING_REACH_M = { depth: 15, direct: 150 };
const COARSEST_STEP_M = 0.5;
/** A support's own plane is kept until it is seen nearly edge on. */
const OWN_PLANE_BIAS = 2.5;
const STEEP_SINE = 0.95;

const gaze = (): Vector3 => screen.camera.getWorldDirection(new Vector3());
const isElevation = (): boolean => ['side', 'front'].includes(useCamera.getState().viewName);
const reachAtM = (place: Vector3): number => Math.max(0, REACH_PX * metresPerPxAt(place));

/** Along, across and up. In the side and front views they are the world's, so that nothing moves unseen in depth. */
function axesAt({ site }: SupportScene, distanceM: number): Vector3[] {
  const { across } = site.attachmentAt(distanceM);
  return isElevation() ? [FORWARD, LEFT, UP] : [new Vector3().crossVectors(across, UP), across, UP];
}

function planeThrough(place: Vector3, axes: Vector3[]): Plane {
  const facing = (axis: Vector3): number => Math.abs(axis.dot(gaze())) * (axis === axes[0] ? OWN_PLANE_BIAS : 1);
  return new Plane().setFromNormalAndCoplanarPoint(greatest(axes, facing) ?? UP, place);
}

export const stepOfM = (keys: Keys): number => snapStepOf(PLACE_FIELDS.left, keys) / currentUnits().of('m').factor;

/** A place that has snapped to nothing moves in whole steps from `origin`. */
function inSteps({ site }: SupportScene, snap: Snap, origin: Vector3, axes: Vector3[], keys: Keys): Snap {
  if (snap.guide || (snap.kind !== 'air' && snap.kind !== 'ground')) return snap;
  const [stepM, shift] = [Math.min(COARSEST_STEP_M, stepOfM(keys)), snap.place.clone().sub(origin)];
  const place = origin.clone();
  for (const axis of axes) place.addScaledVector(axis, stepM * Math.round(shift.dot(axis) / stepM));
  return { ...snap, place: snap.kind === 'air' ? place : place.setY(site.plan.ground.heightAt(place.x, place.z)) };
}

/** What a dragged node may land on. In the air, a hold slides along the track, and a node on a beam along that. */
const KINDS: Record<SupportNode['kind'], Snap['kind'][]> = {
  footer: ['ground'],
  joint: ['node', 'beam', 'air'],
  neck: ['air'],
  onBeam: ['air'],
  track: ['track', 'air'],
};

/** A node moves in the plane of its support that best faces the camera, or with Shift it stays level. */
export function aimOfNode(
  scene: SupportScene,
  support: Support,
  node: SupportNode,
  pointer: Vector2,
  keys: Keys,
): ShownSnap | null {
  const [axes, ray] = [axesAt(scene, support.distanceM), rayThrough(pointer)];
  const plane = planeThrough(node.place, keys.shiftKey && !isElevation() ? [UP] : axes);
  const free = ray.intersectPlane(plane, new Vector3());
  const isFree = node.kind !== 'onBeam' && node.kind !== 'track';
  const farEnds = support.beams.flatMap(({ ends }) => (ends.includes(node) ? ends.filter((end) => end !== node) : []));
  const asSeen = ({ place }: SupportNode): Vector3 =>
    isElevation() ? plane.projectPoint(place, new Vector3()) : place;
  const guides = isFree ? farEnds.map(asSeen) : [];
  const isNear = (place: Vector3): boolean => node.kind === 'footer' || (free?.distanceTo(place) ?? 0) < JOINING_M;
  const options = { kinds: KINDS[node.kind], plane, guides, dragged: node };
  const snap = snapOf(scene, ray, { ...options, reachAtM: (place) => (isNear(place) ? reachAtM(place) : 0) });
  return snap && { ...(isFree ? inSteps(scene, snap, node.place, axes, keys) : snap), guides };
}

/**
 * A beam's first end is never in the air, where one view could not tell its depth. The second is in an upright plane
 * through the first, or with Shift on the ground. From above it is the other way about.
 */
export function aimOfEnd(scene: SupportScene, start: Snap | null, pointer: Vector2, keys: Keys): ShownSnap | null {
  const ray = rayThrough(pointer);
  const hold = trackSnapOf(scene.site, start?.place ?? ray);
  if (!hold) return null;
  const [origin, axes] = [start?.place ?? hold.place, axesAt(scene, hold.distanceM)];
  const isFromAbove = Math.abs(gaze().y) > STEEP_SINE;
  const plane = planeThrough(origin, isFromAbove ? [UP] : axes.slice(0, 2));
  const isNear = (place: Vector3): boolean =>
    !start ||
    (place.distanceTo(origin) < DRAWING_REACH_M.direct &&
      (!isElevation() || Math.abs(plane.distanceToPoint(place)) < DRAWING_REACH_M.depth));
  const inAir: Snap['kind'][] = start && keys.shiftKey === isFromAbove ? ['air'] : [];
  const guides = start ? [origin] : [];
  const snap = snapOf(scene, ray, {
    kinds: ['node', 'track', 'beam', 'ground', ...inAir],
    reachAtM: (place) => (isNear(place) ? reachAtM(place) : 0),
    plane,
    guides,
  });
  return snap && { ...inSteps(scene, snap, origin, axes, keys), guides };
}
