// Closes a circuit with a return to the station: straightens the track out, then tries connectors and keeps the best.

import type { Finding, InCase } from '../../analysis';
import {
  afterWaterAt,
  conveyorHint,
  describeFault,
  faultKeyOf,
  hintFor,
  isAboutTrains,
  journeyFindingsOf,
  type Report,
  rideDesign,
} from '../../analysis';
import { type Build, buildTrack, TrackBuilder } from '../../build';
import { InputError, metres, type Phrase, phrase, quoted, sentences, speed } from '../../core';
import type { Design, Section, SectionDraft } from '../../design';
import { changeSection, insertSections, labelOf, removeSections, returnIndex, sectionsOf } from '../../design';
import {
  climbFromSpeed,
  createDevice,
  isShuttleStation,
  releaseSpeedOf,
  replacesRails,
  rowPlace,
  speedForClimb,
} from '../../dynamics';
import { type Ground, groundOf } from '../../site';
import { intrusionsBeyond } from '../checks/clearance';
import { type ComfortLimits, excessBeyond } from '../checks/comfort';
import { describeInCase, seriousFindingsIn } from '../checks/newFault';
import { RiddenTrack } from '../checks/riddenTrack';
import { addPiece } from '../pieces/addPiece';
import { OpenEnd, type ScoredDraft, STALL_COST } from './openEnd';
import { type BlockNeeds, blockNeedsOf, hasOnlyBrakes, hasOnlyReturnBrakes } from './returnBrakes';
import { connectorsFrom, type Departure, leadOutsFrom } from './returnDrafts';
import { closedBySlack } from './slackClosure';

const RIDEABLE: ComfortLimits = {
  minVerticalG: -1,
  maxVerticalG: 4.5,
  maxLateralG: 1.5,
  maxStepG: 0.3,
  maxRollRateDps: 260,
};
/** Where the train never arrives, the return is laid out for one that could climb this much further. */
const TYPICAL_CLIMB_M = 15;
/** Energy that nearly always gets a train home: this height above the station, and this share of the distance. */
const AMPLE = { heightM: 5, share: 0.1 };

/** How much a chain must lower the cost of the way over a crest, to be added. */
const CHAIN_COST = 0.5;

/** How many other returns are reviewed, when the likeliest fails. */
const MOST_REVIEWED = 4;
/** The least that a return needs, before its brakes, to line up with the station. */
const LINING_UP_M = 30;

export interface Closure {
  design: Design;
  /** What still falls short, and what would help; null if nothing does. */
  advice: Phrase | null;
}

const append = (design: Design, draft: SectionDraft): Design =>
  insertSections(design, sectionsOf(design).length, [draft]);

function openEndOf({ tracks: [design], site }: Design): OpenEnd {
  const builder = new TrackBuilder(design);
  const problem = builder.addAll(design.sections);
  const track = builder.finish();
  if (problem) throw new InputError(phrase`The circuit cannot be closed yet: ${problem.message}`);
  if (!track) throw new InputError('There is no track to close yet. Start with a station.');
  if (track.bones.isClosed) throw new InputError('The circuit is closed already.');
  return new OpenEnd(design, builder, track, groundOf(site?.terrain));
}

function departureOf({ tracks: [design] }: Design, end: OpenEnd, energyM: number): Departure {
  const { exitAttitude } = end.track.sections[end.track.sections.length - 1];
  return { design, attitude: exitAttitude, heightM: end.frame.position.y, speedMps: end.speedFor(energyM) };
}

/** A boat in a channel has no speed to get home with. */
function liftedOutOfWater(open: Design): Design {
  const sections = sectionsOf(open);
  const isBoat = open.tracks[0].train.body?.kind === 'boat';
  if (!isBoat || !sections.at(-1)?.devices.some(replacesRails)) return open;
  return addPiece(open, { piece: 'conveyor', side: 'right', index: sections.length });
}

/** Track that ends in a climb which the train cannot finish in comfort gets a chain over the crest. */
function leadOutOf(open: Design, end: OpenEnd, energyM: number): ScoredDraft | null {
  const departure = departureOf(open, end, energyM);
  const coasted = end.best(leadOutsFrom(departure), energyM);
  if (!coasted || coasted.cost < CHAIN_COST || departure.attitude.pitchRad <= 0) return coasted;
  const hauled = end.best(leadOutsFrom(departure, [createDevice('lift')]), energyM);
  return hauled && hauled.cost + CHAIN_COST < coasted.cost ? hauled : coasted;
}

