/** How far through a step: 0 at its start, 1 in the middle and 2 at its end. */
export type Halves = 0 | 1 | 2;

export interface Dynamics {
  /** Writes the rates of change of a state. */
  ratesAt(halves: Halves, state: Float64Array, out: Float64Array): void;
}

/** The classical fourth-order method. It keeps its working space, so that a step allocates nothing. */
export class RungeKutta {
  private readonly trial: Float64Array;
  private readonly rates: Float64Array;
  private readonly total: Float64Array;

  constructor(
    private readonly dynamics: Dynamics,
    private readonly state: Float64Array,
  ) {
    [this.trial, this.rates, this.total] = [state.slice(), state.slice(), state.slice()];
  }

  /** Advances the state in place. A caller that already has its present rates may pass them in. */
  step(duration: number, presentRates?: Float64Array): void {
    const { dynamics, state, trial, rates, total } = this;
    if (!presentRates) dynamics.ratesAt(0, state, total);
    else for (let index = 0; index < state.length; index++) total[index] = presentRates[index];
    for (let index = 0; index < state.length; index++) trial[index] = state[index] + (duration / 2) * total[index];
    for (let halves = 1; halves <= 2; halves++) {
      dynamics.ratesAt(1, trial, rates);
      for (let index = 0; index < state.length; index++) {
        total[index] += 2 * rates[index];
        trial[index] = state[index] + ((halves * duration) / 2) * rates[index];
      }
    }
    dynamics.ratesAt(2, trial, rates);
    for (let index = 0; index < state.length; index++) state[index] += duration * ((total[index] + rates[index]) / 6);
  }
}
