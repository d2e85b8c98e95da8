// The worker finishes each edit: it holds the station, keeps a circuit closed, and has automatic banking follow the
// speed. The result joins that edit's undo step.
import type { Design, Section } from '../../../shared/design';
import { mayMoveStation, replaceFirst, sectionsOf, withoutPlan } from '../../../shared/design';
import type { FinishedEdit, RequestOf } from '../../../shared/host';
import { notify } from '../../kit/notices';
import { host } from '../host';
import { undo, useDocument } from './documentStore';
import type { History } from './history';

const AID_TITLES = { circuit: 'The circuit is still closed', station: 'The station stays where it was' };

const finished = new WeakSet<Design>();
/** Keyed by the undo steps before it. A run of nudges is one step, so the history lacks the designs in between. */
const finishedAfter = new WeakMap<History['past'], Design>();
/** The ride and Save may both ask about one design, and must get the same answer. */
const inFlight = new WeakMap<Design, Promise<Design>>();
/** What the user has yet to be told about a finished design. */
const pendingNotices = new WeakMap<Design, FinishedEdit>();

/** Undo or a quick second edit can leave a step unfinished. The oldest is as it was opened, and keeps its rails. */
function lastFinished(): Design {
  const { past, present } = useDocument.getState().history;
  const designs = [...past.map(({ design }) => design), present];
  return finishedAfter.get(past) ?? designs.findLast((design) => finished.has(design)) ?? designs[0];
}

function needsFinishing(design: Design, before: Design): boolean {
  const [[is], [was]] = [design.tracks, before.tracks];
  const isSameTrack = is.sections === was.sections && is.start === was.start && is.designedFor === was.designedFor;
  const isSameLand = design.site.terrain === before.site.terrain;
  return !isSameTrack || (!isSameLand && is.sections.some(({ autoBank }) => autoBank));
}

/** The same design if there is nothing to change. */
function withFinish(design: Design, { start, sections: given }: FinishedEdit): Design {
  const [track] = design.tracks;
  const byId = new Map(track.sections.map((section) => [section.id, section]));
  const sections = given.map((each) => (typeof each === 'string' ? (byId.get(each) as Section) : each));
  const isSame = sections.length === byId.size && sections.every((section, index) => section === track.sections[index]);
  return isSame && !start ? design : replaceFirst(design, { ...track, start: start ?? track.start, sections });
}

async function finish(design: Design): Promise<Design> {
  if (finished.has(design)) return design;
  const before = lastFinished();
  const request = { design: withoutPlan(design), before: withoutPlan(before) };
  const result = needsFinishing(design, before) ? await host().request('finishEdit', request) : null;
  // The ride that is requested next fails in the same way, and reports it.
  if (result && !result.ok) return design;
  const whole = result ? withFinish(design, result.value) : design;
  if (result) pendingNotices.set(whole, result.value);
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
export async function finishEdit(design: Design): Promise<Design> {
  const request = inFlight.get(design) ?? finish(design);
  inFlight.set(design, request);
  const whole = await request;
  inFlight.delete(design);
  const { history } = useDocument.getState();
  if (history.present !== design) return whole;
  if (finished.has(whole)) finishedAfter.set(history.past, whole);
  if (whole !== design) useDocument.setState({ history: { ...history, present: whole } });
  const pending = pendingNotices.get(whole);
  pendingNotices.delete(whole);
  if (pending) notifyAbout(pending);
  return whole;
}

/** A drag's drafts are not finished, but they do hold the station. */
export function draftRequestOf(design: Design): RequestOf<'draft'> {
  const { present } = useDocument.getState().history;
  const before = mayMoveStation(sectionsOf(present), sectionsOf(design)) ? withoutPlan(present) : undefined;
  return { design: withoutPlan(design), before };
}
