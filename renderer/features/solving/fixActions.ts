// "Fix it for me": asks the worker for a fix, and previews it until it is applied or dismissed.

import { isFixable } from '../../../shared/analysis';
import type { Progress } from '../../../shared/core';
import { notify, whileBusy } from '../../kit/notices';
import { beginOffer, cancelGesture, type Gesture, useDocument } from '../../state/document/documentStore';
import { selectedIds } from '../../state/document/selection';
import { askHost } from '../../state/host';
import { type FixVersion, useFix } from '../../state/panes/fixOffer';
import { currentFindings } from '../../state/results/currentFindings';
import type { ListedFinding } from '../../state/results/findingList';
import { chosenFinding, goToFinding } from '../../view/findings/goToFinding';
import { frameChangeOf, framePlace } from '../../view/viewport/cameraMoves';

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

export async function offerFix(finding: ListedFinding): Promise<void> {
  dismissFix();
  goToFinding(finding);
  framePlace(finding.distanceM, CARD_WIDTH_PX);
  const search = ++searches;
  useFix.setState({ offer: { finding, stage: 'searching', progress: null } });
  const request = { design: useDocument.getState().history.present, sectionId: finding.sectionId, rule: finding.rule };
  const result = await whileBusy('Looking for a fix…', askHost('fix', request));
  if (search !== searches || !useFix.getState().offer) return;
  if (!result.ok) return useFix.setState({ offer: { finding, stage: 'failed', message: result.message } });
  gesture = beginOffer('Fix', applyFix);
  useFix.setState({ offer: { finding, stage: 'found', preview: result.value, shown: 'after' } });
  showVersion('after');
  frameChangeOf(finding.sectionId, CARD_WIDTH_PX);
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
