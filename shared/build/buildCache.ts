// What one build can take over from the one before. It never changes a result, only the time that it takes.

import { designTrainOf, type Section, type TrackDesign } from '../design';
import { type Joint, jointOfPin, type Pin, startJoint } from '../sections';
import { type BuildContext, lengthOf } from './laying/laySection';
import { movedEntryOf } from './pins/leadIn';
import type { LayResult, SpeedSolver } from './speed/SpeedSolver';

/**
 * A section is remembered by the very joint that it was laid from. Only a section that is itself taken over hands
 * on the same joint, so a hit vouches for all that came before it, back to the start or to a pin.
 */
export class BuildCache {
  private start: { key: string; joint: Joint } | null = null;
  private pins = new Map<string, { key: string; joint: Joint }>();
  private readonly runUps = new WeakMap<Joint, SpeedSolver>();
  private readonly results = new WeakMap<Joint, LayResult & { key: string }>();

  startOf(design: TrackDesign): Joint {
    const key = JSON.stringify([design.start, design.designedFor.heartlineM, designTrainOf(design)]);
    if (this.start?.key !== key) {
      this.start = { key, joint: startJoint(design.start) };
      this.pins = new Map();
    }
    return this.start.joint;
  }

  pinOf(sectionId: string, pin: Pin, heartlineM: number): Joint {
    const key = JSON.stringify(pin);
    let known = this.pins.get(sectionId);
    if (known?.key !== key) known = { key, joint: jointOfPin(pin, heartlineM) };
    this.pins.set(sectionId, known);
    return known.joint;
  }

  runUpTo(entry: Joint, runUp: () => SpeedSolver): SpeedSolver {
    const solver = this.runUps.get(entry) ?? runUp();
    this.runUps.set(entry, solver);
    return solver;
  }

  lay(
    section: Section,
    { entry, home, roomM }: BuildContext,
    after: readonly Section[],
    layAfresh: () => LayResult,
  ): LayResult {
    const keyFor = (lookedAhead: number): string =>
      JSON.stringify([section, home?.frame, movedEntryOf(after[0]), after.slice(0, lookedAhead)]);
    const known = this.results.get(entry);
    if (known && known.key === keyFor(known.lookedAhead) && lengthOf([known.laid]) <= roomM) {
      return { ...known, laid: { ...known.laid, section } };
    }
    const result = layAfresh();
    this.results.set(entry, { ...result, key: keyFor(result.lookedAhead) });
    return result;
  }
}
