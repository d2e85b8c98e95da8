// Moving the end of a section. The worker finds how the sections before it give way.

import type { PointerEvent } from 'react';
import { Vector2, Vector3 } from 'three';
import { create } from 'zustand';
import type { Phrase } from '../../../shared/core';
import { type Design, replaceSections, withoutPlan } from '../../../shared/design';
import { UP } from '../../../shared/geometry';
import type { RequestOf } from '../../../shared/host';
import { followDrag } from '../../kit/input/drag';
import { newestWins } from '../../kit/newestWins';
import { notify, whileBusy } from '../../kit/notices';
import { beginOffer, undo, useDocument } from '../../state/document/documentStore';
import { assistBy } from '../../state/editing/assists';
import { host } from '../../state/host';
import { currentUnits } from '../../state/units';
import { dragOverGround } from '../../view/handles/groundDrag';
import { type HandlePlace, snapStepOf } from '../../view/handles/handleLayout';
import { toScreen } from '../../view/viewport/screen';
import type { EndSpec } from './handleSpecs';

type Move = Omit<RequestOf<'moveEnd'>, 'design'>;
type Place = Move['placeM'];

const LABEL = 'Move End';
const FAILURE = 'Could not move the end';

/** How far the end of the present drag falls short of the pointer; null if there is no drag. */
export const useEndDrag = create<{ missM: number | null }>(() => ({ missM: null }));

const request = (design: Design, move: Move) => host().request('moveEnd', { design: withoutPlan(design), ...move });

function tellOf(advice: Phrase | null | undefined, isChanged: boolean): void {
  const action = isChanged ? { label: 'Undo', run: undo } : undefined;
  if (advice) notify({ tone: 'warning', title: 'That place is out of reach', lines: [advice], action });
}

/** For a typed place, or a key's step. A run of steps is one undo step. */
export async function moveEndOnce(move: Move, isNudge: boolean): Promise<void> {
  let isChanged = false;
  const work: Parameters<typeof assistBy>[2] = async (design) => {
    const result = await request(design, move);
    if (!result.ok) return result;
    const { sections, advice } = result.value;
    isChanged = sections.length > 0;
    return { ok: true, value: { design: replaceSections(design, sections), ids: [], advice } };
  };
  const moved = await assistBy(LABEL, FAILURE, work, isNudge ? `end of ${move.sectionId}` : undefined);
  tellOf(moved?.advice, isChanged);
}

export interface EndGesture {
  moveTo(placeM: Place): void;
  finish(): void;
}

/** The last answer comes after the button is let go, so an edit or a save in between keeps what is shown. */
export function beginEndMove(sectionId: string): EndGesture {
  const gesture = beginOffer(LABEL, () => gesture.finish());
  const before = useDocument.getState().history.present;
  let latest: Place | null = null;
  useEndDrag.setState({ missM: 0 });

  const show = async (move: Move): Promise<void> => {
    const result = await request(before, move);
    if (result.ok) gesture.update((design) => replaceSections(design, result.value.sections));
    if (move.isDraft) return useEndDrag.setState({ missM: result.ok ? result.value.missM : 0 });
    const isCancelled = useDocument.getState().preview === null;
    gesture.finish();
    useEndDrag.setState({ missM: null });
    if (!result.ok) notify({ tone: 'error', title: FAILURE, lines: [result.message] });
    else if (!isCancelled) tellOf(result.value.advice, result.value.sections.length > 0);
  };
  const solve = newestWins(({ done, ...move }: Move & { done?(): void }) => show(move).finally(done));
  return {
    moveTo(placeM) {
      if (JSON.stringify(placeM) !== JSON.stringify(latest)) solve({ sectionId, placeM, isDraft: true });
      latest = placeM;
    },
    finish() {
      void whileBusy(`${LABEL}…`, new Promise<void>((done) => solve({ sectionId, placeM: latest ?? {}, done })));
    },
  };
}

/** Across the ground, or with Shift straight up and down. `place` is that of the knob, which hangs below the end. */
export function dragEnd(
  press: PointerEvent,
  { sectionId, anchor, field }: EndSpec,
  place: HandlePlace,
  click: () => void,
): void {
  const at = toScreen(anchor);
  const shiftOverGround = at && !press.shiftKey ? dragOverGround(anchor, at) : null;
  const begin: Parameters<typeof followDrag>[1] = () => {
    const gesture = beginEndMove(sectionId);
    return {
      move(offsetX, offsetY, event) {
        const downM = new Vector2(offsetX, offsetY).dot(place.direction) * place.valuePerPx;
        const shift = shiftOverGround ? shiftOverGround(offsetX, offsetY) : new Vector3().addScaledVector(UP, -downM);
        const stepM = snapStepOf(field, event) / currentUnits().of('m').factor;
        if (shift) gesture.moveTo({ ...shift.divideScalar(stepM).round().multiplyScalar(stepM).add(anchor) });
      },
      end: gesture.finish,
    };
  };
  followDrag(press, begin, click);
}
