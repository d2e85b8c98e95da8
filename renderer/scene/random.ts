/** The Park–Miller generator: numbers in (0, 1), the same on every run, so that scenery stays put. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}
