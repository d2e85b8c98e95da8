// Closes a circuit with a return to the station: straightens the track out, then finds a way home that passes.

import { rideDesign } from '../../analysis';
import { type Build, buildTrack, type Track, TrackBuilder } from '../../build';
import { distanceOutside, InputError, type Phrase, phrase, quoted, toRadians, unwrapAngle } from '../../core';
import type { Design, Section } from '../../design';
import { changeSection, isHeldByPin, labelOf, removeSections, returnIndex, sectionsOf, switchOver } from '../../design';
import {
  createDevice,
  isShuttleStation,
  releaseSpeedOf,
  replacesRails,
  speedForClimb,
  stopTimeOf,
  zonesOf,
} from '../../dynamics';
import { RiddenTrack } from '../checks/riddenTrack';
import { addPiece } from '../pieces/addPiece';
import { boosterAfter } from './booster';
import {
  append,
  type ChosenReturn,
  chooseReturn,
  faultCostOf,
  hasLikelyReturn,
  isBefore,
  type Outset,
} from './chooseReturn';
import { CLASH_COST, OpenEnd, type ScoredDraft } from './openEnd';
import {
  approachCause,
  blocksCause,
  boatAdvice,
  brakeAdvice,
  CROWDED_ADVICE,
  crowdedSiteCause,
  deadEndCause,
  earlyStopAdvice,
  energyAdvice,
  findingAdvice,
  LONG_WAY_CAUSE,
  roughAdvice,
  slowAdvice,
} from './returnAdvice';
import { type BrakeNeeds, brakeNeedsOf, hasOnlyBrakes, hasOnlyReturnBrakes } from './returnBrakes';
import { leadOutsFrom } from './returnDrafts';
import { closedBySlack } from './slackClosure';

/** Where the train never arrives, the return is laid out for one that could climb this much further. */
const TYPICAL_CLIMB_M = 15;

/** How much a chain must lower the cost of the way over a crest, to be added. */
const CHAIN_COST = 0.5;

/** Below this, a train that leaves a brake or a stop is only being moved along. */
const CREEPING_MPS = 6;

/** A routed return can start from track that is within these, with no curve to level it first. */
const UPRIGHT = { pitchRad: toRadians(65), bankRad: toRadians(100) };

export interface Closure {
  design: Design;
  /** What still falls short, and what would help; null if nothing does. */
  advice: Phrase | null;
}

/** Throws if no return from the end of the track could bring a train home. */
function checkLeadsHome({ sections: built, network }: Track): void {
  const fork =
    built[
      switchOver(
        built.map(({ section }) => section),
        built.length,
      )
    ];
  if (fork)
    throw new InputError(
      `The track ends on the branch of ${quoted(fork.label)}. End the branch, and close the main line.`,
    );
  if (network?.laps[0].legs.at(-1)?.direction === -1)
    throw new InputError(
      'The train is going backwards here, and would come home backwards. ' +
        'Turn it round first, with another dead end or a turntable that it leaves by the end it came in at.',
    );
}

function openEndOf(design: Design): OpenEnd {
  const builder = new TrackBuilder(design.tracks[0]);
  const problem = builder.addAll(sectionsOf(design));
  const track = builder.finish();
  const fault = problem ?? builder.routeProblem;
  if (fault) throw new InputError(phrase`The circuit cannot be closed yet: ${fault.message}`);
  if (!track) throw new InputError('There is no track to close yet. Start with a station.');
  if (track.bones.isClosed) throw new InputError('The circuit is closed already.');
  checkLeadsHome(track);
  return new OpenEnd(design, builder, track);
}

/** A boat in a channel has no speed to get home with. */
function liftedOutOfWater(open: Design): Design {
  const sections = sectionsOf(open);
  const isBoat = open.tracks[0].train.body?.kind === 'boat';
  if (!isBoat || !sections.at(-1)?.devices.some(replacesRails)) return open;
  return addPiece(open, { piece: 'conveyor', side: 'right', index: sections.length });
}

