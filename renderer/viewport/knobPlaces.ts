// Where a handle's knob and its reading go, so that both are in the view and neither covers another knob.
import { Box2, Vector2 } from 'three';

const STEM_PX = 46;
const MIN_APART_PX = 32;
const KNOB_RADIUS_PX = 13;
/** They lie along the top of the view. */
const TOOLBARS_PX = 44;
/** A knob's middle stays this far from them, and from the other edges. */
const INSET_PX = 18;
/** The longest reading. To measure one would lay out the page in every frame of a drag. */
const LABEL_PX = new Vector2(150, 24);
const LABEL_GAP_PX = 16;

/** In order of preference. */
const LABEL_OFFSETS_PX = {
  above: new Vector2(0, -LABEL_GAP_PX - LABEL_PX.y / 2),
  right: new Vector2(LABEL_GAP_PX + LABEL_PX.x / 2, 0),
  left: new Vector2(-LABEL_GAP_PX - LABEL_PX.x / 2, 0),
  below: new Vector2(0, LABEL_GAP_PX + LABEL_PX.y / 2),
};

export type LabelSide = keyof typeof LABEL_OFFSETS_PX;

const LABEL_SIDES = Object.keys(LABEL_OFFSETS_PX) as LabelSide[];

interface ViewSize {
  width: number;
  height: number;
}

/** The part of the view in which a knob can be seen and grabbed. */
export function reachableIn({ width, height }: ViewSize): Box2 {
  return new Box2(new Vector2(0, TOOLBARS_PX), new Vector2(width, height)).expandByScalar(-INSET_PX);
}

/** A knob that would cover an earlier one gets a longer stem or, at the view's edge, moves inward. */
export function placeKnob(anchor: Vector2, direction: Vector2, earlier: readonly Vector2[], view: ViewSize): Vector2 {
  const reachable = reachableIn(view);
  const isCovering = (place: Vector2): boolean => earlier.some((other) => other.distanceTo(place) < MIN_APART_PX);
  const knob = anchor.clone().addScaledVector(direction, STEM_PX);
  while (isCovering(knob)) knob.addScaledVector(direction, MIN_APART_PX / 4);
  if (reachable.containsPoint(knob)) return knob;

  reachable.clampPoint(knob, knob);
  const inward = new Vector2(knob.x < view.width / 2 ? 1 : -1, 0);
  while (isCovering(knob)) knob.addScaledVector(inward, MIN_APART_PX / 4);
  return knob;
}

/** The first side on which the reading is whole and covers no other knob, or else the first on which it is whole. */
export function labelSideOf(knob: Vector2, others: readonly Vector2[], { width, height }: ViewSize): LabelSide {
  const view = new Box2(new Vector2(0, TOOLBARS_PX), new Vector2(width, height));
  const labelOn = (side: LabelSide): Box2 =>
    new Box2().setFromCenterAndSize(knob.clone().add(LABEL_OFFSETS_PX[side]), LABEL_PX);
  const isClear = (side: LabelSide): boolean =>
    others.every((other) => labelOn(side).distanceToPoint(other) >= KNOB_RADIUS_PX);
  const wholeSides = LABEL_SIDES.filter((side) => view.containsBox(labelOn(side)));
  return wholeSides.find(isClear) ?? wholeSides[0] ?? 'above';
}
