// Handles on the screen: where each one sits, and how far a drag moves its value.
import { Vector2, Vector3 } from 'three';
import type { NumberField } from '../../shared/design/fields';
import { usePreferences } from '../display/preferences';
import type { HandleSpec } from './handleSpecs';
import { screen, toScreen } from './screen';

const STEM_PX = 46;
const MIN_APART_PX = 32;
const DEGREES_PER_PX = 0.4;
/** Seen end on, a metre shrinks to nothing. It is taken to be at least this share of its full size. */
const MIN_FORESHORTENING = 0.35;
const END_ON_DIRECTION = new Vector2(1, -1).normalize();

export interface HandlePlace {
  anchor: Vector2;
  /** A unit vector: the way to drag to raise the value. */
  direction: Vector2;
  stemPx: number;
  /** In the field's own unit. */
  valuePerPx: number;
}

function placeOf({ anchor, direction, field, gain = 1 }: HandleSpec): HandlePlace | null {
  const at = toScreen(anchor);
  const along = toScreen(anchor.clone().add(direction));
  const across = toScreen(new Vector3().setFromMatrixColumn(screen.camera.matrixWorld, 0).add(anchor));
  if (!at || !along || !across) return null;
  const fullPxPerM = across.distanceTo(at);
  const pxPerM = along.sub(at).length();
  return {
    anchor: at,
    direction: pxPerM > 0.05 * fullPxPerM ? along.normalize() : END_ON_DIRECTION,
    stemPx: STEM_PX,
    valuePerPx: field.unit === 'm' ? gain / Math.max(pxPerM, MIN_FORESHORTENING * fullPxPerM) : DEGREES_PER_PX,
  };
}

const knobOf = ({ anchor, direction, stemPx }: HandlePlace): Vector2 =>
  anchor.clone().addScaledVector(direction, stemPx);

/** A handle that would cover an earlier one gets a longer stem. */
export function layOutHandles(specs: readonly HandleSpec[]): (HandlePlace | null)[] {
  const knobs: Vector2[] = [];
  return specs.map(placeOf).map((place) => {
    if (!place) return null;
    while (knobs.some((knob) => knob.distanceTo(knobOf(place)) < MIN_APART_PX)) place.stemPx += MIN_APART_PX / 4;
    knobs.push(knobOf(place));
    return place;
  });
}

/** In shown units. Ctrl or Cmd inverts the snapping setting for as long as it is held. */
export function snapStepOf(field: NumberField, event: Pick<PointerEvent, 'ctrlKey' | 'metaKey'>): number {
  const isSnapping = usePreferences.getState().isSnapping !== (event.ctrlKey || event.metaKey);
  if (!isSnapping) return 0.1;
  return field.unit === '°' ? 5 : 1;
}