/** Track that ends in a climb which the train cannot finish in comfort gets a chain over the crest. */
function leadOutOf({ end, energyM }: Outset): ScoredDraft | null {
  const departure = end.departureFor(energyM);
  const coasted = end.best(leadOutsFrom(departure), energyM);
  if (!coasted || coasted.cost < CHAIN_COST || departure.attitude.pitchRad <= 0) return coasted;
  const hauled = end.best(leadOutsFrom(departure, [createDevice('lift')]), energyM);
  return hauled && hauled.cost + CHAIN_COST < coasted.cost ? hauled : coasted;
}

/** From level track, and from the track as it is, since levelling takes room that a plot may not have. */
function outsetsFrom(given: Outset, leadOut: ScoredDraft | null): Outset[] {
  if (!leadOut) return [given];
  const end = openEndOf(append(given.end.design, leadOut.draft));
  const levelled = { end, energyM: leadOut.exitEnergyM, cost: leadOut.cost < CLASH_COST ? 0 : leadOut.cost };
  const { pitchRad, bankRad } = given.end.departureFor(given.energyM).attitude;
  const isUpright = Math.abs(pitchRad) < UPRIGHT.pitchRad && Math.abs(unwrapAngle(bankRad, 0)) < UPRIGHT.bankRad;
  return isUpright && leadOut.draft.devices.length === 0 ? [levelled, given] : [levelled];
}

/** Whether the last device on the track has slowed the train to a crawl, as a brake run or moving track does. */
function isCreeping({ end, energyM }: Outset): boolean {
  const device = zonesOf(end.track).at(-1)?.device;
  const slows = device !== undefined && (releaseSpeedOf(device) !== null || stopTimeOf(device) > 0);
  return slows && end.speedFor(energyM) < CREEPING_MPS;
}

/** What leaves no room for a better return, where that can be shown. */
function causeOf(chosen: ChosenReturn, given: Outset, outsets: Outset[], needs: BrakeNeeds): Phrase | null {
  const { end, energyM } = given;
  const { start, operation } = end.design.tracks[0];
  const [speedMps, arrivalMps] = [end.speedFor(energyM), speedForClimb(energyM - start.yM)];
  const brakesM = -Math.min(...chosen.draft.devices.map(({ fromM }) => fromM ?? 0));
  const isBrakedOnBend = chosen.draft.kind === 'connector' && chosen.draft.runInM < brakesM;
  if (chosen.findings.some((finding) => isBefore(finding, end.design))) return null;
  if (needs.count > 0 && (chosen.cost > 0 || isBrakedOnBend) && hasLikelyReturn(outsets, { ...needs, count: 0 }))
    return blocksCause(operation.trains, brakesM);
  const atEnds = deadEndCause(end, speedMps) ?? approachCause(end, arrivalMps);
  if (atEnds || chosen.cost < CLASH_COST) return atEnds;
  return chosen.hasLongWay ? LONG_WAY_CAUSE : crowdedSiteCause(speedMps);
}

