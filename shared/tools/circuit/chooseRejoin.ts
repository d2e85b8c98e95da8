// Tries connectors from the tip of a branch to a join, from the plainest to the most searching, and keeps the first
// that the review passes, or else the best.
import type { Finding, InCase } from '../../analysis';
import { buildTrack, TrackBuilder } from '../../build';
import { clamp, GRAVITY_MPS2, InputError, roundTo } from '../../core';
import { changeSection, createSection, type Design, type Fork, type SectionDraft, sectionsOf } from '../../design';
import { climbFromSpeed, createDevice, speedForClimb } from '../../dynamics';
import { Frame, frameAt } from '../../geometry';
import { CRAWL_MPS, createPin } from '../../sections';
import { approachAfter } from '../checks/riddenTrack';
import { brakeLengthM } from '../palette/deviceGoals';
import { tyres } from '../palette/leadTrack';
import { OpenEnd, type ScoredDraft } from './openEnd';
import { routedRejoins } from './routedReturns';

/** Sideways pull, in g, of the turns to try, from the gentlest on. */
const TURN_PULLS_G = [0.6, 1.2, 2, 3];
const SIDES = ['shortest', 'left', 'right'] as const;
/** Of the height that the train could climb. */
const RISE_SHARES = [0, 0.25];
/** A plain connector that costs less than this is reviewed before any route is searched for. */
const LIKELY_COST = 0.2;
const MOST_REVIEWED = 4;
/** A train that comes in this much faster than by the main line is worth trimming, and this hard. */
const TRIM = { excessMps: 0.5, decelerationG: 0.4 };

interface Rejoin {
  connector: SectionDraft;
  findings: InCase<Finding>[];
}

function tipOf(design: Design, { endAt }: Fork, join: number): OpenEnd {
  const [coaster] = design.tracks;
  const { track, problem } = buildTrack(coaster);
  const joined = track?.sections.at(join);
  if (!track || !joined) throw new InputError(problem?.message ?? 'The track is not built as far as that join.');
  const builder = new TrackBuilder(coaster);
  builder.addAll(coaster.sections, endAt);
  const merge = { ...createSection('merge'), id: 'merge', pin: createPin(joined.exitFrame, joined.exitAttitude, []) };
  return new OpenEnd(design, builder, track, merge, { endM: track.sections[endAt - 1].endM, homeM: joined.endM });
}

function plainConnectors(fastestMps: number, climbM: number): SectionDraft[] {
  return RISE_SHARES.flatMap((share) =>
    TURN_PULLS_G.flatMap((pullG) => {
      const turnRadiusM = Math.round(clamp(fastestMps ** 2 / (pullG * GRAVITY_MPS2), 8, 300));
      const riseM = Math.round(Math.min(100, share * climbM));
      return SIDES.map((side) => createSection('connector', { side, turnRadiusM, riseM }));
    }),
  );
}

const joinHeightOf = ({ track, ends }: OpenEnd): number => frameAt(track.bones, ends.homeM, new Frame()).position.y;
const energyOf = ({ frame }: OpenEnd, speedMps: number): number => frame.position.y + climbFromSpeed(speedMps);

function* candidatesFrom(tip: OpenEnd, speedMps: number): Generator<ScoredDraft> {
  const energyM = energyOf(tip, speedMps);
  const fastestMps = Math.max(speedMps, speedForClimb(energyM - joinHeightOf(tip)));
  const devices = speedMps < CRAWL_MPS ? [tyres()] : [];
  const finished = (draft: SectionDraft): SectionDraft => ({ ...draft, name: 'Rejoin', devices });
  const plain = tip.best(
    tip.shortestFirst(plainConnectors(fastestMps, climbFromSpeed(speedMps)).map(finished)),
    energyM,
  );
  const isLikely = plain && plain.cost < LIKELY_COST;
  if (isLikely) yield plain;
  const routed = tip.scored(routedRejoins(tip, energyM, fastestMps).map(finished), energyM);
  yield* [...routed, ...(plain && !isLikely ? [plain] : [])].sort((a, b) => a.cost - b.cost);
}

/** A short cut brings the train in faster than the track after it was made for, so each is tried with a trim too. */
function* withTrims(tip: OpenEnd, speedMps: number, mainMps: number): Generator<ScoredDraft> {
  for (const scored of candidatesFrom(tip, speedMps)) {
    yield scored;
    const arrivalMps = speedForClimb(scored.exitEnergyM - joinHeightOf(tip));
    if (arrivalMps < mainMps + TRIM.excessMps || scored.draft.devices.length > 0) continue;
    const { decelerationG } = TRIM;
    const lengthM = brakeLengthM(tip.sited.train, arrivalMps, mainMps, decelerationG);
    const trim = createDevice('trim', { speedMps: roundTo(mainMps, 1), decelerationG, fromM: -lengthM });
    yield* tip.scored([{ ...scored.draft, autoBank: undefined, devices: [trim] }], energyOf(tip, speedMps));
  }
}

/** For the branch of `fork`, which has no connector yet, to the end of the section at `join`. */
export function chooseRejoin(
  design: Design,
  fork: Fork,
  join: number,
  faultsWith: (connector: SectionDraft) => InCase<Finding>[],
): Rejoin {
  const { id } = sectionsOf(design)[fork.switchAt];
  const [passed, taken] = [0, 1].map((visits) => changeSection(design, id, { visits, isInTurn: false }).tracks[0]);
  const [speedMps, mainMps] = [approachAfter(taken, fork.endAt).speedMps, approachAfter(passed, join + 1).speedMps];
  const tried: Rejoin[] = [];
  for (const { draft } of withTrims(tipOf(design, fork, join), speedMps, mainMps)) {
    const findings = faultsWith(draft);
    tried.push({ connector: draft, findings });
    if (findings.length === 0 || tried.length === MOST_REVIEWED) break;
  }
  const best = tried.sort((a, b) => a.findings.length - b.findings.length).at(0);
  if (!best) throw new InputError('No smooth way was found to that join. Choose another, or add a turn to the branch.');
  return best;
}
