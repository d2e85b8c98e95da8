// The end of an unfinished track, where a next section can be tried without building or riding the rest again.

import { min } from 'd3-array';
import { type GapKind, gapsOf, rideTrack, type SitedTrack, sitedTrackOf } from '../../analysis';
import type { BuiltSection, Track, TrackBuilder } from '../../build';
import { bisect } from '../../core';
import type { Design, Section, SectionDraft, TrackDesign } from '../../design';
import { speedForClimb } from '../../dynamics';
import { Frame, frameAt } from '../../geometry';
import { autoBankFor } from '../banking/autoBankSections';
import { type Ends, ExistingTrack, openEndsOf } from '../checks/clearance';
import { type ComfortLimits, excessBeyond } from '../checks/comfort';
import { RiddenTrack } from '../checks/riddenTrack';
import type { Departure } from './returnDrafts';

/**
 * Stricter than what a finished return may do, because the rows of a whole train feel a little more or less than one
 * car.
 */
export const COMFORT: ComfortLimits = {
  minVerticalG: -0.6,
  maxVerticalG: 4,
  maxLateralG: 1.1,
  maxStepG: 0.2,
  maxRollRateDps: 200,
};
/** The cheapest to measure come first. */
const SITE_GAPS: GapKind[] = ['ground', 'heightCap', 'boundary', 'scenery', 'coaster'];
/** Track that is this near either end is as the track that it joins leaves it. */
const END_M = 1;
const TOUCHING_M = 0.01;
const MAX_ENERGY_M = 500;

/**
 * A draft costs about 1 for each g that it is too rough. Passing close to other track costs less, and these two more.
 */
export const CLASH_COST = 3;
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
  /** On the rails, and on the heartline. */
  readonly frame: Frame;
  readonly exitFrame: Frame;
  readonly sited: SitedTrack;
  private readonly last: BuiltSection;
  private readonly existing: ExistingTrack;

  /**
   * `builder` has laid `track` as far as the first of `ends`, which is all of it unless that is the tip of a branch.
   * Connectors lead to the `pinned` section, or else home.
   */
  constructor(
    readonly design: Design,
    private readonly builder: TrackBuilder,
    readonly track: Track,
    private readonly pinned?: Section,
    readonly ends: Ends = openEndsOf(track),
  ) {
    this.frame = frameAt(track.bones, ends.endM, new Frame());
    const beyond = ends.endM < track.bones.lengthM ? track.sections.filter(({ endM }) => endM > ends.endM) : [];
    this.last = track.sections[track.sections.length - beyond.length - 1];
    this.exitFrame = this.last.exitFrame;
    this.sited = sitedTrackOf(design, track);
    this.existing = new ExistingTrack(track, this.sited.train.heartlineM, undefined, undefined, ends);
  }

  departureFor(energyM: number): Departure {
    const { exitAttitude: attitude } = this.last;
    const [design] = this.design.tracks;
    return { design, attitude, heightM: this.frame.position.y, speedMps: this.speedFor(energyM) };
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

  /** Those that can be built. Each is tried only when it is wanted. */
  *scored(drafts: Iterable<SectionDraft>, energyM: number): Generator<ScoredDraft> {
    for (const draft of drafts) {
      const scored = this.attempt(draft, energyM, Infinity);
      if (scored) yield scored;
    }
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
    const [design] = this.design.tracks;
    const start = { ...design.start, speedMps: this.speedFor(energyM) };
    return { ...design, start, train: { ...design.train, cars: 1, rowsPerCar: 1 } };
  }

  /** A clash that is no deeper than at an end of the new track is not its fault. It stops counting at `enough`. */
  private intrusionCost(track: Track, enough = Infinity): number {
    const sited = sitedTrackOf(this.design, track);
    const { lengthM } = track.bones;
    const isJoined = track.sections[0].section.kind === 'connector';
    let cost = 0;
    for (const kind of SITE_GAPS) {
      const clashes = gapsOf(sited, { withinM: 0, kinds: [kind] });
      const atEnds = clashes.filter(({ distanceM }) => distanceM < END_M || (isJoined && distanceM > lengthM - END_M));
      const depthM = (min(atEnds, ({ gapM }) => gapM) ?? 0) - (min(clashes, ({ gapM }) => gapM) ?? 0);
      if (depthM > TOUCHING_M) cost += CLASH_COST + depthM / 10;
      if (cost >= enough) return cost;
    }
    const { crowdedM } = this.existing.intrusionsOf(track.bones);
    return cost + (crowdedM > 0 ? 0.2 + Math.min(0.2, crowdedM / 100) : 0);
  }

  /** The cheap checks come first. */
  private attempt(drawn: SectionDraft, energyM: number, costToBeat: number): ScoredDraft | null {
    const unbanked = this.lay(drawn);
    const intrusionCost = unbanked ? this.intrusionCost(unbanked, costToBeat) : Infinity;
    if (!unbanked || intrusionCost >= costToBeat) return null;
    const design = this.oneCar(energyM);
    const ridden = new RiddenTrack(design, unbanked);
    const autoBank = autoBankFor(ridden, unbanked.sections[0], 0);
    if (!autoBank) return { draft: drawn, cost: STALL_COST + intrusionCost, exitEnergyM: energyM };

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
