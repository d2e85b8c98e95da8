// The design train's ride over track that is still being laid. It uses the stepper that every ride does.

import type { Device, Incline, Train } from '../../dynamics';
import {
  type Course,
  createDevice,
  driveSpeedOf,
  homeOf,
  isSwingLaunch,
  MAX_RIDE_S,
  Motion,
  overlapM,
  placeTrain,
  STEPS_PER_SECOND,
  trainSpanM,
  traitsOf,
  withoutSpin,
} from '../../dynamics';
import { PIN_STEP_M, type Pin } from '../../sections';

export interface Departure {
  frontM: number;
  speedMps: number;
}

export interface TrialStep extends Departure {
  /** Whether something other than gravity and losses is setting the speed. */
  isDriven: boolean;
}

const DRIVEN_MPS2 = 0.02;

/**
 * A swing launch needs track beyond it to turn the train back, so what follows is shaped for the speed it is set to.
 */
function withoutSwings({ incline, zones }: Course): Course {
  const once = (device: Device): Device => {
    // A trial has no signalling to stop the train, so a brake stands in for that.
    if (traitsOf(device).followsRoute) return createDevice('holdingBrake', { holdS: 0.1 });
    return 'passes' in device ? { ...device, passes: 1 } : device;
  };
  return { incline, zones: zones.map(({ device, startM, endM }) => ({ device: once(device), startM, endM })) };
}

type PlacedPin = Pin & { atM: number };

function stepsOverPin({ speedsMps, atM }: PlacedPin, train: Train): TrialStep[] {
  const firstM = atM - train.carLengthM;
  return speedsMps.map((speedMps, index) => ({ frontM: firstM + index * PIN_STEP_M, speedMps, isDriven: true }));
}

function departureFromSwing({ zones }: Course, train: Train, fromM: number, toM: number): Departure | null {
  const swing = zones.findLast(({ device, endM }) => isSwingLaunch(device) && endM > fromM && endM <= toM + 0.01);
  const speedMps = swing ? driveSpeedOf(swing.device) : null;
  return swing && speedMps !== null ? { frontM: swing.endM - train.carLengthM, speedMps } : null;
}

function departureFromStart(course: Course, train: Train, startSpeedMps: number): Departure {
  const station = homeOf(course, train);
  return station ? { frontM: station.markM, speedMps: 0 } : { frontM: trainSpanM(train), speedMps: startSpeedMps };
}

/** Whether a ride can be resumed from this position and speed alone, without the devices' memories. */
export function isFreshStart({ incline, zones }: Course, train: Train, { frontM, speedMps }: Departure): boolean {
  const isHeld = zones.some(
    (zone) => traitsOf(zone.device).stopsEveryTrain && overlapM(incline.bones, zone, train, frontM) > 0,
  );
  return speedMps > 0 && !isHeld;
}

/**
 * Steps the train until its front car passes `untilM`, or it gets no further. It may be meant to run backwards first,
 * and then only its last forward run before `fromM` is kept.
 */
function rideForward(course: Course, train: Train, start: Departure, fromM: number, untilM: number): TrialStep[] {
  const state = placeTrain(course, withoutSpin(train), start.frontM, start.speedMps);
  const motion = new Motion(course, state);
  let trialSteps: TrialStep[] = [];
  for (let step = 0; step < MAX_RIDE_S * STEPS_PER_SECOND; step++) {
    const { frontM, speedMps } = state;
    if (speedMps < 0) {
      if (frontM > fromM || frontM < 0 || state.turnBacks > state.plannedTurnBacks) break;
      trialSteps = [];
    } else if (frontM > (trialSteps.at(-1)?.frontM ?? -Infinity)) {
      const isDriven = motion.isNearDevice && Math.abs(motion.acceleration() - motion.coastingNow(1)) > DRIVEN_MPS2;
      trialSteps.push({ frontM, speedMps, isDriven });
    }
    if (frontM > untilM) break;
    if (motion.direction() === 0 && [0, Infinity].includes(motion.remainingHoldS())) break;
    motion.advance();
  }
  return trialSteps;
}

export interface TrialPlan {
  /** The last pin, if there is one. The train passes it at the saved speeds, whatever came before. */
  pin?: PlacedPin;
  /** Where an earlier trial got to, on track that has not changed since. */
  resumeAt?: Departure;
  startSpeedMps: number;
  /** Where the track that is being shaped begins, and how far the front car has to go. */
  finalM: number;
  untilM: number;
}

export function designStrides(course: Course, train: Train, plan: TrialPlan): TrialStep[] {
  const { pin, resumeAt, startSpeedMps, finalM, untilM } = plan;
  const given = resumeAt ?? departureFromSwing(course, train, pin?.atM ?? 0, finalM);
  const overPin = pin && !given ? stepsOverPin(pin, train) : [];
  const start = given ?? overPin.pop() ?? departureFromStart(course, train, startSpeedMps);
  return [...overPin, ...rideForward(withoutSwings(course), train, start, finalM, untilM)];
}

export interface TrialRide {
  incline: Incline;
  train: Train;
  trialSteps: readonly TrialStep[];
}