/** If the train cannot get home, the route is one that will ride well once it can. */
function connectorOf(open: Design, end: OpenEnd, energyM: number, blocks: BlockNeeds): SectionDraft {
  const bestFor = (triedM: number): ScoredDraft | null =>
    end.best(connectorsFrom(departureOf(open, end, triedM), blocks), triedM);
  let best = bestFor(energyM);
  if (!best || best.cost >= STALL_COST) {
    const { xM, yM, zM } = open.tracks[0].start;
    const { x, y, z } = end.frame.position;
    const ampleM = yM + AMPLE.share * Math.hypot(x - xM, y - yM, z - zM);
    best = bestFor(Math.max(ampleM, energyM, y) + AMPLE.heightM) ?? best;
  }
  if (!best) throw new InputError('No smooth way home was found from here. Add a straight or a turn, and try again.');
  return best.draft;
}

/** It names speeds and no height. The stall's finding has a height, for one rise only, and the two would seem to disagree. */
function energyAdvice(end: OpenEnd, connector: SectionDraft, energyM: number): Phrase {
  const missingM = Math.max(1, Math.ceil(end.energyNeededM(connector) - energyM));
  const speedMps = end.speedFor(energyM);
  const neededMps = speedForClimb(climbFromSpeed(speedMps) + missingM);
  return sentences(
    'the train hasn’t the energy to get home.',
    phrase`It starts the return at ${speed(speedMps)} and needs ${speed(neededMps)} to get all the way.`,
    'Raise the lift, launch it faster, or end the track nearer the station. Then close it again, for the new speed.',
  );
}

function boatAdvice(report: Report): string | null {
  const afterWater = afterWaterAt(report, report.run.frontM.length - 1);
  const hint = afterWater && conveyorHint(afterWater);
  return hint && `the boat hasn’t the energy to get home. ${hint} Then close it again, for the new speed.`;
}

/** A brake run is the last thing that many add before closing, though the return brings its own. */
function brakeAdvice({ track }: OpenEnd, speedMps: number): Phrase | null {
  const last = track.sections[track.sections.length - 1];
  if (!last.section.devices.some((device) => releaseSpeedOf(device) !== null)) return null;
  return sentences(
    phrase`${quoted(last.label)} leaves the train at ${speed(speedMps)}, too slow to get home.`,
    'Delete it and close the circuit again: the return has brakes of its own.',
  );
}

/** What is wrong with the track beyond `fromM`, for a train that gets round. */
function lapAdvice(report: Report, fromM: number, ground: Ground): string | null {
  const { lowestM, crowdedM } = intrusionsBeyond(report.track.bones, report.train.heartlineM, fromM, ground);
  const rowEntersM = fromM + rowPlace(report.train, report.row).carSetbackM;
  const isTooFast = journeyFindingsOf(report, null).some(({ rule }) => rule === 'station-arrival');
  if (lowestM < 0) return 'the return runs into the ground. End the track higher up, or closer to level.';
  if (isTooFast || excessBeyond(report, rowEntersM, RIDEABLE) > 0)
    return 'the return is rough at this speed. A trim before it would help, or ending the track straight and level.';
  return crowdedM > 0 ? 'the return passes very close to other track. Try its First turn and Rise.' : null;
}

interface Reviewed {
  design: Design;
  /** Those that the open track did not have. */
  findings: InCase<Finding>[];
}

/** Returns are tried with one car, which cannot show all that the review will find. So the review decides. */
function bestByReview(open: Design, likeliest: Design, others: () => Design[]): Reviewed {
  let known: Set<string> | undefined;
  const isNew = (finding: Finding): boolean => {
    // Open track can never run several trains.
    known ??= new Set(
      seriousFindingsIn(open)
        .filter((each) => !isAboutTrains(each))
        .map(faultKeyOf),
    );
    return !known.has(faultKeyOf(finding));
  };
  const reviewed = (design: Design): Reviewed => ({ design, findings: seriousFindingsIn(design).filter(isNew) });
  const first = reviewed(likeliest);
  for (const design of first.findings.length > 0 ? others() : []) {
    const other = reviewed(design);
    if (other.findings.length === 0) return other;
  }
  return first;
}

/** Block brakes that take up the whole way home leave the return only sharp bends, or a loop, to reach them by. */
function roomAdvice({ tracks: [{ start, operation }] }: Design, end: OpenEnd, connector: SectionDraft): Phrase | null {
  const gapM = Math.hypot(end.frame.position.x - start.xM, end.frame.position.z - start.zM);
  if (operation.trains === 1 || connector.kind !== 'connector' || connector.runInM + LINING_UP_M < gapM) return null;
  return sentences(
    phrase`The block brakes for ${operation.trains} trains need ${metres(connector.runInM, 0)} of straight,`,
    phrase`which leaves ${metres(Math.max(0, gapM - connector.runInM), 0)} to line up with them.`,
    'End the track farther back, add a block brake on the way, or run fewer trains.',
  );
}

