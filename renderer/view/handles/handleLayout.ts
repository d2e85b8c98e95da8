// Handles on the screen: where each one sits, and how far a drag moves its value.
import { PerspectiveCamera, Vector2, Vector3 } from 'three';
import type { NumberField } from '../../../shared/core';
import { usePreferences } from '../../state/preferences';
import { boxAt, type Room } from '../viewport/freePlace';
import { screen, toScreen } from '../viewport/screen';
import { KNOB_PX, placeKnob } from './knobPlaces';

const DEGREES_PER_PX = 0.4;
/** Seen end on, a metre shrinks to nothing. It is taken to be at least this share of its full size. */
const MIN_FORESHORTENING = 0.35;
/** Of a place's distance from the camera. At this depth, a place to the side is outside even the widest view. */
const LEAST_DEPTH_SHARE = 0.25;
const END_ON_DIRECTION = new Vector2(1, -1).normalize();

/** What a knob needs, to be placed. */
export interface KnobSpec {
  field: NumberField;
  anchor: Vector3;
  /** The way to drag to raise the value. */
  direction: Vector3;
  /** How much the value changes for each metre that the handle is dragged. By default, 1. */
  gain?: number;
}

interface DragAxis {
  anchor: Vector2;
  /** A unit vector: the way to drag to raise the value. */
  direction: Vector2;
  /** In the field's own unit. */
  valuePerPx: number;
}

export interface HandlePlace extends DragAxis {
  /** It lies along `direction` from the anchor, unless there is no room for it there. */
  knob: Vector2;
}

/** A place behind the camera has none on the screen. It is swung round the camera until it lies far off to one side. */
function inFrontOfCamera(place: Vector3): Vector3 {
  const { camera } = screen;
  const seen = camera.worldToLocal(place.clone());
  const distanceM = seen.length();
  if (!(camera instanceof PerspectiveCamera) || -seen.z >= LEAST_DEPTH_SHARE * distanceM) return place;
  seen.setZ(0).setLength(distanceM);
  return camera.localToWorld(seen.setZ(-LEAST_DEPTH_SHARE * distanceM));
}

function dragAxisOf({ anchor: place, direction, field, gain = 1 }: KnobSpec): DragAxis | null {
  const anchor = inFrontOfCamera(place);
  const at = toScreen(anchor);
  const along = toScreen(anchor.clone().add(direction));
  const across = toScreen(new Vector3().setFromMatrixColumn(screen.camera.matrixWorld, 0).add(anchor));
  if (!at || !along || !across) return null;
  const fullPxPerM = across.distanceTo(at);
  const pxPerM = along.sub(at).length();
  return {
    anchor: at,
    direction: pxPerM > 0.05 * fullPxPerM ? along.normalize() : END_ON_DIRECTION,
    valuePerPx: field.unit === 'm' ? gain / Math.max(pxPerM, MIN_FORESHORTENING * fullPxPerM) : DEGREES_PER_PX,
  };
}

export function layOutHandles(specs: readonly KnobSpec[], room: Room): (HandlePlace | null)[] {
  const taken = [...room.taken];
  return specs.map(dragAxisOf).map((axis) => {
    const knob = axis && placeKnob(axis.anchor, axis.direction, { ...room, taken });
    if (!axis || !knob) return null;
    taken.push(boxAt(knob, KNOB_PX));
    return { ...axis, knob };
  });
}

/** In shown units. Ctrl or Cmd inverts the snapping setting for as long as it is held. */
export function snapStepOf(field: NumberField, event: Pick<PointerEvent, 'ctrlKey' | 'metaKey'>): number {
  const isSnapping = usePreferences.getState().isSnapping !== (event.ctrlKey || event.metaKey);
  if (!isSnapping) return 0.1;
  return field.unit === '°' ? 5 : 1;
}