function lapAdvice({ findings, isRough, isCrowded }: ChosenReturn, cause: () => Phrase | null): Phrase | null {
  if (findings.length > 0) return findingAdvice(findings[0], cause());
  if (isRough) return roughAdvice(cause());
  return isCrowded ? CROWDED_ADVICE : null;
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

/** Removes the return, any other connector that leads to no pin or merge, and slack that fails to close the circuit. */
function withoutReturn(design: Design, { track, problem }: Build): Design {
  const sections = sectionsOf(design);
  if (track?.bones.isClosed && !problem && sections.at(-1)?.kind !== 'connector')
    throw new InputError('The circuit is closed already.');
  const firstOfReturn = returnIndex(sections);
  const leadsHome = ({ kind }: Section, index: number): boolean =>
    index >= firstOfReturn ||
    (kind === 'connector' && sections[index + 1].kind !== 'branchEnd' && !isHeldByPin(sections, index + 1));
  const returnSections = sections.filter(leadsHome);
  if (track?.bones.isClosed) checkReturnReplaceable(design, returnSections);
  const ids = returnSections.map(({ id }) => id);
  return changeSection(removeSections(design, ids), sections.at(-1)?.id ?? '', { isSlack: undefined });
}

/** Null if the station is near, or if a booster and its return would bring any fault. */
function boostedHome(end: OpenEnd): Design | null {
  const booster = boosterAfter(end);
  if (!booster) return null;
  const boosted = openEndOf(append(end.design, booster));
  const ridden = new RiddenTrack(boosted.design.tracks[0], boosted.track, boosted.sited.ground);
  const energyM = ridden.energyHeightAt(boosted.track.bones.lengthM);
  if (energyM === null) return null;
  const needs = brakeNeedsOf(ridden, boosted.sited.ground);
  const chosen = chooseReturn(end.design, end.track.bones.lengthM, [{ end: boosted, energyM, cost: 0 }], needs);
  return chosen.getsHome && chosen.findings.length === 0 && !chosen.isRough ? chosen.design : null;
}

function closeWithinPlot(design: Design): Closure {
  const build = buildTrack(design.tracks[0]);
  if (sectionsOf(design).some(({ devices }) => devices.some(isShuttleStation)))
    throw new InputError(
      'A shuttle turns back, and would never take the return. Set the station’s Turn-backs to 0 first.',
    );
  const slack = closedBySlack(design, build, 'near');
  if (slack) return { design: slack, advice: null };
  const unclosed = withoutReturn(design, build);
  const end = openEndOf(liftedOutOfWater(unclosed));
  const ridden = new RiddenTrack(end.design.tracks[0], end.track, end.sited.ground);
  const arrivalEnergyM = ridden.energyHeightAt(end.track.bones.lengthM);
  const given = { end, energyM: arrivalEnergyM ?? end.frame.position.y + TYPICAL_CLIMB_M, cost: 0 };
  const leadOut = leadOutOf(given);
  const outsets = outsetsFrom(given, leadOut);
  const coasting = brakeNeedsOf(ridden, end.sited.ground);
  const choose = (needs: BrakeNeeds): ChosenReturn & { needs: BrakeNeeds } => ({
    ...chooseReturn(unclosed, end.track.bones.lengthM, outsets, needs),
    needs,
  });
  const coasted = choose(coasting);
  const mayBeDriven = (!coasted.getsHome || coasted.findings.length > 0) && isCreeping(given);
  const boosted = mayBeDriven && end.design === unclosed ? boostedHome(end) : null;
  if (boosted) {
    const advice = slowAdvice(end, end.speedFor(given.energyM), 'booster');
    return { design: boosted, advice: phrase`The circuit is closed, but ${advice}` };
  }
  const driven = mayBeDriven ? choose({ ...coasting, hasTyres: true }) : null;
  const { needs, ...chosen } = driven && faultCostOf(driven) < faultCostOf(coasted) ? driven : coasted;

  let fault: Phrase | null;
  if (chosen.getsHome) fault = lapAdvice(chosen, () => causeOf(chosen, given, outsets, needs));
  else if (arrivalEnergyM === null) fault = earlyStopAdvice(chosen.report);
  else {
    const outset = outsets.find((each) => each.end === chosen.outset.end) ?? given;
    fault =
      brakeAdvice(end, end.speedFor(arrivalEnergyM)) ??
      boatAdvice(chosen.report) ??
      energyAdvice(outset.end, chosen.draft, outset.energyM);
  }
  if (needs.hasTyres) fault ??= slowAdvice(end, end.speedFor(given.energyM), 'tyres');
  if (end.design !== unclosed) fault ??= 'the track ended in the water, so a Conveyor lifts the boat out.';
  if (leadOut?.draft.devices.length) fault ??= 'the train could not finish the last climb, so a chain takes it over.';
  return { design: chosen.design, advice: fault && phrase`The circuit is closed, but ${fault}` };
}

/** A return that is already there is replaced. Track that all but meets its start needs none. */
export function closeCircuit(design: Design): Closure {
  const { plot } = design.site;
  const { xM, zM } = design.tracks[0].start;
  if (!plot.boundaryM || distanceOutside(plot.boundaryM, xM, zM) === 0) return closeWithinPlot(design);
  // No way to a start that is outside the boundary can keep inside it, and the search for one would be long.
  const closure = closeWithinPlot({ ...design, site: { ...design.site, plot: { ...plot, boundaryM: null } } });
  const advice =
    closure.advice ?? 'The circuit is closed, but it starts outside the plot. Move the coaster, or the plot.';
  return { design: { ...closure.design, site: { ...closure.design.site, plot } }, advice };
}
