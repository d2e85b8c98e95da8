// "Fix it for me": asks the worker for a cure, and shows it in place of the design until it is taken or left.
import { create } from 'zustand';
import { isLimitRule } from '../../shared/analysis/limits/breach';
import { trainRunning } from '../../shared/analysis/review/cases';
import type { RequestOf } from '../../shared/protocol';
import type { CurePreview } from '../../shared/solve/curePreview';
import type { Bones } from '../../shared/track/bones';
import { beginOffer, cancelGesture, type Gesture, useDocument } from '../document/documentStore';
import { selectedIds } from '../editing/selection';
import { host } from '../host';
import type { ListedFinding } from '../review/findingList';
import { chosenFinding, currentFindings, goToFinding } from '../review/findings';
import { recheckAfterFixing, useReviewRun } from '../review/reviewRun';
import { notify, whileBusy } from '../shell/notices';

export type Side = 'before' | 'after';

export type Offer = { finding: ListedFinding } & (
  | { stage: 'searching' }
  | { stage: 'failed'; message: string }
  | { stage: 'found'; preview: CurePreview; shown: Side }
);

export const useCure = create<{ offer: Offer | null }>(() => ({ offer: null }));

let gesture: Gesture | null = null;

export const isCurable = ({ rule }: ListedFinding): boolean => isLimitRule(rule);

/** The chosen finding, or else the first in the selection, or else the first of all. */
export function curableFinding(): ListedFinding | undefined {
  const curable = currentFindings().filter(isCurable);
  const chosen = curable.find(({ key }) => key === chosenFinding()?.key);
  return chosen ?? curable.find(({ sectionId }) => selectedIds().includes(sectionId)) ?? curable[0];
}

/** The version that is not on show. */
export function ghostOfCure({ offer }: { offer: Offer | null }): Bones | null {
  if (offer?.stage !== 'found') return null;
  return offer.preview[offer.shown === 'after' ? 'before' : 'after'].bones;
}

/** How the train ran in the review's case that made the finding, if one did. */
function trainFor({ caseLabel }: ListedFinding): RequestOf<'cure'>['train'] {
  const reviewCase = useReviewRun
    .getState()
    .review?.cases.find((row) => row.reviewCase.label === caseLabel)?.reviewCase;
  const { train } = useDocument.getState().history.present.tracks[0];
  return reviewCase && 'load' in reviewCase ? trainRunning(train, reviewCase) : undefined;
}

export function showSide(shown: Side): void {
  const { offer } = useCure.getState();
  if (offer?.stage !== 'found') return;
  useCure.setState({ offer: { ...offer, shown } });
  gesture?.update((design) => (shown === 'after' ? offer.preview.design : design));
}

export function dismissCure(): void {
  const wasShown = useCure.getState().offer?.stage === 'found';
  useCure.setState({ offer: null });
  if (wasShown) cancelGesture();
}

export function applyCure(): void {
  const finding = useCure.getState().offer?.finding;
  showSide('after');
  useCure.setState({ offer: null });
  gesture?.finish();
  recheckAfterFixing(finding);
  notify({ tone: 'success', title: 'Fixed. Undo puts it back.' });
}

export async function offerCure(finding: ListedFinding): Promise<void> {
  dismissCure();
  goToFinding(finding);
  const searching: Offer = { finding, stage: 'searching' };
  useCure.setState({ offer: searching });
  const { sectionId, row, seat } = finding;
  const request = { design: useDocument.getState().history.present, sectionId, row, seat, train: trainFor(finding) };
  const result = await whileBusy('Looking for a fix…', host().request('cure', request));
  if (useCure.getState().offer !== searching) return;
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
    if (history !== previous.history || !own.some((design) => design === preview)) useCure.setState({ offer: null });
  });
}
