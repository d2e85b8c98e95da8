/** The rates of change of a state, at a share of the way through a step. */
export type Rates = (share: number, state: readonly number[]) => number[];

/** One classical fourth-order step. */
export function rungeKutta(state: readonly number[], ratesAt: Rates, duration: number): number[] {
  const advanced = (rates: number[], share: number): number[] =>
    state.map((value, index) => value + share * duration * rates[index]);
  const first = ratesAt(0, state);
  const second = ratesAt(0.5, advanced(first, 0.5));
  const third = ratesAt(0.5, advanced(second, 0.5));
  const fourth = ratesAt(1, advanced(third, 1));
  return advanced(
    first.map((rate, index) => (rate + 2 * second[index] + 2 * third[index] + fourth[index]) / 6),
    1,
  );
}
