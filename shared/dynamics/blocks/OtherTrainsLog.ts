// What a circuit's other trains do, step by step.

import { SwayLog } from '../bodies/SwayLog';
import type { CarMotion } from '../bodies/sway';
import { MAX_RIDE_S } from '../stepper/simulate';
import { STEPS_PER_SECOND } from '../train/clock';
import type { Journey } from './Journey';
import type { Traffic } from './traffic';

export interface OtherTrains {
  /** For each other train, its front car's distance at each step. */
  otherFrontsM: Float64Array[];
  /** For each other train, its cars' own motion, if they spin or float. Their accelerations are not to be relied on. */
  otherCars?: CarMotion[][];
}

/** A train that has just been held may yet be let go, or draw up to its mark. */
const AT_REST_S = 1;

/** Every train is in a station or held by the signals, and no track is moving. */
function isAtRest({ trains, log, interlocking }: Traffic): boolean {
  const isHome = (journey: Journey): boolean =>
    journey.standing !== null && journey.blockAt(journey.block).halt.kind === 'home';
  const isHeld = (train: number): boolean =>
    log.waits.some((wait) => wait.train === train && wait.endStep === Infinity);
  return (
    interlocking.step >= interlocking.stillFromStep &&
    trains.every((journey, train) => isHome(journey) || isHeld(train))
  );
}

export class OtherTrainsLog {
  private readonly others: Journey[];
  private readonly frontsM: number[][];
  private readonly sways: SwayLog[];

  constructor(private readonly traffic: Traffic) {
    const { trains } = traffic;
    this.others = trains.slice(1);
    this.frontsM = this.others.map(() => []);
    this.sways = this.others.flatMap(({ state }) => (state.freeCars ? new SwayLog(state.freeCars, trains.length) : []));
    this.note();
  }

  /** Takes every train one step on. */
  advance(): void {
    this.traffic.advance();
    this.note();
  }

  over(steps: number): OtherTrains {
    return {
      otherFrontsM: this.frontsM.map((frontsM) => new Float64Array(frontsM).slice(0, steps)),
      otherCars: this.sways.length > 0 ? this.sways.map((log) => log.motions(steps)) : undefined,
    };
  }

  /** Goes on for as long as anything moves. */
  untilAtRest(): OtherTrains {
    const { traffic } = this;
    const lastStep = traffic.interlocking.step + MAX_RIDE_S * STEPS_PER_SECOND;
    for (const log of this.sways) log.liftLimit();
    let restSteps = 0;
    while (restSteps < AT_REST_S * STEPS_PER_SECOND && !traffic.fault && traffic.interlocking.step < lastStep) {
      this.advance();
      restSteps = isAtRest(traffic) ? restSteps + 1 : 0;
    }
    return this.over(this.frontsM[0].length);
  }

  private note(): void {
    const { others } = this;
    for (let other = 0; other < others.length; other++) {
      this.frontsM[other].push(this.traffic.frontOfM(others[other]));
      this.sways[other]?.note(others[other].state, 0);
    }
  }
}
