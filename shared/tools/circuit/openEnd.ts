// The end of an unfinished track, where a next section can be tried without building or riding the rest again.

import { rideTrack } from '../../analysis';
import type { Track, TrackBuilder } from '../../build';
import { bisect } from '../../core';
import type { Section, SectionDraft, TrackDesign } from '../../design';
import { speedForClimb } from '../../dynamics';
import { Frame, frameAt } from '../../geometry';
import { FLAT_GROUND } from '../../site';
import { autoBankFor } from '../banking/autoBankSections';
import { ExistingTrack } from '../checks/clearance';
import { type ComfortLimits, excessBeyond } from '../checks/comfort';
import { RiddenTrack } from '../checks/riddenTrack';

/** Stricter than what a finished return may do, because the rows of a whole train feel a little more or less than one car. */
export const COMFORT: ComfortLimits = {
  minVerticalG: -0.6,
  maxVerticalG: 4,
  maxLateralG: 1.1,
  maxStepG: 0.2,
  maxRollRateDps: 200,
};
const GROUND_CLEARANCE_M = 0.4;
const MAX_ENERGY_M = 500;

/** A draft costs about 1 for each g that it is too rough. Passing close to other track costs less, and these two more. */
export const UNDERGROUND_COST = 3;
export const STALL_COST = 1000;

export interface ScoredDraft {
  /** A connector is banked for the train's speed, if it gets through. */
  draft: SectionDraft;
  /** 0 if nothing is wrong with it. */
  cost: number;
  /** The height to which the train could coast from its far end. */
  exitEnergyM: number;
}

export class OpenEnd {
  readonly frame: Frame;
  private readonly existing: ExistingTrack;

  /** `builder` has laid `track`. Connectors lead to the `pinned` section, or else home. */
  constructor(
    private readonly design: TrackDesign,
    private readonly builder: TrackBuilder,
    readonly track: Track,
    ground = FLAT_GROUND,
    private readonly pinned?: Section,
  ) {
    this.frame = frameAt(track.bones, track.bones.lengthM, new Frame());
    this.existing = new ExistingTrack(track.bones, design.train.heartlineM, track.bones.lengthM, ground);
  }

  /** For a train that could coast up to the height `energyM`. */
  speedFor(energyM: number): number {
    return speedForClimb(energyM - this.frame.position.y);
  }

  /** The first of the drafts that has no fault, or else the one with least; null if none can be built. */
  best(drafts: Iterable<SectionDraft>, energyM: number): ScoredDraft | null {
    let best: ScoredDraft | null = null;
    for (const draft of drafts) {
      const costToBeat: number = best?.cost ?? Infinity;
      const scored = this.attempt(draft, energyM, costToBeat);
      if (scored && scored.cost < costToBeat) best = scored;
      if (best?.cost === 0) break;
    }
    return best;
  }

  /** Those that the train gets through, from the best. */
  ranked(drafts: Iterable<SectionDraft>, energyM: number): ScoredDraft[] {
    const scoredDrafts = [...drafts].flatMap((draft) => this.attempt(draft, energyM, STALL_COST) ?? []);
    return scoredDrafts.filter(({ cost }) => cost < STALL_COST).sort((a, b) => a.cost - b.cost);
  }

  shortestFirst(drafts: SectionDraft[]): SectionDraft[] {
    const measured = drafts.map((draft) => ({ draft, lengthM: this.lay(draft)?.bones.lengthM ?? Number.MAX_VALUE }));
    return measured.sort((a, b) => a.lengthM - b.lengthM).map(({ draft }) => draft);
  }

  /** The least energy, as a height, with which the train gets through. */
  energyNeededM(draft: SectionDraft): number {
    const track = this.lay(draft);
    const isEnough = (energyM: number): boolean =>
      track !== null && new RiddenTrack(this.oneCar(energyM), track).run.outcome === 'completed';
    return bisect(isEnough, this.frame.position.y, this.frame.position.y + MAX_ENERGY_M, 0.25);
  }

  private lay(draft: SectionDraft): Track | null {
    const branch = this.builder.branch();
    const ahead = this.pinned ? [this.pinned] : [];
    return branch.addAll([{ ...draft, id: 'trial' }, ...ahead], 1) ? null : branch.finish();
  }

  /** One car loses energy as the train does, and can start on the very first point. */
  private oneCar(energyM: number): TrackDesign {
    const { design } = this;
    const start = { ...design.start, speedMps: this.speedFor(energyM) };
    return { ...design, start, train: { ...design.train, cars: 1, rowsPerCar: 1 } };
  }

  private intrusionCost({ bones }: Track): number {
    const { lowestM, crowdedM } = this.existing.intrusionsOf(bones);
    const ground = Math.max(0, GROUND_CLEARANCE_M - lowestM) + (lowestM < 0 ? UNDERGROUND_COST : 0);
    return ground + (crowdedM > 0 ? 0.2 + Math.min(0.2, crowdedM / 100) : 0);
  }

  /** The cheap checks come first. */
  private attempt(drawn: SectionDraft, energyM: number, costToBeat: number): ScoredDraft | null {
    const unbanked = this.lay(drawn);
    if (!unbanked || this.intrusionCost(unbanked) >= costToBeat) return null;
    const design = this.oneCar(energyM);
    const ridden = new RiddenTrack(design, unbanked);
    const autoBank = autoBankFor(ridden, unbanked.sections[0], 0);
    if (!autoBank) return { draft: drawn, cost: STALL_COST, exitEnergyM: energyM };

    // Other sections roll level as they straighten, and need no banking of their own.
    const draft = drawn.kind === 'connector' ? { ...drawn, autoBank } : drawn;
    const track = draft === drawn ? unbanked : this.lay(draft);
    if (!track) return null;
    const report = rideTrack(design, track, null, { endsAtRollback: true });
    const rideCost = report.run.outcome === 'completed' ? excessBeyond(report, 0, COMFORT) : STALL_COST;
    const exitEnergyM = ridden.energyHeightAt(unbanked.bones.lengthM) ?? energyM;
    return { draft, cost: this.intrusionCost(track) + rideCost, exitEnergyM };
  }
}
