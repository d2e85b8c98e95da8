// FVD++'s functions of time, distance or angle: a chain of eased changes.
import { clamp, easedChange, evenSteps, smoothstep } from '../../core';
import type { Transition } from './project';

export const SHAPE = { linear: 0, cubic: 2, rollToZero: 7, freeform: 8 };
const MIN_TENSION = 0.0005;

/** A transition's value, from the eased share of the way through it. */
export type TransitionCurve = (u: number) => number;

const smootherstep = easedChange(1, 0, 1);

function quadratic(u: number, form: number): number {
  if (Math.abs(form) < 0.5) return 4 * u * (1 - u);
  return form > 0 ? u * u : 1 - (1 - u) ** 2;
}

function quartic(u: number, turnsAt: number): number {
  if (turnsAt < 0) return 16 * (u * (1 - u)) ** 2;
  return (u * u * (-6 * turnsAt + 4 * (turnsAt + 1) * u - 3 * u * u)) / (1 - 2 * turnsAt);
}

/** With a parameter it has two opposite lobes, and the sign says which of them reaches the full change. */
function quintic(u: number, lobes: number): number {
  if (Math.abs(lobes) < 0.005) return smootherstep(u).value;
  const zero = Math.abs(lobes) / 10;
  const wave = (at: number): number => (at * (1 - at)) ** 2 * (at - zero);
  const peakAt = (3 + 4 * zero + Math.sign(lobes) * Math.sqrt(9 - 16 * zero + 16 * zero * zero)) / 10;
  return wave(u) / wave(peakAt);
}

/** By number. A freeform's handles are not saved, so it is a cubic, as is a roll to zero outside a roll function. */
const SHAPES: ((u: number, parameter: number) => number)[] = [
  (u) => u,
  quadratic,
  smoothstep,
  quartic,
  quintic,
  (u) => (1 - Math.cos(Math.PI * u)) / 2,
  (u, sharpness) => 1 - Math.exp(-15 * sharpness * (1 - Math.abs(2 * u - 1)) ** 3),
  smoothstep,
  smoothstep,
];

export function checkedTransition(transition: Transition, fault: (cause: string) => Error): Transition {
  const { shape, parameter, from, to } = transition;
  if (!(shape in SHAPES)) throw fault(`a transition has shape ${shape}, which FVD++ does not have`);
  if (to < from) throw fault('a transition ends before it starts');
  if (!evenSteps(1, 4).every((u) => Number.isFinite(SHAPES[shape](u, parameter)))) {
    throw fault(`a transition’s parameter, ${parameter}, gives it no shape`);
  }
  return transition;
}

function easedShare({ from, to, centre, tension }: Transition, x: number): number {
  let u = to > from ? clamp((x - from) / (to - from), 0, 1) : 1;
  if (centre > 0) u **= 2 ** (centre / 2);
  else if (centre < 0) u = 1 - (1 - u) ** (2 ** (-centre / 2));
  if (Math.abs(tension) < MIN_TENSION) return u;
  if (tension > 0) return 0.5 + (0.5 * Math.sinh(tension * (2 * u - 1))) / Math.sinh(tension);
  return 0.5 + (0.5 * Math.asinh((2 * u - 1) * Math.sinh(tension))) / tension;
}

/** A section is as long as the shortest of its functions that have no locked transition. */
export function extentOf(...functions: Transition[][]): number {
  const free = functions.filter((transitions) => !transitions.some(({ isLocked }) => isLocked));
  return Math.min(...(free.length > 0 ? free : functions).map((transitions) => transitions[transitions.length - 1].to));
}

/** The transitions that a section gets to, with a locked one stretched to its end. */
export function stretched(transitions: Transition[], extent: number): Transition[] {
  const locked = transitions.findIndex(({ isLocked }) => isLocked);
  return locked < 0 ? transitions : [...transitions.slice(0, locked), { ...transitions[locked], to: extent }];
}

/**
 * FVD++ works in single precision, which leaves each section's starting values a little off, and a whole ride by up
 * to a metre. The saved value has that very error, so it is used where it differs by no more than `noise`.
 * A whole number is a default that was never worked out.
 */
export function startingValue([{ savedStart }]: Transition[], workedOut: number, noise: number): number {
  return Math.abs(savedStart - workedOut) < noise && !Number.isInteger(savedStart) ? savedStart : workedOut;
}

/** One of a section's functions. It must be read at arguments that never decrease. */
export class Graph {
  private readonly transitions: Transition[];
  private index = 0;
  private curve: TransitionCurve;

  /** A roll to zero depends on the track so far, so `rollToZero` is asked as each one is reached. */
  constructor(
    transitions: Transition[],
    extent: number,
    start: number,
    private readonly rollToZero?: (transition: Transition, start: number) => TransitionCurve,
  ) {
    this.transitions = stretched(transitions, extent);
    this.curve = this.curveFrom(start);
  }

  /** At the argument that was read last. */
  get isRollingToZero(): boolean {
    return this.transitions[this.index].shape === SHAPE.rollToZero;
  }

  at(x: number): number {
    while (this.transitions[this.index].to < x && this.index + 1 < this.transitions.length) {
      this.index++;
      this.curve = this.curveFrom(this.curve(1));
    }
    return this.curve(easedShare(this.transitions[this.index], x));
  }

  private curveFrom(start: number): TransitionCurve {
    const transition = this.transitions[this.index];
    if (this.isRollingToZero && this.rollToZero) return this.rollToZero(transition, start);
    const { shape, change, parameter } = transition;
    return (u) => start + change * SHAPES[shape](u, parameter);
  }
}
