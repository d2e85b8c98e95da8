// Sliding the selected support and moving its nodes, by pointer and by key.
import { least, range } from 'd3-array';
import type { PointerEvent as ReactPointerEvent } from 'react';
import { Vector2 } from 'three';
import { Frame, frameAt } from '../../../shared/geometry';
import { distancePast, type Support } from '../../../shared/structure';
import { withNodeAt } from '../../../shared/tools';
import { type Drag, followDrag, stepScaleOf } from '../../kit/input/drag';
import { ShownNumber } from '../../kit/widgets/shownNumber';
import { selectedSupport, selectSupport, useSupportSelection } from '../../state/editing/supportSelection';
import { currentUnits } from '../../state/units';
import { directionOfKey } from '../../view/handles/groundDrag';
import { metresPerPxAt, toScreen } from '../../view/viewport/screen';
import { aimOfNode, stepOfM } from './aiming';
import { beginSupportDrag, reshapeSelected } from './editing';
import { movingNodeTo, NODE_NAMES, PLACE_FIELDS, slidingTo } from './places';

export const SLIDE_LABEL = 'Slide Support';

const REFUSED: Drag = { move: () => undefined, end: () => undefined };
/** One move of the pointer is followed this far along the track, so it never jumps to track that only looks near. */
const SEARCH = { reachM: 25, stepM: 0.1 };
/** Track that is seen end on is all under the pointer. A slide counts as a miss of this share of its length. */
const SLIDE_COST = 0.1;

/** The support keeps to the place on the track that is nearest the pointer, round any bend. */
export function dragAlongTrack(press: ReactPointerEvent): void {
  followDrag(press, () => {
    const drag = beginSupportDrag(SLIDE_LABEL);
    if (!drag) return REFUSED;
    const [{ bones }, startM, frame] = [drag.scene.site.plan, drag.support.distanceM, new Frame()];
    const placeAt = (slidM: number) => frameAt(bones, distancePast(bones, startM, slidM), frame).position;
    const [grip, metresPerPx] = [toScreen(placeAt(0)), metresPerPxAt(placeAt(0))];
    let [nearestM, shownM] = [0, 0];
    return {
      move(offsetX, offsetY, keys) {
        if (!grip) return;
        const pointer = new Vector2(offsetX, offsetY).add(grip);
        const missOf = (slidM: number): number =>
          Math.hypot(toScreen(placeAt(slidM))?.distanceTo(pointer) ?? Infinity, (SLIDE_COST * slidM) / metresPerPx);
        nearestM = least(range(nearestM - SEARCH.reachM, nearestM + SEARCH.reachM, SEARCH.stepM), missOf) ?? nearestM;
        const slidM = stepOfM(keys) * Math.round(nearestM / stepOfM(keys));
        if (slidM !== shownM) drag.update(slidingTo(slidM === 0 ? startM : distancePast(bones, startM, slidM)));
        shownM = slidM;
      },
      end: drag.finish,
    };
  });
}

export const labelOfMove = ({ nodes }: Support, index: number): string => `Move ${NODE_NAMES[nodes[index].kind]}`;

export function dragNode(press: ReactPointerEvent, support: Support, index: number): void {
  const grip = toScreen(support.nodes[index].place);
  if (!grip || press.button !== 0) return;
  selectSupport(support.id, { kind: 'node', index });
  followDrag(press, () => {
    const drag = beginSupportDrag(labelOfMove(support, index));
    if (!drag) return REFUSED;
    const node = drag.support.nodes[index];
    return {
      move(offsetX, offsetY, keys) {
        const snap = aimOfNode(drag.scene, drag.support, node, new Vector2(offsetX, offsetY).add(grip), keys);
        const isBack = snap !== null && snap.place.distanceTo(node.place) < 1e-6;
        if (snap) drag.update((scene, held) => (isBack ? held : withNodeAt(scene, held, index, snap)), snap);
      },
      end: drag.finish,
    };
  });
}

function nudgeOfM(event: KeyboardEvent): number {
  const { step } = new ShownNumber(PLACE_FIELDS.left, currentUnits());
  return (step * stepScaleOf(event)) / currentUnits().of('m').factor;
}

export function nudgeSupport(event: KeyboardEvent): void {
  const slidM = (event.key === 'ArrowLeft' ? -1 : 1) * nudgeOfM(event);
  reshapeSelected(
    SLIDE_LABEL,
    (scene, support) => slidingTo(distancePast(scene.site.plan.bones, support.distanceM, slidM))(scene, support),
    `slide ${selectedSupport()?.id}`,
  );
}

export function nudgeNode(event: KeyboardEvent): void {
  const [support, { part }, direction] = [selectedSupport(), useSupportSelection.getState(), directionOfKey(event.key)];
  if (!support || !part || !direction) return;
  const { kind, place } = support.nodes[part.index];
  if (kind === 'footer' && direction.y !== 0) return;
  const moving = movingNodeTo(part.index, direction.multiplyScalar(nudgeOfM(event)).add(place));
  reshapeSelected(labelOfMove(support, part.index), moving, `node ${support.id} ${part.index}`);
}
