// The bank that an auto-banked section really has, in the terms of its own fields.

import type { RideView } from '../../../shared/analysis';
import { evenSteps, roundTo, toDegrees } from '../../../shared/core';
import type { Section } from '../../../shared/design';
import { attitudeOf, Frame, frameAt } from '../../../shared/geometry';

/** As shares of the length. The ends belong to the rolls in and out, and an S-bend's Bank is that of its first half. */
const BODY = { from: 0.2, to: 0.8, firstHalfTo: 0.4 };
const SAMPLES = 24;

export type RealBanks = { bankDeg?: number; exitBankDeg?: number };

/** The most that its body leans, and its lean at the exit. Empty if it is banked by hand. */
export function realBanksOf(section: Section, view: RideView | null): RealBanks {
  const placed = view?.sections.find(({ id }) => id === section.id);
  if (!section.autoBank || !('bankDeg' in section) || !view || !placed) return {};
  const side = 'side' in section && section.side === 'left' ? -1 : 1;
  const frame = new Frame();
  const bankAt = (share: number): number => {
    frameAt(view.bones, placed.startM + share * (placed.endM - placed.startM), frame);
    return roundTo(side * toDegrees(attitudeOf(frame).bankRad), 1) + 0;
  };
  const to = section.kind === 'sBend' ? BODY.firstHalfTo : BODY.to;
  const bankDeg = evenSteps(to - BODY.from, SAMPLES)
    .map((share) => bankAt(BODY.from + share))
    .reduce((most, bank) => (Math.abs(bank) > Math.abs(most) ? bank : most));
  return 'exitBankDeg' in section ? { bankDeg, exitBankDeg: bankAt(1) } : { bankDeg };
}
