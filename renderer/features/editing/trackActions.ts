import { notify } from '../../kit/notices';
import { undo } from '../../state/document/documentStore';
import { select, selectedIds, selectedSections, useSelection } from '../../state/document/selection';
import { assist } from '../../state/editing/assists';
import { workingPlaceM } from '../../state/editing/workingPlace';
import { usePlayback } from '../../state/playback/playback';
import { sectionViewOf, useRide } from '../../state/results/rideStore';
import { revealWhenBuilt } from '../../view/viewport/cameraMoves';

export async function closeCircuit(): Promise<void> {
  const closed = await assist('Close circuit', 'Could not close the circuit', () => ({ type: 'closeCircuit' }));
  if (!closed) return;
  revealWhenBuilt(closed.ids);
  if (closed.advice)
    notify({
      tone: 'warning',
      title: 'About the return',
      lines: [closed.advice],
      action: { label: 'Undo', run: undo },
    });
  else notify({ tone: 'success', title: 'The circuit is closed. Press R to ride it.' });
}

export async function addRearSpike(): Promise<void> {
  const added = await assist('Add Rear Spike', 'Could not add a rear spike', () => ({ type: 'addRearSpike' }));
  if (!added) return;
  // The next piece belongs at the far end, not here at the start.
  select([]);
  revealWhenBuilt(added.ids);
}

export function convertSelection(isSmoothed: boolean): Promise<unknown> {
  const [label, failure] = isSmoothed ? ['Smooth', 'Could not smooth'] : ['Convert to spline', 'Could not convert'];
  return assist(label, failure, () => ({ type: 'toSpline', ids: selectedIds(), isSmoothed }));
}

/** At the selected point of a spline, or else at the playhead if it has been moved, or else in the middle. */
export async function splitSelection(): Promise<void> {
  const { view } = useRide.getState();
  const [section] = selectedSections();
  const placed = sectionViewOf(view, section.id);
  const hasChosenPlace = usePlayback.getState().timeS > 0 || useSelection.getState().pointIndex !== null;
  const chosenM = view && hasChosenPlace ? workingPlaceM(view, section) : null;
  const intoM = chosenM ?? (placed ? (placed.endM - placed.startM) / 2 : 0);
  const split = await assist('Split', 'Could not split', () => ({ type: 'split', ids: [section.id], intoM }));
  if (!split) return;
  // A piece is added after the selection, and so lands at the split.
  select(split.ids.slice(0, 1));
  if (selectedSections()[0]?.kind === section.kind) return;
  notify({ tone: 'brief', title: 'Both parts are splines now, of the same shape.' });
}