const findingAdvice = (finding: InCase<Finding>, advice: Phrase | null): Phrase =>
  sentences('it does not pass yet.', describeInCase(finding, finding.caseLabel), advice ?? hintFor(finding));

/** Why the train does not get as far as `fromM`. */
function earlyStopAdvice(report: Report): Phrase {
  const cause = journeyFindingsOf(report, null).find(({ severity }) => severity === 'error');
  return sentences(
    'the train stops before it reaches the return.',
    cause && describeFault(cause),
    cause && hintFor(cause),
  );
}

/** Throws if the return has devices that the user added, unless they are only brakes that give too few blocks. */
function checkReturnReplaceable(design: Design, returnSections: Section[]): void {
  const withDevices = returnSections.find((section) => section.kind === 'connector' && !hasOnlyReturnBrakes(section));
  if (!withDevices) return;
  if (hasOnlyBrakes(withDevices) && rideDesign(design.tracks[0]).trafficFault?.kind === 'too-few-blocks') return;
  throw new InputError(
    `It is closed already, by ${quoted(labelOf(sectionsOf(design), withDevices))}, which has devices of its own. Delete that to find another way home.`,
  );
}

/** Removes the return, any other connector that leads to no pin, and slack that fails to close the circuit. */
function withoutReturn(design: Design, { track, problem }: Build): Design {
  const sections = sectionsOf(design);
  if (track?.bones.isClosed && !problem && sections.at(-1)?.kind !== 'connector')
    throw new InputError('The circuit is closed already.');
  const firstOfReturn = returnIndex(sections);
  const leadsHome = ({ kind }: Section, index: number): boolean =>
    index >= firstOfReturn || (kind === 'connector' && !sections[index + 1]?.pin);
  const returnSections = sections.filter(leadsHome);
  if (track?.bones.isClosed) checkReturnReplaceable(design, returnSections);
  const ids = returnSections.map(({ id }) => id);
  return changeSection(removeSections(design, ids), sections.at(-1)?.id ?? '', { isSlack: undefined });
}

/** A return that is already there is replaced. Track that all but meets its start needs none. */
export function closeCircuit(given: Design): Closure {
  const build = buildTrack(given.tracks[0]);
  if (sectionsOf(given).some(({ devices }) => devices.some(isShuttleStation)))
    throw new InputError(
      'A shuttle turns back, and would never take the return. Set the station’s Turn-backs to 0 first.',
    );
  const slack = closedBySlack(given, build, 'near');
  if (slack) return { design: slack, advice: null };
  const unclosed = withoutReturn(given, build);
  let open = liftedOutOfWater(unclosed);
  const hasNewConveyor = open !== unclosed;
  let end = openEndOf(open);
  const givenEnd = end;
  const fromM = end.track.bones.lengthM;
  const arrivalEnergyM = new RiddenTrack(open.tracks[0], end.track).energyHeightAt(fromM);
  let energyM = arrivalEnergyM ?? end.frame.position.y + TYPICAL_CLIMB_M;

  const leadOut = leadOutOf(open, end, energyM);
  if (leadOut) {
    open = append(open, leadOut.draft);
    end = openEndOf(open);
    energyM = leadOut.exitEnergyM;
  }
  const blocks = blockNeedsOf(open.tracks[0], end.track);
  const connector = connectorOf(open, end, energyM, blocks);
  let design = append(open, connector);

  const report = rideDesign(design.tracks[0], { endsAtRollback: true });
  let fault: Phrase | null;
  if (report.run.outcome === 'completed') {
    const others = (): Design[] =>
      end
        .ranked(connectorsFrom(departureOf(open, end, energyM), blocks), energyM)
        .slice(1, 1 + MOST_REVIEWED)
        .map(({ draft }) => append(open, draft));
    const lackOfRoom = roomAdvice(open, end, connector);
    const best = bestByReview(unclosed, design, lackOfRoom ? () => [] : others);
    const ridden = best.design === design ? report : rideDesign(best.design.tracks[0]);
    design = best.design;
    fault =
      best.findings.length > 0
        ? findingAdvice(best.findings[0], lackOfRoom)
        : lapAdvice(ridden, fromM, groundOf(design.site.terrain));
  } else if (arrivalEnergyM === null) fault = earlyStopAdvice(report);
  else
    fault =
      brakeAdvice(givenEnd, givenEnd.speedFor(arrivalEnergyM)) ??
      boatAdvice(report) ??
      energyAdvice(end, connector, energyM);
  if (hasNewConveyor) fault ??= 'the track ended in the water, so a Conveyor lifts the boat out.';
  if (leadOut?.draft.devices.length) fault ??= 'the train could not finish the last climb, so a chain takes it over.';
  return { design, advice: fault && phrase`The circuit is closed, but ${fault}` };
}
