// A car that floats. The channel's guides keep it on its line, and it is free to heave, pitch and roll.
import { Quaternion, Vector3, type Vector3Tuple } from 'three';
import type { BodyOf } from '../../design/carBodies';
import type { Train } from '../../design/settings';
import { rungeKutta } from '../../math/rungeKutta';
import { clamp, lerp } from '../../math/scalar';
import { type Buoyancy, buoyancyOf, draftM, type Hull, probesOf, WATER_KG_PER_M3 } from '../../park/water/buoyancy';
import { Frame, UP } from '../../track/frame';
import { GRAVITY_MPS2 } from '../../units';
import type { CarFrames } from '../carFrames';
import { STEP_S } from '../clock';
import { seatForce } from '../seatForce';
import type { FreeCar, Travel } from './freeCar';
import { type BoatMass, boatMassOf, hullOf } from './hull';
import { applySway, type Sway } from './sway';
import type { Reach, Waterway } from './Waterway';

/** Ramps draw a boat back onto the rails, as a critically damped spring of this frequency would. */
const PICK_UP_RAD_PER_S = 5;
/** The channel's floor and guides stop it here: in heave, pitch and roll. */
const STOPS = [1.5, 0.5, 0.6];
const SETTLED = 1e-6;
/** A very light hull bobs too fast for one step, which is then split so that it turns by no more than this. */
const MAX_TURN_RAD = 0.5;
/** A boat that is held far deeper than it floats is damped no harder than at this many drafts. */
const MAX_WETNESS = 3;

/** Heave, pitch and roll, and then their rates. */
type State = readonly number[];
const STOWED: State = [0, 0, 0, 0, 0, 0];

/** The chassis and the water round it, at one instant. */
interface Surroundings {
  travel: Travel;
  chassis: Frame;
  reach: Reach | null;
}

const body = new Frame();
const [force, arm, up] = [new Vector3(), new Vector3(), new Vector3()];
const toOwnAxes = new Quaternion();

function swayOf(state: State, slopes: State = STOWED): Sway {
  return {
    heave: { value: state[0], rate: state[3], slope: slopes[0] },
    pitch: { value: state[1], rate: state[4], slope: slopes[1] },
    roll: { value: state[2], rate: state[5], slope: slopes[2] },
  };
}

const NO_SWAY = swayOf(STOWED);

export class Boat implements FreeCar {
  readonly pivotM: Vector3Tuple;
  immersionM = 0;
  /** From 0 on the rails to 1 afloat. */
  freedom = 0;
  private currentMps = 0;
  private state = STOWED;
  private last: Surroundings | null = null;
  private readonly hull: Hull;
  private readonly probesM: Vector3[];
  private readonly mass: BoatMass;
  private readonly substeps: number;

  constructor(
    train: Train,
    private readonly settings: BodyOf<'boat'>,
    car: number,
    private readonly frames: CarFrames,
    private readonly waterway: Waterway,
    start: Travel,
  ) {
    this.hull = hullOf(train);
    this.probesM = probesOf(this.hull);
    this.mass = boatMassOf(train, car);
    this.pivotM = this.mass.centreM.toArray();
    const bobbingRadPerS = Math.sqrt(GRAVITY_MPS2 / draftM(this.hull, this.mass.massKg));
    this.substeps = Math.ceil((bobbingRadPerS * STEP_S) / MAX_TURN_RAD);
    this.sound(this.surroundingsAt(start));
  }

  /** Along the track: ½ρ·Cd·A·u² on the wetted front, and a linear drag on the water that the hull displaces. */
  waterForceN(speedMps: number): number {
    const { hull, settings } = this;
    const throughWaterMps = speedMps - this.currentMps;
    const frontKgPerM = WATER_KG_PER_M3 * hull.beamM * this.immersionM;
    const dragKgPerS =
      frontKgPerM * ((settings.splashDrag * Math.abs(throughWaterMps)) / 2 + settings.linearDragPerS * hull.lengthM);
    // Drag can at most match the boat to the water within a step.
    return -Math.min(dragKgPerS, this.mass.massKg / STEP_S) * throughWaterMps;
  }

  swayAt(travel: Travel): Sway {
    if (this.isStowed()) return NO_SWAY;
    return swayOf(this.state, this.accelerationsAt(this.surroundingsAt(travel), this.state));
  }

