// A train after the power has failed. Every drive is off and every brake is closed. A switch finishes the move that it
// has begun, and starts no other. The train goes where the rails lead, whatever its route.

import { copyAt, placeOnTrack, type Span } from '../../geometry';
import { leadingEndOf, TOUCHING_M } from '../blocks/itinerary';
import { type Course, legAt, railsOf } from '../course/course';
import { overlapM } from '../devices/overlap';
import { createDevice } from '../devices/registry';
import { traitsOf } from '../devices/traits';
import type { Zone } from '../devices/zones';
import { type Crossing, type Direction, farEndOf, type Leg } from '../network/network';
import type { TrackMoves } from '../network/trackMoves';
import { MAX_RIDE_S } from '../stepper/simulate';
import { motionOf } from '../stepper/stepper';
import { placeTrain, type TrainState } from '../stepper/trainState';
import { STEPS_PER_SECOND } from '../train/clock';
import type { Train } from '../train/trainFields';

/** The train and its surroundings as the power fails. */
export interface PowerCut {
  step: number;
  frontM: number;
  speedMps: number;
  /** The way that it was going. */
  direction: Direction;
  /** The rails that other trains are kept off. Null if there are no others. */
  ownRails: Span[] | null;
}

type RollbackFault =
  { kind: 'leaves-block' } | { kind: 'leaves-rails' } | { kind: 'hits-switch'; switch: number; isMoving: boolean };

export type RollbackEnding = RollbackFault | { kind: 'caught' } | { kind: 'valleys' } | { kind: 'no-rollback' };

export interface Rollback {
  ending: RollbackEnding;
  /** The leading end's place, and the train's speed, as it ends. */
  endM: number;
  endMps: number;
  /** The fastest that it has rolled back. */
  fastestMps: number;
}

/** The same course with a closed brake for each device that has one. */
export function unpoweredCourseOf(course: Course): Course {
  const closed = (zone: Zone): Zone => {
    const decelerationG = traitsOf(zone.device).failSafeG?.(zone.device);
    return decelerationG ? { ...zone, device: createDevice('brake', { speedMps: 0, decelerationG }) } : zone;
  };
  return { ...course, zones: course.zones.map(closed) };
}

const isOn = ({ startM, endM }: Span, atM: number): boolean => atM > startM - TOUCHING_M && atM < endM + TOUCHING_M;

/** The way along the table from a switch's toe to its heels. */
const facingWayOf = ({ direction }: Leg, { isFacing }: Crossing): number => (isFacing ? direction : -direction);

export class UnpoweredTrain {
  private readonly state: TrainState;
  private readonly legs: Leg[];
  private step: number;
  private direction: Direction;

  /** `course` is from `unpoweredCourseOf`. Of the `moves`, only those begun by the time of the cut count. */
  constructor(
    private readonly course: Course,
    train: Train,
    private readonly cut: PowerCut,
    private readonly moves: TrackMoves,
  ) {
    this.state = placeTrain(course, train, cut.frontM, cut.speedMps);
    this.state.lastDirection = this.direction = cut.direction;
    // Drives shut down once a train has turned back more often than planned.
    this.state.plannedTurnBacks = -1;
    this.legs = course.network?.laps.flatMap(({ legs }) => legs) ?? [];
    this.step = cut.step;
  }

  roll(): Rollback {
    const { state } = this;
    const motion = motionOf(this.course, state);
    let [fastestMps, turnBacksOnBrake] = [0, 0];
    const ended = (ending: RollbackEnding): Rollback => ({
      ending: state.turnBacks > 0 ? ending : { kind: 'no-rollback' },
      endM: this.leadM,
      endMps: Math.abs(state.speedMps),
      fastestMps,
    });
    while (this.step++ < this.cut.step + MAX_RIDE_S * STEPS_PER_SECOND && !motion.stall.kind) {
      const direction = motion.direction();
      if (direction === 0) return ended({ kind: this.isOnBrake() ? 'caught' : 'valleys' });
      const fromM = state.frontM;
      motion.advance();
      this.direction = state.lastDirection || direction;
      if (state.turnBacks > 0) fastestMps = Math.max(fastestMps, Math.abs(state.speedMps));
      const fault = this.faultAfter(state.frontM - fromM);
      if (fault) return ended(fault);
      // Each swing is lower than the last, so after a whole one with no brake on the way it meets nothing new.
      if (motion.isNearDevice && this.isOnBrake()) turnBacksOnBrake = state.turnBacks;
      if (state.turnBacks > turnBacksOnBrake + 2) break;
    }
    return ended({ kind: 'valleys' });
  }

