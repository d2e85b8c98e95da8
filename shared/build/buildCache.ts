// Lets a build reuse the unchanged sections of the one before. It never changes a result, only the time that it takes.

import { designTrainOf, joinBetween, type Section, type TrackDesign } from '../design';
import { type Joint, jointOfPin, type Pin, startJoint } from '../sections';
import { type BuildContext, lengthOf } from './laying/laySection';
import { movedEntryOf } from './pins/leadIn';
import type { LayResult, SpeedSolver } from './speed/SpeedSolver';

/**
 * Sections are cached by the identity of the joint that they start from. Only a section that came from the cache ends
 * in the same joint object again, so a cache hit implies that every earlier section is unchanged, back to the start or
 * to a pin.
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

  pinOf(sectionId: string, pin: Pin, heartlineM: number, isBackwards: boolean): Joint {
    const key = JSON.stringify([pin, isBackwards]);
    let cached = this.pins.get(sectionId);
    if (cached?.key !== key) cached = { key, joint: jointOfPin(pin, heartlineM) };
    this.pins.set(sectionId, cached);
    return cached.joint;
  }

  runUpTo(entry: Joint, runUp: () => SpeedSolver): SpeedSolver {
    const solver = this.runUps.get(entry) ?? runUp();
    this.runUps.set(entry, solver);
    return solver;
  }

  lay(
    section: Section,
    { entry, trackStart, roomM }: BuildContext,
    after: readonly Section[],
    layUncached: () => LayResult,
  ): LayResult {
    const exit = [movedEntryOf(after[0]), joinBetween(section, after[0])];
    const keyFor = (lookedAhead: number): string =>
      JSON.stringify([section, trackStart?.frame, exit, after.slice(0, lookedAhead)]);
    const cached = this.results.get(entry);
    if (cached && cached.key === keyFor(cached.lookedAhead) && lengthOf([cached.laid]) <= roomM) {
      return { ...cached, laid: { ...cached.laid, section } };
    }
    const result = layUncached();
    this.results.set(entry, { ...result, key: keyFor(result.lookedAhead) });
    return result;
  }
}
