// "Fix it for me": asks the worker for a fix, and previews it until it is applied or dismissed.

import { isFixable, type TrackAdvice } from '../../../shared/analysis';
import type { Progress } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import type { FixPreview } from '../../../shared/tools';
import { notify, whileBusy } from '../../kit/notices';
import {
  beginOffer,
  cancelGesture,
  type Gesture,
  refuseIfLocked,
  useDocument,
} from '../../state/document/documentStore';
import { selectedIds } from '../../state/document/selection';
import { askHost, type HostResult } from '../../state/host';
import { type FixSubject, type FixVersion, useFix } from '../../state/panes/fixOffer';
import { currentFindings } from '../../state/results/currentFindings';
import type { ListedFinding } from '../../state/results/findingList';
import { useRide } from '../../state/results/rideStore';
import { goToPlace } from '../../view/findings/goTo';
import { chosenFinding, goToFinding } from '../../view/findings/goToFinding';
import { frameBones, frameChangeOf, framePlace } from '../../view/viewport/cameraMoves';

/** The fix panel's width, with its margin. */
const CARD_WIDTH_PX = 340;

let gesture: Gesture | null = null;
let searches = 0;

/** The chosen finding, or else the first in the selection, or else the first of all. */
export function fixableFinding(): ListedFinding | undefined {
  const fixable = currentFindings().filter(isFixable);
  const chosen = fixable.find(({ key }) => key === chosenFinding()?.key);
  return chosen ?? fixable.find(({ sectionId }) => selectedIds().includes(sectionId)) ?? fixable[0];
}

export function showFixProgress(progress: Progress): void {
  const { offer } = useFix.getState();
  if (offer?.stage === 'searching') useFix.setState({ offer: { ...offer, progress } });
}

function clearOffer(): void {
  if (useFix.getState().offer?.stage === 'searching') void askHost('cancelFix', null);
  useFix.setState({ offer: null });
}

export function showVersion(shown: FixVersion): void {
  const { offer } = useFix.getState();
  if (offer?.stage !== 'found') return;
  useFix.setState({ offer: { ...offer, shown } });
  gesture?.update((design) => (shown === 'after' ? offer.preview.design : design));
}

export function dismissFix(): void {
  const wasShown = useFix.getState().offer?.stage === 'found';
  clearOffer();
  if (wasShown) cancelGesture();
}

export function applyFix(): void {
  showVersion('after');
  useFix.setState({ offer: null });
  gesture?.finish();
  notify({ tone: 'success', title: 'Fixed. Undo puts it back.' });
}

/** Returns the fix that is then on show, if there is one. */
async function searchAndOffer(
  subject: FixSubject,
  ask: (design: Design) => Promise<HostResult<FixPreview>>,
): Promise<FixPreview | null> {
  if (refuseIfLocked()) return null;
  const search = ++searches;
  useFix.setState({ offer: { ...subject, stage: 'searching', progress: null } });
  const result = await whileBusy('Looking for a fix…', ask(useDocument.getState().history.present));
  if (search !== searches || !useFix.getState().offer) return null;
  if (!result.ok) {
    useFix.setState({ offer: { ...subject, stage: 'failed', message: result.message } });
    return null;
  }
  gesture = beginOffer('Fix', applyFix);
  useFix.setState({ offer: { ...subject, stage: 'found', preview: result.value, shown: 'after' } });
  showVersion('after');
  return result.value;
}

export async function offerFix(finding: ListedFinding): Promise<void> {
  const { sectionId, rule } = finding;
  dismissFix();
  goToFinding(finding);
  framePlace(finding.distanceM, CARD_WIDTH_PX);
  const preview = await searchAndOffer({ finding }, (design) => askHost('fix', { design, sectionId, rule }));
  if (preview) frameChangeOf(sectionId, CARD_WIDTH_PX);
}

/** For a pump or a dead stretch of the seat in the charts. */
export async function offerCure(advice: TrackAdvice): Promise<void> {
  const { view, sensor, lap } = useRide.getState();
  if (!view) return;
  const request = { kind: advice.kind, timeS: advice.timeS, row: view.row, seat: view.seat, sensor, lap };
  dismissFix();
  goToPlace(advice);
  framePlace(advice.distanceM, CARD_WIDTH_PX);
  const preview = await searchAndOffer({ advice }, (design) => askHost('cure', { design, ...request }));
  if (preview) frameBones(preview.after.bones, CARD_WIDTH_PX);
}

/** An offer applies to one design. Undo or Escape ends it, and so does an edit while it is not being previewed. */
export function startDismissingStaleFixes(): void {
  useDocument.subscribe(({ history, preview }, previous) => {
    const { offer } = useFix.getState();
    if (!offer) return;
    const own = offer.stage === 'found' ? [offer.preview.design, history.present] : [null];
    if (history !== previous.history || !own.some((design) => design === preview)) clearOffer();
  });
}
