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

/** Where each starts in an element's terms. */
const [AXIS, UP, SIDE, RIGIDITIES] = [0, 3, 6, 9];

const along = (terms: number[], own: number, x: number, y: number, z: number): number =>
  terms[own] * x + terms[own + 1] * y + terms[own + 2] * z;

export class BeamElement {
  readonly lengthM: number;
  /** Its own axes, in the world. Its depth lies along `up`. */
  readonly axis: Vector3;
  readonly up: Vector3;
  readonly side: Vector3;
  #profile!: Profile;
  /** For the inner loop, in one array: its three axes, and then EA, GJ, the two EI and 1, each over its length. */
  private terms: number[] = [];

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
    const { areaM2, torsionM4, inertiaM4 } = profile;
    const rigidities = [
      youngPa * areaM2,
      shearModulusPa * torsionM4,
      youngPa * inertiaM4.upright,
      youngPa * inertiaM4.sideways,
      1,
    ];
    this.terms = [...this.axis, ...this.up, ...this.side, ...rigidities.map((each) => each / this.lengthM)];
  }

  /** Slope-deflection: ends that turn by α and β from the chord bend it by −(4α + 2β)·EI/L and (2α + 4β)·EI/L. */
  actionsFor(moves: Float64Array, out: Float64Array, start = this.from * BLOCK, end = this.to * BLOCK): Float64Array {
    const { terms } = this;
    const perM = terms[RIGIDITIES + 4];
    const x = moves[end] - moves[start];
    const y = moves[end + 1] - moves[start + 1];
    const z = moves[end + 2] - moves[start + 2];
    const xStart = moves[start + 3];
    const yStart = moves[start + 4];
    const zStart = moves[start + 5];
    const xEnd = moves[end + 3];
    const yEnd = moves[end + 4];
    const zEnd = moves[end + 5];
    const rise = along(terms, UP, x, y, z) * perM;
    const drift = along(terms, SIDE, x, y, z) * perM;
    const pitchStart = along(terms, SIDE, xStart, yStart, zStart) - rise;
    const pitchEnd = along(terms, SIDE, xEnd, yEnd, zEnd) - rise;
    const yawStart = along(terms, UP, xStart, yStart, zStart) + drift;
    const yawEnd = along(terms, UP, xEnd, yEnd, zEnd) + drift;
    out[0] = terms[RIGIDITIES] * along(terms, AXIS, x, y, z);
    out[3] = terms[RIGIDITIES + 1] * along(terms, AXIS, xEnd - xStart, yEnd - yStart, zEnd - zStart);
    out[4] = -terms[RIGIDITIES + 2] * (4 * pitchStart + 2 * pitchEnd);
    out[5] = -terms[RIGIDITIES + 3] * (4 * yawStart + 2 * yawEnd);
    out[8] = terms[RIGIDITIES + 2] * (2 * pitchStart + 4 * pitchEnd);
    out[9] = terms[RIGIDITIES + 3] * (2 * yawStart + 4 * yawEnd);
    out[6] = (out[4] + out[8]) / 2;
    out[7] = (out[5] + out[9]) / 2;
    out[1] = (out[8] - out[4]) * perM;
    out[2] = (out[5] - out[9]) * perM;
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

  /**
   * Adds what that load causes between the held nodes. The axial force and the shears become those of the worse end.
   */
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
