// A linear 3D frame with rigid joints, by the direct stiffness method.
import type { Vector3 } from 'three';
import { BLOCK, BlockCholesky, InputError, MAX_FRAME_ELEMENTS, MAX_FRAME_WORK, minimumDegree } from '../../core';
import { ACTIONS, type BeamElement } from './BeamElement';

/** Every node must lead by its elements to one that is fixed. */
export interface Framework {
  places: Vector3[];
  /** They neither move nor turn. */
  fixed: number[];
  elements: BeamElement[];
  /** For each element that is in a row of timber bents, the level direction of that row. */
  rows?: ReadonlyMap<BeamElement, Vector3>;
}

/** A node, with a force and then a moment in the world. */
export type NodeLoad = readonly [node: number, load: ArrayLike<number>];

/** The whole frame under one load. */
export interface Response {
  /** Six for each node. */
  moves: Float64Array;
  /** `ACTIONS` for each element. */
  actions: Float64Array;
  /** Six for each of the fixed nodes in turn: what the frame puts on it. */
  reactions: Float64Array;
}

/** The frame under each of many loads in turn. Its extremes include the frame with no load. */
export interface Sweep extends Record<'least' | 'greatest', Omit<Response, 'moves'>> {
  /** For each node. */
  farthestM: Float64Array;
}

const IDENTITY = Float64Array.from({ length: BLOCK * BLOCK }, (_, cell) => Number(cell % (BLOCK + 1) === 0));

export class FrameSolver {
  private readonly system: BlockCholesky;
  /** For each node: its index among the fixed ones or else −1, and the elements that meet at it. */
  private readonly fixings: Int32Array;
  private readonly meeting: number[][];
  private readonly carried = new Float64Array(ACTIONS.count);
  private readonly onEnds = new Float64Array(2 * BLOCK);

  constructor(readonly framework: Framework) {
    const { places, fixed, elements } = framework;
    if (elements.length > MAX_FRAME_ELEMENTS) {
      const most = MAX_FRAME_ELEMENTS.toLocaleString('en');
      throw new InputError(`the structure has over ${most} elements, which is too many for its loads to be worked out`);
    }
    this.fixings = new Int32Array(places.length).fill(-1);
    for (const [index, node] of fixed.entries()) this.fixings[node] = index;
    this.meeting = places.map(() => []);
    for (const [index, { from, to }] of elements.entries()) for (const end of [from, to]) this.meeting[end].push(index);
    const coupling = elements.filter(({ from, to }) => this.isFree(from) && this.isFree(to));
    const edges = coupling.map(({ from, to }) => [from, to] as const);
    const elimination = minimumDegree(places.length, edges, MAX_FRAME_WORK);
    if (!elimination)
      throw new InputError('the supports are too many, or too tangled, for their loads to be worked out');
    this.system = new BlockCholesky(elimination);
  }

  /** Call it before the first load, and whenever a profile has changed. */
  factorise(): this {
    const { system, framework } = this;
    system.clear();
    for (const node of framework.fixed) system.add(node, node, IDENTITY, 0, BLOCK);
    for (const element of framework.elements) {
      const [stiffness, ends] = [element.stiffness(), [element.from, element.to]];
      for (let row = 0; row < 2; row++) {
        for (let column = 0; column < 2; column++) {
          if (!this.isFree(ends[row]) || !this.isFree(ends[column])) continue;
          system.add(ends[row], ends[column], stiffness, (2 * BLOCK * row + column) * BLOCK, 2 * BLOCK);
        }
      }
    }
    system.factorise();
    return this;
  }

  /** `evenLoadsNPerM` has one for each element, if any. */
  respond(nodeLoads: readonly NodeLoad[], evenLoadsNPerM: readonly Vector3[] = []): Response {
    const { elements } = this.framework;
    const loads = [...nodeLoads, ...nodeLoadsOf(elements, evenLoadsNPerM)];
    this.solve(loads, 0);
    const { actions, reactions } = this.zeros();
    for (const [node, load] of loads) if (!this.isFree(node)) this.addReaction(reactions, node, load, 0, 1);
    for (const [index, element] of elements.entries()) {
      this.carry(element, reactions);
      if (evenLoadsNPerM[index]) element.addEvenLoad(evenLoadsNPerM[index], this.carried);
      actions.set(this.carried, index * ACTIONS.count);
    }
    return { moves: this.system.values.slice(), actions, reactions };
  }

