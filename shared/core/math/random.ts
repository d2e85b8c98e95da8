/** The Park–Miller generator: numbers in (0, 1), the same on every run, so that scenery stays put. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** A number in [0, 1) that looks random but depends on these whole numbers alone. */
export function hashOf(first: number, second = 0, third = 0): number {
  let bits = Math.imul(first, 0x27d4eb2d) ^ Math.imul(second, 0x165667b1) ^ Math.imul(third + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
