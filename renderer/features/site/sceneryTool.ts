// Picking scenery up in the 3D view. A drag moves it; with Shift it turns, and with Ctrl it scales.
import type { PointerEvent as ReactPointerEvent } from 'react';
import { Plane, Vector3 } from 'three';
import { roundTo, wrap } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { sceneryOf } from '../../../shared/design';
import { UP } from '../../../shared/geometry';
import { groundOf, type PlacedObject, placedScenery } from '../../../shared/site';
import { followDrag } from '../../kit/input/drag';
import { beginGesture, currentDesign } from '../../state/document/documentStore';
import { rayAt } from './aiming';
import { moveScenery } from './sceneryActions';
import { useSiteTool } from './siteTools';

const DEG_PER_PX = 0.5;
const DOUBLING_PX = 200;

const placedIn = (design: Design): PlacedObject[] => placedScenery(sceneryOf(design), groundOf(design.site.terrain));

/** Clamped, since undo and removal can leave the chosen index past the end. */
export const chosenIndexIn = (design: Design, index: number): number =>
  Math.min(index, sceneryOf(design).objects.length - 1);

/** The edges of the chosen object's box, as one line. */
export function cageOf(design: Design, index: number): Vector3[] {
  const placed = placedIn(design)[chosenIndexIn(design, index)];
  if (!placed) return [];
  const { min, max } = placed.box;
  const corners = [
    [min.x, min.z],
    [max.x, min.z],
    [max.x, max.z],
    [min.x, max.z],
  ];
  const at = (corner: number, y: number): Vector3 =>
    new Vector3(corners[corner % 4][0], y, corners[corner % 4][1]).applyMatrix4(placed.matrix);
  return [0, 1, 2, 3].flatMap((corner) => [
    at(corner, min.y),
    at(corner, max.y),
    at(corner + 1, max.y),
    at(corner + 1, min.y),
    at(corner, min.y),
    at(corner + 1, min.y),
  ]);
}

/** Returns whether the press was on scenery. Any other is left to the camera. */
export function pressOnScenery(press: ReactPointerEvent): boolean {
  const stage = press.currentTarget;
  const ray = rayAt(press, stage);
  const hits = placedIn(currentDesign()).flatMap(({ object, matrix, box }, index) => {
    const grip = ray
      .clone()
      .applyMatrix4(matrix.clone().invert())
      .intersectBox(box, new Vector3())
      ?.applyMatrix4(matrix);
    return grip ? { object, index, grip, size: box.getSize(new Vector3()).length() } : [];
  });
  // The smallest, so that one object can be reached inside another's box.
  const [hit] = hits.sort((a, b) => a.size - b.size);
  if (!hit) return false;
  const { object, index, grip } = hit;
  useSiteTool.setState({ sceneryIndex: index });
  const action = press.shiftKey ? 'Turn' : press.ctrlKey || press.metaKey ? 'Scale' : 'Move';
  const level = new Plane(UP.clone(), -grip.y);
  const changesAt = (rightPx: number, event: PointerEvent): Parameters<typeof moveScenery>[2] => {
    if (action === 'Turn') return { headingDeg: wrap(Math.round(object.headingDeg - DEG_PER_PX * rightPx), 360) };
    if (action === 'Scale')
      return { scalePercent: Number((object.scalePercent * 2 ** (rightPx / DOUBLING_PX)).toPrecision(3)) };
    const { x, z } = (rayAt(event, stage).intersectPlane(level, new Vector3()) ?? grip).clone().sub(grip);
    return { xM: roundTo(object.xM + x, 1), zM: roundTo(object.zM + z, 1) };
  };
  followDrag(press, () => {
    const gesture = beginGesture(`${action} Scenery`);
    return {
      move: (rightPx, _downPx, event) =>
        gesture.update((design) => moveScenery(design, index, changesAt(rightPx, event))),
      end: gesture.finish,
    };
  });
  return true;
}
