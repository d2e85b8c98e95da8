import { isShuttleStation } from '../devices/traits';
import { nearEndOf } from '../network/network';
import { STEP_S } from '../train/clock';
import { trainLengthM } from '../train/train';
import { AT_MARK_M } from './blocks';
import type { Interlocking } from './Interlocking';
import { leadingEndOf } from './itinerary';
import type { Journey } from './Journey';
import type { RouteFault } from './trafficRecord';

type Unplaced<Fault> = Fault extends unknown ? Omit<Fault, 'frontM' | 'speedMps'> : never;

const faultOf = ({ state }: Journey, fault: Unplaced<RouteFault>): RouteFault => ({
  ...fault,
  frontM: state.frontM,
  speedMps: Math.abs(state.speedMps),
});

/** How far a train's leading end is past the furthest that it may go on its leg. */
export function overshootOf({ state, stage }: Journey): number {
  const { direction } = stage.leg;
  return direction * (leadingEndOf(state.train, state.frontM, direction) - stage.untilM);
}

/** Passes it to its next leg at the end of a lap, or as it turns back by itself. A stop does that when it lets go. */
export function keepToLeg(journey: Journey): RouteFault | null {
  const { state, stage } = journey;
  const { direction, exit, crossings } = stage.leg;
  if (!exit) return null;
  const { shared } = exit;
  const beyondM = overshootOf(journey);
  const intoSharedM = beyondM + direction * (stage.untilM - nearEndOf(shared, direction));
  const shortM = trainLengthM(state.train) - intoSharedM;
  if (exit.kind === 'lap') {
    if (beyondM <= 0) return null;
    if (shortM > 0) return faultOf(journey, { kind: 'short-join', rails: shared });
  } else {
    if (intoSharedM <= 0 && beyondM <= 0) return null;
    if (exit.kind === 'carriage' && shared.endM - shared.startM < trainLengthM(state.train))
      return faultOf(journey, { kind: 'short-carriage', rails: shared });
    if (beyondM > (stage.lastStop ? AT_MARK_M : 0))
      return faultOf(journey, { kind: 'no-turn', isDeadEnd: exit.kind !== 'rollback' });
    if (stage.lastStop) return null;

    if (!journey.isTurning) state.plannedTurnBacks = state.turnBacks + 1;
    journey.isTurning = true;
    if (state.turnBacks < state.plannedTurnBacks) return null;
    const last = crossings.at(-1);
    if (shortM > 0 && last) return faultOf(journey, { kind: 'turn-on-switch', switch: last.switch, shortM });
  }
  journey.passToNextStage();
  return null;
}

/** Lets go of the switches that it has cleared. Any that it is on must be set. */
export function crossSwitches(journey: Journey, interlocking: Interlocking): RouteFault | null {
  const { progressM, rearProgressM } = journey;
  journey.switchBehind = journey.switches.findLast(({ leaveM }) => rearProgressM > leaveM) ?? journey.switchBehind;
  journey.switches = journey.switches.filter(({ leaveM }) => rearProgressM <= leaveM);
  const unset = journey.switches.find((use) => progressM > use.enterM && !interlocking.isSet(use.switch, use.way));
  if (!unset) return null;
  const lateS = interlocking.stepsUntilSet(unset.switch, unset.way) * STEP_S;
  return faultOf(journey, { kind: 'late-switch', switch: unset.switch, lateS });
}

/** A launch may swing a train back along the line, but a switch that it has cleared is no longer kept for it. */
export function keepOffSwitchBehind(journey: Journey): RouteFault | null {
  const { switchBehind, state, stage } = journey;
  if (!switchBehind || journey.rearProgressM > switchBehind.leaveM - AT_MARK_M) return null;
  // A shuttle has its one line to itself, and comes home along it.
  const isShuttle = stage.zones.some(({ device }) => isShuttleStation(device));
  const isPlanned = state.turnBacks <= state.plannedTurnBacks;
  return isPlanned && !isShuttle ? faultOf(journey, { kind: 'back-over-switch', switch: switchBehind.switch }) : null;
}

/** It has turned back unplanned, or come to rest where nothing will move it on. */
export function hasStalled({ state, motion }: Journey): boolean {
  const hasMark = state.markM !== null || state.stopM !== null;
  if ((!hasMark && state.turnBacks > state.plannedTurnBacks) || motion.stall.kind !== null) return true;
  if (hasMark || state.hold || motion.direction() !== 0) return false;
  const holdS = motion.remainingHoldS();
  return holdS === 0 || holdS === Infinity;
}
