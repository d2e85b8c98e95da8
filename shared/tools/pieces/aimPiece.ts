// A force piece is drafted for a point mass. This makes it end at the pitch that it is meant to, for the real train.

import { BuildCache, buildTrack } from '../../build';
import { clamp, roundTo, toRadians, unwrapAngle } from '../../core';
import type { SectionDraft, TrackDesign } from '../../design';
import { hasCurves } from '../../design';
import type { PitchTarget } from '../palette/piece';

const MAX_TRIES = 6;
const TOLERANCE_RAD = toRadians(0.05);
const FIRST_STEP = 0.05;
const LONGEST_STEP = 1;

/** By the secant method. `before` ends where the piece starts. Null if the train is too slow for the piece. */
export function aimPiece(
  before: TrackDesign,
  draft: SectionDraft,
  adjust: PitchTarget['adjust'],
  pitchDeg: number,
): SectionDraft | null {
  if (!hasCurves(draft)) return draft;
  const cache = new BuildCache();
  const attempt = (amount: number) => {
    const adjusted = { ...draft, ...adjust(draft, amount) };
    const { track, problem } = buildTrack(
      { ...before, sections: [...before.sections, { ...adjusted, id: '' }] },
      cache,
    );
    const exit = problem?.sectionId === '' ? undefined : track?.sections.at(before.sections.length)?.exitAttitude;
    return exit && { amount, adjusted, missRad: unwrapAngle(exit.pitchRad - toRadians(pitchDeg), 0) };
  };
  let latest = attempt(0);
  if (!latest) return null;
  let best = latest;
  let step = -Math.sign(latest.missRad) * FIRST_STEP;
  for (let tries = 0; tries < MAX_TRIES && Math.abs(best.missRad) > TOLERANCE_RAD; tries++) {
    const next = attempt(roundTo(latest.amount + clamp(step, -LONGEST_STEP, LONGEST_STEP), 3));
    if (!next || next.missRad === latest.missRad) break;
    step = ((next.amount - latest.amount) * next.missRad) / (latest.missRad - next.missRad);
    latest = next;
    if (Math.abs(next.missRad) < Math.abs(best.missRad)) best = next;
  }
  return best.adjusted;
}
