// "Fix it for me": asks the worker for a cure, and shows it in place of the design until it is taken or left.

import { create } from 'zustand';
import { isFixable } from '../../shared/analysis';
import type { Progress } from '../../shared/core';
import type { Bones } from '../../shared/geometry';
import type { CurePreview } from '../../shared/tools';
import { beginOffer, cancelGesture, type Gesture, useDocument } from '../document/documentStore';
import { selectedIds } from '../editing/selection';
import { inquire } from '../host';
import type { ListedFinding } from '../review/findingList';
import { chosenFinding, currentFindings, goToFinding } from '../review/findings';
import { notify, whileBusy } from '../shell/notices';
import { framePlace } from '../viewport/cameraCommands';

export type Side = 'before' | 'after';

export type Offer = { finding: ListedFinding } & (
  | { stage: 'searching'; progress: Progress | null }
  | { stage: 'failed'; message: string }
  | { stage: 'found'; preview: CurePreview; shown: Side }
);

export const useCure = create<{ offer: Offer | null }>(() => ({ offer: null }));

/** With its margin. */
const CARD_WIDTH_PX = 340;

let gesture: Gesture | null = null;
let searches = 0;

/** The chosen finding, or else the first in the selection, or else the first of all. */
export function curableFinding(): ListedFinding | undefined {
  const curable = currentFindings().filter(isFixable);
  const chosen = curable.find(({ key }) => key === chosenFinding()?.key);
  return chosen ?? curable.find(({ sectionId }) => selectedIds().includes(sectionId)) ?? curable[0];
}

/** The version that is not on show. */
export function ghostOfCure({ offer }: { offer: Offer | null }): Bones | null {
  if (offer?.stage !== 'found') return null;
  return offer.preview[offer.shown === 'after' ? 'before' : 'after'].bones;
}

export function showCureProgress(progress: Progress): void {
  const { offer } = useCure.getState();
  if (offer?.stage === 'searching') useCure.setState({ offer: { ...offer, progress } });
}

function withdraw(): void {
  if (useCure.getState().offer?.stage === 'searching') void inquire('cancelCure', null);
  useCure.setState({ offer: null });
}

export function showSide(shown: Side): void {
  const { offer } = useCure.getState();
  if (offer?.stage !== 'found') return;
  useCure.setState({ offer: { ...offer, shown } });
  gesture?.update((design) => (shown === 'after' ? offer.preview.design : design));
}

export function dismissCure(): void {
  const wasShown = useCure.getState().offer?.stage === 'found';
  withdraw();
  if (wasShown) cancelGesture();
}

export function applyCure(): void {
  showSide('after');
  useCure.setState({ offer: null });
  gesture?.finish();
  notify({ tone: 'success', title: 'Fixed. Undo puts it back.' });
}

export async function offerCure(finding: ListedFinding): Promise<void> {
  dismissCure();
  goToFinding(finding);
  framePlace(finding.distanceM, CARD_WIDTH_PX);
  const search = ++searches;
  useCure.setState({ offer: { finding, stage: 'searching', progress: null } });
  const request = { design: useDocument.getState().history.present, sectionId: finding.sectionId, rule: finding.rule };
  const result = await whileBusy('Looking for a fix…', inquire('cure', request));
  if (search !== searches || !useCure.getState().offer) return;
  if (!result.ok) return useCure.setState({ offer: { finding, stage: 'failed', message: result.message } });
  gesture = beginOffer('Fix', applyCure);
  useCure.setState({ offer: { finding, stage: 'found', preview: result.value, shown: 'after' } });
  showSide('after');
}

/** An offer is for one design. An undo or Escape ends it, and so does an edit while it is not on show. */
export function startWithdrawingCures(): void {
  useDocument.subscribe(({ history, preview }, previous) => {
    const { offer } = useCure.getState();
    if (!offer) return;
    const own = offer.stage === 'found' ? [offer.preview.design, history.present] : [null];
    if (history !== previous.history || !own.some((design) => design === preview)) withdraw();
  });
}
