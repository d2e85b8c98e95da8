// The worker finishes each edit: it holds the station, keeps a circuit closed, and has automatic banking follow the
// speed and supports the track. The result joins that edit's undo step.

import type { Design, Section, TrackDesign } from '../../../shared/design';
import {
  coasterWithId,
  isCopyOf,
  mayMoveStation,
  sectionsOf,
  withCoasters,
  withFirstId,
  withOverrides,
  withoutPlan,
} from '../../../shared/design';
import type { FinishedEdit, RequestOf } from '../../../shared/host';
import { notify } from '../../kit/notices';
import { host } from '../host';
import { undo, useDocument } from './documentStore';
import { type History, withDocument } from './history';

const AID_TITLES = { circuit: 'The circuit is still closed', station: 'The station stays where it was' };

const finished = new WeakSet<Design>();
/** Keyed by the undo steps before it. A run of nudges is one step, so the history lacks the designs in between. */
const finishedAfter = new WeakMap<History['past'], Design>();
/** The ride and Save may both ask about one design, and must get the same answer. */
const inFlight = new WeakMap<Design, Promise<Design>>();
/** What the user has yet to be told about a finished design. */
const pendingNotices = new WeakMap<Design, FinishedEdit[]>();
const wholeEdits = new WeakSet<TrackDesign>();

/** For an edit of the chosen coaster as a whole, such as a move, from which nothing has to follow. */
export function asFinished(design: Design, before?: Design): Design {
  if (design !== before) wholeEdits.add(design.tracks[0]);
  return design;
}

/** Undo or a quick second edit can leave a step unfinished. The oldest is as it was opened, and keeps its rails. */
function lastFinished(): Design {
  const { past, document } = useDocument.getState().history;
  const designs = [...past.map(({ design }) => design), document];
  return finishedAfter.get(past) ?? designs.findLast((design) => finished.has(design)) ?? designs[0];
}

function needsFinishing(coaster: TrackDesign, design: Design, before: Design): boolean {
  const was = coasterWithId(before, coaster.id);
  if (!was) return false;
  const parts = ['sections', 'start', 'designedFor'] as const;
  const isSameTrack = wholeEdits.has(coaster) || parts.every((part) => coaster[part] === was[part]);
  const isSameLand = isCopyOf(design.site.terrain, before.site.terrain);
  return !isSameTrack || (!isSameLand && !coaster.isLocked && coaster.sections.some(({ autoBank }) => autoBank));
}

/** The same coaster if there is nothing to change. */
function withFinish(coaster: TrackDesign, { start, sections: given, supports }: FinishedEdit): TrackDesign {
  const byId = new Map(coaster.sections.map((section) => [section.id, section]));
  const sections = given.map((each) => (typeof each === 'string' ? (byId.get(each) as Section) : each));
  const isSame = sections.length === byId.size && sections.every((section, at) => section === coaster.sections[at]);
  const laid = isSame && !start ? coaster : { ...coaster, start: start ?? coaster.start, sections };
  return supports ? withOverrides(laid, supports) : laid;
}

/** Every coaster that needs it, since the land is shared, and the user may have chosen another in the meantime. */
async function finish(design: Design): Promise<Design> {
  if (finished.has(design)) return design;
  const before = lastFinished();
  const coasters = [...design.tracks];
  const results: FinishedEdit[] = [];
  for (const [index, coaster] of design.tracks.entries()) {
    if (!needsFinishing(coaster, design, before)) continue;
    const [is, was] = [design, before].map((each) => withoutPlan(withFirstId(each, coaster.id)));
    const result = await host().request('finishEdit', { design: is, before: was });
    // The ride that is requested next fails in the same way, and reports it.
    if (!result.ok) return design;
    coasters[index] = withFinish(coaster, result.value);
    results.push(result.value);
  }
  const whole = withCoasters(design, coasters);
  if (results.length > 0) pendingNotices.set(whole, results);
  finished.add(whole);
  return whole;
}

function notifyAbout({ isOpened, aid }: FinishedEdit): void {
  const action = { label: 'Undo', run: undo };
  const lines = ['The track no longer leads back to its start. Close circuit finds a new way home.'];
  if (isOpened) notify({ tone: 'warning', title: 'That edit opened the circuit', lines, action });
  else if (aid?.newFault)
    notify({ tone: 'warning', title: 'That edit has brought a fault', lines: [aid.newFault, aid.note], action });
  else if (aid) notify({ tone: 'info', title: AID_TITLES[aid.kept], lines: [aid.note], action });
}

/** Resolves to the finished design, which replaces the open one unless that has been edited since. */
export async function finishDocument(design: Design): Promise<Design> {
  const request = inFlight.get(design) ?? finish(design);
  inFlight.set(design, request);
  const whole = await request;
  inFlight.delete(design);
  const { history } = useDocument.getState();
  if (history.document !== design) return whole;
  if (finished.has(whole)) finishedAfter.set(history.past, whole);
  if (whole !== design) useDocument.setState({ history: withDocument(history, whole) });
  const pending = pendingNotices.get(whole);
  pendingNotices.delete(whole);
  pending?.forEach(notifyAbout);
  return whole;
}

/** The same for a design whose chosen coaster is first. */
export async function finishEdit(design: Design): Promise<Design> {
  const { present, document } = useDocument.getState().history;
  const given = design === present ? document : design;
  const whole = await finishDocument(given);
  if (whole === given) return design;
  const { history } = useDocument.getState();
  const { id } = design.tracks[0];
  return history.document === whole && history.present.tracks[0].id === id ? history.present : withFirstId(whole, id);
}

/** A drag's drafts are not finished, but they do hold the station. */
export function draftRequestOf(design: Design): RequestOf<'draft'> {
  const { present } = useDocument.getState().history;
  const isHeld = !wholeEdits.has(design.tracks[0]) && mayMoveStation(sectionsOf(present), sectionsOf(design));
  const before = isHeld ? withoutPlan(present) : undefined;
  return { design: withoutPlan(design), before };
}
