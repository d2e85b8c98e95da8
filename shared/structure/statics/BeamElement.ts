// A straight Euler–Bernoulli beam between two nodes. A node has six freedoms: three moves, and then three turns.
import { Vector3 } from 'three';
import { BLOCK } from '../../core';
import { MATERIALS } from './materials';
import type { Profile } from './profiles';

/**
 * What an element carries, on its own axes. Tension is positive, and the shears are those at its start. Then come the
 * upright and the sideways bending moment, at its start, middle and end.
 */
export const ACTIONS = { axial: 0, shearUp: 1, shearSide: 2, torque: 3, moments: 4, count: 10 } as const;

const unitMoves = new Float64Array(2 * BLOCK);
const actions = new Float64Array(ACTIONS.count);
const onEnds = new Float64Array(2 * BLOCK);
const stiffness = new Float64Array(4 * BLOCK * BLOCK);

const along = ({ x, y, z }: Vector3, values: Float64Array, at: number): number =>
  x * values[at] + y * values[at + 1] + z * values[at + 2];

export class BeamElement {
  readonly lengthM: number;
  /** Its own axes, in the world. Its depth lies along `up`. */
  readonly axis: Vector3;
  readonly up: Vector3;
  readonly side: Vector3;
  #profile!: Profile;
  /** EA, GJ and the two EI, each over the length. */
  private axial = 0;
  private twisting = 0;
  private upright = 0;
  private sideways = 0;

  constructor(
    readonly from: number,
    readonly to: number,
    places: readonly Vector3[],
    up: Readonly<Vector3>,
    profile: Profile,
  ) {
    this.lengthM = places[from].distanceTo(places[to]);
    this.axis = new Vector3().subVectors(places[to], places[from]).normalize();
    this.side = new Vector3().crossVectors(this.axis, up).normalize();
    this.up = new Vector3().crossVectors(this.side, this.axis);
    this.profile = profile;
  }

  get profile(): Profile {
    return this.#profile;
  }

  set profile(profile: Profile) {
    const { youngPa, shearModulusPa } = MATERIALS[profile.material];
    this.#profile = profile;
    this.axial = (youngPa * profile.areaM2) / this.lengthM;
    this.twisting = (shearModulusPa * profile.torsionM4) / this.lengthM;
    this.upright = (youngPa * profile.inertiaM4.upright) / this.lengthM;
    this.sideways = (youngPa * profile.inertiaM4.sideways) / this.lengthM;
  }

  /** Slope-deflection: ends that turn by α and β from the chord bend it by −(4α + 2β)·EI/L and (2α + 4β)·EI/L. */
  actionsFor(moves: Float64Array, out: Float64Array, start = this.from * BLOCK, end = this.to * BLOCK): Float64Array {
    const { axis, up, side, lengthM } = this;
    const rise = (along(up, moves, end) - along(up, moves, start)) / lengthM;
    const drift = (along(side, moves, end) - along(side, moves, start)) / lengthM;
    const pitchStart = along(side, moves, start + 3) - rise;
    const pitchEnd = along(side, moves, end + 3) - rise;
    const yawStart = along(up, moves, start + 3) + drift;
    const yawEnd = along(up, moves, end + 3) + drift;
    out[0] = this.axial * (along(axis, moves, end) - along(axis, moves, start));
    out[3] = this.twisting * (along(axis, moves, end + 3) - along(axis, moves, start + 3));
    out[4] = -this.upright * (4 * pitchStart + 2 * pitchEnd);
    out[5] = -this.sideways * (4 * yawStart + 2 * yawEnd);
    out[8] = this.upright * (2 * pitchStart + 4 * pitchEnd);
    out[9] = this.sideways * (2 * yawStart + 4 * yawEnd);
    out[6] = (out[4] + out[8]) / 2;
    out[7] = (out[5] + out[9]) / 2;
    out[1] = (out[8] - out[4]) / lengthM;
    out[2] = (out[5] - out[9]) / lengthM;
    return out;
  }

  /** The forces and moments that its two nodes put on it, in the world. */
  endLoadsOf(carried: Float64Array, out: Float64Array): Float64Array {
    this.toWorld(-carried[0], carried[1], carried[2], out, 0);
    this.toWorld(-carried[3], -carried[5], -carried[4], out, 3);
    this.toWorld(carried[0], -carried[1], -carried[2], out, 6);
    this.toWorld(carried[3], carried[9], carried[8], out, 9);
    return out;
  }

  /** Twelve rows of twelve, in the world: the end loads for each unit move. The next call overwrites it. */
  stiffness(): Float64Array {
    for (let freedom = 0; freedom < 2 * BLOCK; freedom++) {
      unitMoves[freedom] = 1;
      stiffness.set(this.endLoadsOf(this.actionsFor(unitMoves, actions, 0, BLOCK), onEnds), freedom * 2 * BLOCK);
      unitMoves[freedom] = 0;
    }
    return stiffness;
  }

  /** What an even load q puts on the two nodes if they are held still: q·L/2 on each, and moments of ±q·L²/12. */
  nodeLoadsOf(loadNPerM: Vector3): [number[], number[]] {
    const { x, y, z } = loadNPerM.clone().multiplyScalar(this.lengthM / 2);
    const moment = new Vector3().crossVectors(this.axis, loadNPerM).multiplyScalar(this.lengthM ** 2 / 12);
    return [
      [x, y, z, moment.x, moment.y, moment.z],
      [x, y, z, -moment.x, -moment.y, -moment.z],
    ];
  }

  /** Adds what that load causes between the held nodes. The axial force and the shears become those of the worse end. */
  addEvenLoad(loadNPerM: Vector3, carried: Float64Array): void {
    const loads = [this.axis, this.up, this.side].map((own) => own.dot(loadNPerM) * this.lengthM);
    for (const [index, loadN] of loads.entries()) carried[index] += (carried[index] > 0 ? 0.5 : -0.5) * Math.abs(loadN);
    for (const [station, share] of [1 / 12, -1 / 24, 1 / 12].entries()) {
      carried[ACTIONS.moments + 2 * station] += share * loads[1] * this.lengthM;
      carried[ACTIONS.moments + 2 * station + 1] -= share * loads[2] * this.lengthM;
    }
  }

  private toWorld(onAxis: number, onUp: number, onSide: number, out: Float64Array, at: number): void {
    const { axis, up, side } = this;
    out[at] = onAxis * axis.x + onUp * up.x + onSide * side.x;
    out[at + 1] = onAxis * axis.y + onUp * up.y + onSide * side.y;
    out[at + 2] = onAxis * axis.z + onUp * up.z + onSide * side.z;
  }
}
