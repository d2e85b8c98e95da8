// The recording over the design: aligned afresh after each edit, and fitted when the user asks.

import { shallow } from 'zustand/shallow';
import { changeSettings, withoutPlan } from '../../../shared/design';
import type { RequestOf } from '../../../shared/host';
import type { ModelledLosses } from '../../../shared/studies';
import { newestWins } from '../../kit/newestWins';
import { notify, whileBusy } from '../../kit/notices';
import { currentDesign, edit, isOtherCoaster, useDocument } from '../../state/document/documentStore';
import { isSameToFit } from '../../state/document/sameRide';
import { askHost, askHostOrNotify } from '../../state/host';
import { requestImport } from '../../state/importProgress';
import { useComparison } from '../../state/results/comparisonStore';
import { recordingView, useRecording } from '../../state/results/recordingStore';
import { chooseRow, useRide } from '../../state/results/rideStore';
import { isLive, listedTies, useTies } from '../../state/results/tieStore';

export const isComparing = (): boolean => useRecording.getState().isOverDesign && useRide.getState().view !== null;

function overlayRequest(): RequestOf<'compareRecording'> | null {
  const recording = recordingView();
  if (!recording || !isComparing()) return null;
  const { row, seat } = useRide.getState();
  const ties = listedTies()
    .filter(isLive)
    .map(({ recordedS, distanceM, pass }) => ({ recordedS, distanceM, pass }));
  const recorded = { filtered: recording.report.filtered, blindSpots: recording.blindSpots, ties };
  return { design: withoutPlan(currentDesign()), row, seat, recorded };
}

/** Counts the times that the recording or the document has been replaced, so that a late reply is ignored. */
let epoch = 0;

const realign = newestWins(async () => {
  const [request, { view, isComputing }, startEpoch] = [overlayRequest(), useRide.getState(), epoch];
  // If the design has changed since this ride, the next ride triggers another comparison.
  if (!request || !view || isComputing) return;
  const result = await askHost('compareRecording', request);
  if (startEpoch !== epoch) return;
  useComparison.setState(
    result.ok
      ? { overlay: { comparison: result.value, view }, failure: null }
      : { overlay: null, failure: result.message },
  );
});

function discardComparison(): void {
  epoch++;
  useComparison.setState({ overlay: null, failure: null, fitted: null });
}

export function startComparing(): void {
  useRide.subscribe(({ view, row }, previous) => {
    if (row !== previous.row) useComparison.setState({ isRowFitted: false });
    if (view !== previous.view) realign(null);
  });
  useRecording.subscribe((now, previous) => {
    if (now.opened === previous.opened && now.isOverDesign === previous.isOverDesign) return;
    discardComparison();
    realign(null);
  });
  useTies.subscribe(() => {
    useComparison.setState({ fitted: null });
    realign(null);
  });
  useDocument.subscribe((state, previous) => {
    if (isOtherCoaster(state, previous)) discardComparison();
    else if (!isSameToFit(state.history.present, previous.history.present)) useComparison.setState({ fitted: null });
  });
}

const lossesOf = ({ frictionModel, friction, dragPerM }: ModelledLosses): ModelledLosses => ({
  frictionModel,
  friction,
  dragPerM,
});

export async function fitToRecording(): Promise<void> {
  const [shown, design, startEpoch] = [overlayRequest(), currentDesign(), epoch];
  if (!shown) return;
  const { ties } = useTies.getState();
  const request = useComparison.getState().isRowFitted ? { ...shown, row: null } : shown;
  useComparison.setState({ isFitting: true, fitted: null });
  const result = await whileBusy('Fitting…', requestImport('fitRecording', request, 'Fitting friction and drag'));
  const isCurrent = startEpoch === epoch && ties === useTies.getState().ties && isSameToFit(design, currentDesign());
  const fitted =
    result?.ok && isCurrent
      ? { ...result.value, before: lossesOf(design.tracks[0].train), isRowChosen: request.row !== null }
      : null;
  useComparison.setState({ isFitting: false, fitted });
  if (result?.ok === false)
    notify({ tone: 'error', title: 'Could not fit friction and drag', lines: [result.message] });
}

export function fitInAnyRow(): Promise<void> {
  chooseRow(null);
  return fitToRecording();
}

export function canApplyFit(): boolean {
  const fit = useComparison.getState().fitted?.fit;
  return Boolean(fit && !shallow(lossesOf(fit), lossesOf(currentDesign().tracks[0].train)));
}

/** One undo step. The charts move to the row that was found. */
export function applyFit(): void {
  const fit = useComparison.getState().fitted?.fit;
  if (!fit) return;
  edit('Fit Friction and Drag', (design) => changeSettings(design, 'train', lossesOf(fit)));
  if (fit.row === useRide.getState().view?.row) return;
  chooseRow(fit.row);
  useComparison.setState({ isRowFitted: true });
}

export async function exportComparison(dialect: 'comma' | 'semicolon'): Promise<void> {
  const request = overlayRequest();
  const token = useRecording.getState().opened?.setUp.file.token;
  if (!request || !token) return;
  const file = await whileBusy(
    'Exporting…',
    askHostOrNotify('exportComparison', { ...request, token, dialect }, 'Could not export the comparison'),
  );
  if (file) notify({ tone: 'success', title: `Exported ${file.name}` });
}