  /**
   * Each load is followed only until it is `negligibleN`, so its cost does not grow with the frame. `observe` sees each
   * one's moves, and the nodes that have any.
   */
  sweep(
    cases: readonly (readonly NodeLoad[])[],
    negligibleN: number,
    observe?: (index: number, moves: Float64Array, moved: readonly number[]) => void,
  ): Sweep {
    const { elements, places } = this.framework;
    const [least, greatest, { reactions }] = [this.zeros(), this.zeros(), this.zeros()];
    const farthestM = new Float64Array(places.length);
    const lastSeen = new Int32Array(elements.length).fill(-1);
    const moves = this.system.values;
    for (const [index, loads] of cases.entries()) {
      const moved = this.solve(loads, negligibleN);
      const pressed = loads.map(([node]) => this.fixings[node]).filter((fixing) => fixing >= 0);
      for (const [node, load] of loads) if (!this.isFree(node)) this.addReaction(reactions, node, load, 0, 1);
      for (const node of moved) {
        farthestM[node] = Math.max(farthestM[node], moveOfM(moves, node));
        for (const at of this.meeting[node]) {
          if (lastSeen[at] === index) continue;
          lastSeen[at] = index;
          const fixing = this.carry(elements[at], reactions);
          if (fixing >= 0) pressed.push(fixing);
          widen(least.actions, greatest.actions, at * ACTIONS.count, this.carried, 0, ACTIONS.count);
        }
      }
      for (const fixing of pressed) {
        widen(least.reactions, greatest.reactions, fixing * BLOCK, reactions, fixing * BLOCK, BLOCK);
        for (let k = 0; k < BLOCK; k++) reactions[fixing * BLOCK + k] = 0;
      }
      observe?.(index, moves, moved);
    }
    return { least, greatest, farthestM };
  }

  private isFree(node: number): boolean {
    return this.fixings[node] < 0;
  }

  private zeros(): Omit<Response, 'moves'> {
    const { elements, fixed } = this.framework;
    return {
      actions: new Float64Array(elements.length * ACTIONS.count),
      reactions: new Float64Array(fixed.length * BLOCK),
    };
  }

  private solve(loads: readonly NodeLoad[], negligibleN: number): readonly number[] {
    return this.system.solve(
      loads.filter(([node]) => this.isFree(node)),
      negligibleN,
    );
  }

  /** Fills `carried`. Returns the fixing that the element presses on, or −1. */
  private carry(element: BeamElement, reactions: Float64Array): number {
    const { from, to } = element;
    element.actionsFor(this.system.values, this.carried);
    const fixing = Math.max(this.fixings[from], this.fixings[to]);
    if (fixing < 0) return fixing;
    element.endLoadsOf(this.carried, this.onEnds);
    if (!this.isFree(from)) this.addReaction(reactions, from, this.onEnds, 0, -1);
    if (!this.isFree(to)) this.addReaction(reactions, to, this.onEnds, BLOCK, -1);
    return fixing;
  }

  private addReaction(reactions: Float64Array, node: number, load: ArrayLike<number>, at: number, sign: number): void {
    for (let k = 0; k < BLOCK; k++) reactions[this.fixings[node] * BLOCK + k] += sign * load[at + k];
  }
}

/** The loads at the nodes that move them just as even loads on the elements do. */
export function nodeLoadsOf(elements: readonly BeamElement[], evenLoadsNPerM: readonly Vector3[]): NodeLoad[] {
  return evenLoadsNPerM.flatMap((loadNPerM, index): NodeLoad[] => {
    const [onStart, onEnd] = elements[index].nodeLoadsOf(loadNPerM);
    return [
      [elements[index].from, onStart],
      [elements[index].to, onEnd],
    ];
  });
}

export function moveOfM(moves: Float64Array, node: number): number {
  const at = node * BLOCK;
  return Math.sqrt(moves[at] * moves[at] + moves[at + 1] * moves[at + 1] + moves[at + 2] * moves[at + 2]);
}

function widen(
  least: Float64Array,
  greatest: Float64Array,
  to: number,
  values: Float64Array,
  from: number,
  count: number,
): void {
  for (let k = 0; k < count; k++) {
    const value = values[from + k];
    if (value < least[to + k]) least[to + k] = value;
    if (value > greatest[to + k]) greatest[to + k] = value;
  }
}
