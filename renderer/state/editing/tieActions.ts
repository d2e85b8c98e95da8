// Changing ties by pointer and key. They are no part of the design, so they have no place in its history.

import type { PointerEvent } from 'react';
import type { Phrase } from '../../../shared/core';
import { sectionAt } from '../../../shared/geometry';
import { showDialog } from '../../kit/dialogs';
import { followDrag, onEscape } from '../../kit/input/drag';
import { dismissNotices, notify } from '../../kit/notices';
import { useDocument } from '../document/documentStore';
import { useRecording } from '../results/recordingStore';
import { sectionViewOf, showsOtherCoaster, useRide } from '../results/rideStore';
import { type ListedTie, type StoredTie, setTies, useTies } from '../results/tieStore';

const REFUSED = 'The recording cannot be tied there';

function tell(refusal: Phrase | null): void {
  if (refusal) notify({ tone: 'warning', title: REFUSED, lines: [refusal] });
  else dismissNotices(({ title }) => title === REFUSED);
}

export const tryTies = (changed: readonly StoredTie[]): void => tell(setTies(changed));

/** With no id, it is for a new tie at the playhead. */
export const editTie = (id?: number): void => showDialog({ kind: 'tie', subject: id?.toString() });

export function removeTie(tie: ListedTie): void {
  const { opened } = useRecording.getState();
  useTies.setState(({ ties }) => ({ ties: ties.filter(({ id }) => id !== tie.id) }));
  const putBack = (): void => {
    if (useRecording.getState().opened?.setUp.file.token === opened?.setUp.file.token) tryTies([tie]);
  };
  notify({ tone: 'success', title: `Removed tie ${tie.number}`, action: { label: 'Put it back', run: putBack } });
}

/** The ties stop short of where they would be refused, and Escape puts them back. */
export function dragTies(press: PointerEvent, movedBy: (offsetPx: number) => StoredTie[], click?: () => void): void {
  const before = useTies.getState();
  const begin: Parameters<typeof followDrag>[1] = () => {
    const dragging = onEscape(() => useTies.setState(before));
    let refusal: Phrase | null = null;
    return {
      move(offsetPx) {
        if (!dragging.signal.aborted) refusal = setTies(movedBy(offsetPx));
      },
      end() {
        if (!dragging.signal.aborted) tell(refusal);
        dragging.abort();
      },
    };
  };
  followDrag(press, begin, click);
}

function changeEach(change: (tie: StoredTie) => StoredTie): void {
  const { ties } = useTies.getState();
  const changed = ties.map(change);
  if (changed.some((tie, index) => tie !== ties[index])) useTies.setState({ ties: changed });
}

/** Keeps ties on the track through a new name for the design, and when their section is converted or replaced. */
export function startKeepingTies(): void {
  useRecording.subscribe(({ opened }, previous) => {
    if (previous.opened && opened?.setUp.file.token !== previous.opened.setUp.file.token)
      useTies.setState({ ties: [] });
  });
  useDocument.subscribe(({ serial, history }, previous) => {
    const [designName, was] = [history.present.name, previous.history.present.name];
    if (serial !== previous.serial || designName === was) return;
    changeEach((tie) => (tie.designName === was ? { ...tie, designName } : tie));
  });
  useRide.subscribe((state, previous) => {
    const { view } = state;
    if (!view || view === previous.view || showsOtherCoaster(state, previous)) return;
    const designName = useDocument.getState().history.present.name;
    changeEach((tie) => {
      const was = sectionViewOf(previous.view, tie.sectionId);
      if (!was || sectionViewOf(view, tie.sectionId) || tie.designName !== designName) return tie;
      const { id, startM } = sectionAt(view.sections, was.startM + tie.intoM);
      return sectionViewOf(previous.view, id) ? tie : { ...tie, sectionId: id, intoM: was.startM + tie.intoM - startM };
    });
  });
}
