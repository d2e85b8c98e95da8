// The changes that may cure a pump, the likeliest first. Only a ride shows whether one does.
import type { TrackAdvice } from '../../analysis';
import type { BuiltSection, Track } from '../../build';
import { isShapedByForce } from '../../design';
import { type Span, sectionAt } from '../../geometry';
import { canBeShapedByForce, shapedByForce } from '../reshape/byForce';
import { carryForce, type ForceGoal } from './carryForce';
import { type Cure, type CureMaker, type CureSubject, namesOf, patchOver, retracedCure, spanRidden } from './cure';
import { shapedInPlace } from './shapeInPlace';

/** How far the patch reaches past each pull, the share of the dip that is filled, and how far the track may sink. */
const VALLEYS = [
  { reachS: 1.3, share: 0.75, sinkM: 0 },
  { reachS: 2, share: 0.6, sinkM: 0 },
  { reachS: 0.8, share: 0.55, sinkM: 0 },
  { reachS: 1.3, share: 0.6, sinkM: 0.7 },
  { reachS: 1.3, share: 0.75, sinkM: 3 },
  { reachS: 2.6, share: 0.4, sinkM: 0 },
];
const LEAST_VALLEY_G = 1.9;
const HOP = { reachesS: [1.2, 1.8], halfS: 0.12, mostG: 0.3 };
const NEIGHBOURS = [
  { before: 0, after: 0 },
  { before: 0, after: 1 },
  { before: 1, after: 0 },
  { before: 1, after: 1 },
];

const isElement = ({ section }: BuiltSection): boolean => canBeShapedByForce(section) || isShapedByForce(section);

/** The two elements that meet in a pump, if shaping them by force would change either. */
function elementsMeetingIn({ report: { track }, advice }: CureSubject, span: Span): BuiltSection[] | null {
  const here = sectionAt(track.sections, advice.distanceM);
  const isNearStart = advice.distanceM - here.startM < here.endM - advice.distanceM;
  const second = track.sections.indexOf(here) + (isNearStart ? 0 : 1);
  const pair = second > 0 ? track.sections.slice(second - 1, second + 1) : [];
  const sections = pair.map(({ section }) => section);
  const isJoinInSpan = pair.length === 2 && pair[1].startM > span.startM && pair[1].startM < span.endM;
  return isJoinInSpan && pair.every(isElement) && sections.some(canBeShapedByForce) ? pair : null;
}

/** The pair, and then the pair with its neighbours, which have more to give. Other track follows each run. */
function runsAround({ sections }: Track, pair: BuiltSection[]): BuiltSection[][] {
  const first = sections.indexOf(pair[0]);
  return NEIGHBOURS.filter(({ before, after }) => first >= before && first + 2 + after < sections.length)
    .filter(({ after }) => sections[first + 2 + after].section.kind !== 'branchEnd')
    .map(({ before, after }) => sections.slice(first - before, first + 2 + after))
    .filter((run) => run.every(isElement));
}

/** Unless the run is sized to end where it did, the track after it is carried along. */
function forceCure({ design, report: { track } }: CureSubject, run: BuiltSection[], isRestHeld: boolean): Cure {
  const ids = run.map(({ section }) => section.id);
  const sizing = isRestHeld ? ' Their sizes, turns and pulls change, so that they end where they did.' : '';
  return {
    design: isRestHeld ? shapedInPlace(design, track, run) : shapedByForce(design, ids),
    ids,
    note: `Shapes ${namesOf(run)} by force, so that each flows into the next.${sizing}`,
  };
}

export function* pumpCures(subject: CureSubject, pump: Extract<TrackAdvice, { kind: 'pump' }>): Generator<CureMaker> {
  const { startS, timeS, endS, dipG, beforeG, afterG } = pump;
  const reshaped = (reachS: number, goal: ForceGoal, name: string, does: string): Cure => {
    const patch = patchOver(subject, spanRidden(subject, startS - reachS, endS + reachS));
    return retracedCure(subject, patch, carryForce(patch, subject.report.ground, goal), name, does);
  };
  const pair = elementsMeetingIn(subject, spanRidden(subject, startS, endS));
  for (const run of pair ? runsAround(subject.report.track, pair) : []) yield () => forceCure(subject, run, true);
  for (const { reachS, share, sinkM } of VALLEYS) {
    const leastG = Math.max(LEAST_VALLEY_G, dipG + share * (Math.min(beforeG, afterG) - dipG));
    const goal = { ...spanRidden(subject, startS, endS), leastG, mostG: Infinity, sinkM };
    yield () => reshaped(reachS, goal, 'Valley', 'Carries the force from one pull into the next');
  }
  // Between opposite turns the force must pass through the upright, which real rides often do over a small hill.
  const hop = { ...spanRidden(subject, timeS - HOP.halfS, timeS + HOP.halfS), leastG: 0, mostG: HOP.mostG, sinkM: 0 };
  for (const reachS of HOP.reachesS) yield () => reshaped(reachS, hop, 'Hop', 'Turns the dip into a moment of airtime');
  if (pair) yield () => forceCure(subject, pair, false);
}