  private get leadM(): number {
    return leadingEndOf(this.state.train, this.state.frontM, this.direction);
  }

  private isOnBrake(): boolean {
    const { train, frontM } = this.state;
    const { zones, incline } = this.course;
    return zones.some((zone) => traitsOf(zone.device).holdS && overlapM(incline.bones, zone, train, frontM) > 0);
  }

  private faultAfter(movedM: number): RollbackFault | null {
    const bones = railsOf(this.course);
    const fault = this.followRails(movedM);
    if (fault) return fault;
    const placeM = placeOnTrack(bones, this.leadM);
    return this.cut.ownRails?.every((rails) => !isOn(rails, placeM)) ? { kind: 'leaves-block' } : null;
  }

  private followRails(movedM: number): RollbackFault | null {
    const { lengthM, isClosed } = this.course.incline.bones;
    if (isClosed) return null;
    let leg = legAt(this.course, this.state.frontM);
    if (leg && this.beyondM(leg) > 0) leg = this.passToLongerLeg(leg);
    if (this.beyondM(leg ?? { startM: 0, endM: lengthM }) > this.state.train.carLengthM / 2 + TOUCHING_M)
      return { kind: 'leaves-rails' };
    if (!leg) return null;
    if (this.isOverMissingTrack(leg)) return { kind: 'leaves-rails' };
    const { leadM } = this;
    const crossing = leg.crossings.find(({ atM }) => leadM > atM !== leadM - movedM > atM);
    return crossing ? this.cross(leg, crossing) : null;
  }

  private beyondM(rails: Span): number {
    return this.direction * (this.leadM - farEndOf(rails, this.direction));
  }

  /** A leg may end where the rails do not. Another then has the same segment, and what follows it. */
  private passToLongerLeg(leg: Leg): Leg {
    const { direction, course } = this;
    const { routing } = railsOf(course);
    if (!routing) return leg;
    const last = copyAt(routing, farEndOf(leg, direction) - direction * TOUCHING_M);
    const { startM } = routing.segments[last.segment];
    // The copies of moving track lie in different places.
    if (course.network?.carriages.some((each) => each.motion && isOn(each, startM))) return leg;
    for (const copy of routing.copies) {
      if (copy.segment !== last.segment || copy.isReversed !== last.isReversed) continue;
      const longer = this.legs.find((other) => isOn(other, farEndOf(copy, direction) + 2 * direction * TOUCHING_M));
      if (!longer) continue;
      this.state.frontM += copy.startM - last.startM;
      return longer;
    }
    return leg;
  }

  /** Moving track sets off back as soon as its train has left it. */
  private isOverMissingTrack(leg: Leg): boolean {
    const wayIn = this.legs[this.legs.indexOf(leg) - 1]?.exit;
    if (wayIn?.kind !== 'carriage' || !leg.entry || !isOn(leg.entry, this.leadM)) return false;
    const begun = this.moves.carriages.filter(({ startStep }) => startStep <= this.cut.step);
    return begun.findLast(({ carriage }) => carriage === wayIn.carriage)?.train === null;
  }

  /** From its toe, a switch that lies the other way leads the train onto the leg that goes that way. */
  private cross(leg: Leg, crossing: Crossing): RollbackFault | null {
    const index = crossing.switch;
    const move = this.moves.switches.findLast((each) => each.switch === index && each.startStep <= this.cut.step);
    const isMoving = (move?.endStep ?? 0) > this.step;
    if (!isMoving && move?.way === crossing.way) return null;
    if (!isMoving && facingWayOf(leg, crossing) === this.direction) {
      for (const other of this.legs) {
        const taken = other.crossings.find(
          (each) => each.switch === index && each.way === move?.way && facingWayOf(other, each) === this.direction,
        );
        if (!taken) continue;
        this.state.frontM += taken.atM - crossing.atM;
        return null;
      }
    }
    return { kind: 'hits-switch', switch: index, isMoving };
  }
}
