// Automatic banking follows the speed. The worker finishes each edit, and the result joins that edit's undo step.
import type { Design } from '../../shared/design/design';
import { replaceSections, sectionsOf } from '../../shared/design/edits';
import { withoutPlan } from '../../shared/design/siteEdits';
import { useDocument } from '../document/documentStore';
import { host } from '../host';

/** Designs whose banking has followed the edits that led to them. */
const finished = new WeakSet<Design>();
/** The ride and Save may both ask about one design, and must get the same answer. */
const asked = new WeakMap<Design, Promise<Design>>();

/** Undo or a quick second edit can leave a step unfinished. The oldest is as it was opened, and keeps its rails. */
function lastFinished(): Design {
  const { past, present } = useDocument.getState().history;
  const designs = [...past.map(({ design }) => design), present];
  return designs.findLast((design) => finished.has(design)) ?? designs[0];
}

function mayNeedBanking(design: Design, before: Design): boolean {
  const [[is], [was]] = [design.tracks, before.tracks];
  const isSameTrack = is.sections === was.sections && is.start === was.start && is.designedFor === was.designedFor;
  const isSameLand = design.site.terrain === before.site.terrain;
  return !(isSameTrack && isSameLand) && sectionsOf(design).some(({ autoBank }) => autoBank);
}

async function followed(design: Design): Promise<Design> {
  if (finished.has(design)) return design;
  const before = lastFinished();
  const request = { design: withoutPlan(design), before: withoutPlan(before) };
  const result = mayNeedBanking(design, before) ? await host().request('followSpeed', request) : null;
  // The ride that comes next meets the same failure, and reports it.
  if (result && !result.ok) return design;
  const banked = result ? replaceSections(design, result.value) : design;
  finished.add(banked);
  return banked;
}

/** The design with its banking brought up to date. If it is still the open one, that takes its place. */
export async function followSpeed(design: Design): Promise<Design> {
  const asking = asked.get(design) ?? followed(design);
  asked.set(design, asking);
  const banked = await asking;
  asked.delete(design);
  const { history } = useDocument.getState();
  if (banked !== design && history.present === design)
    useDocument.setState({ history: { ...history, present: banked } });
  return banked;
}
