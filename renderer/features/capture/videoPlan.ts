import type { TimeSpan } from '../../state/results/timeSpan';

/** Enough frames to cover a span. A span that is a whole number of frames gets no extra one from rounding. */
export const frameCountOf = ({ startS, endS }: TimeSpan, framesPerS: number): number =>
  Math.max(1, Math.ceil((endS - startS) * framesPerS - 1e-6));

/** The first frames compile shaders and start the encoder, and say little about the rest. */
const SETTLING_S = 2;

/** In words, from the pace so far. Null while it is too early to say. */
export function timeLeft(doneShare: number, elapsedS: number): string | null {
  if (elapsedS < SETTLING_S || doneShare === 0) return null;
  const leftS = (elapsedS * (1 - doneShare)) / doneShare;
  return leftS > 90
    ? `About ${Math.round(leftS / 60)} min left`
    : `About ${5 * Math.max(1, Math.round(leftS / 5))} s left`;
}