  advance(travelAt: (share: number) => Travel): void {
    const { substeps } = this;
    for (let substep = 0; substep < substeps && !this.isStowed(); substep++) {
      const around = [0, 0.5, 1].map((share) => this.surroundingsAt(travelAt((substep + share) / substeps)));
      const next = rungeKutta(
        this.state,
        (share, state) => [...state.slice(3), ...this.accelerationsAt(around[2 * share], state)],
        STEP_S / substeps,
      );
      const places = STOPS.map((stop, index) => clamp(next[index], -stop, stop));
      this.state = [...places, ...places.map((place, index) => (place === next[index] ? next[3 + index] : 0))];
    }
    this.sound(this.surroundingsAt(travelAt(1)));
  }

  private isStowed(): boolean {
    return this.freedom === 0 && this.state.every((value) => Math.abs(value) < SETTLED);
  }

  /** Notes what the train's own equation needs of the water, which it then holds for a step. */
  private sound(around: Surroundings): void {
    const { reach } = around;
    this.immersionM = reach ? this.buoyancyAt(around, reach, this.state).immersionM : 0;
    this.freedom = reach?.freedom ?? 0;
    this.currentMps = reach?.currentMps ?? 0;
  }

  private surroundingsAt(travel: Travel): Surroundings {
    // A step begins where the last one ended.
    if (this.last?.travel.atM === travel.atM) return { ...this.last, travel };
    const chassis = this.frames.at(travel.atM, new Frame());
    this.last = { travel, chassis, reach: this.waterway.reachAt(travel.atM, chassis.position, this.hull.lengthM) };
    return this.last;
  }

  /** Leaves `body` at the hull's place. */
  private buoyancyAt({ chassis, travel }: Surroundings, reach: Reach, state: State): Buoyancy {
    applySway(body.copy(chassis), this.pivotM, swayOf(state));
    return buoyancyOf(this.hull, this.probesM, this.mass.centreM, body, (place) => reach.depthAt(place, travel.timeS));
  }

  private accelerationsAt(around: Surroundings, state: State): number[] {
    const { reach } = around;
    const afloat = reach && reach.freedom > 0 ? this.floatingAt(around, reach, state) : [0, 0, 0];
    return afloat.map((free, index) => {
      const [place, rate] = [state[index], state[3 + index]];
      const drawnIn = -PICK_UP_RAD_PER_S * (PICK_UP_RAD_PER_S * place + 2 * rate);
      const acceleration = lerp(drawnIn, free, reach?.freedom ?? 0);
      const isAgainstStop = Math.abs(place) >= STOPS[index] && acceleration * place > 0;
      return isAgainstStop ? 0 : acceleration;
    });
  }

  /**
   * To follow the channel's line, the centre of mass needs the force f per kilogram. What the water gives beyond that
   * lifts the boat. The level part of f comes from the guides and the drag, low on the hull, so it heels the boat out
   * of a turn and dips the bow in a splash.
   */
  private floatingAt(around: Surroundings, reach: Reach, state: State): number[] {
    const { massKg, centreM, pitchInertiaKgM2, rollInertiaKgM2 } = this.mass;
    const { heaveDragPerS, angularDragPerS } = this.settings;
    const { chassis, travel } = around;
    const { forceN, torqueNm, displacedKg, immersionM } = this.buoyancyAt(around, reach, state);
    seatForce(chassis, travel.speedMps, travel.accelerationMps2, centreM, force).multiplyScalar(GRAVITY_MPS2);
    const heaveMps2 = (forceN / massKg) * chassis.axis(UP, up).y - force.y;
    arm.set(0, this.hull.keelM + immersionM / 2 - centreM.y, 0);
    torqueNm.applyQuaternion(toOwnAxes.copy(body.orientation).conjugate()).addScaledVector(arm.cross(force), massKg);

    const wetness = Math.min(MAX_WETNESS, displacedKg / massKg);
    const [heaveMps, pitchRadPerS, rollRadPerS] = state.slice(3);
    return [
      heaveMps2 - wetness * heaveDragPerS * heaveMps,
      torqueNm.x / pitchInertiaKgM2 - wetness * angularDragPerS * pitchRadPerS,
      torqueNm.z / rollInertiaKgM2 - wetness * angularDragPerS * rollRadPerS,
    ];
  }
}
