// Lays the sections whose shape depends on speed.
//
// A row's speed depends on where the rest of the train is, and so on the section itself and on the track just beyond
// it. This is solved by fixed-point iteration: the two are laid, ridden and laid again until the speeds agree. Only
// then does the next section begin, so the work grows in proportion to the track's length, and an edit affects nothing
// more than a train's length before it.
import { betweenSorted } from '../../core';
import { designTrainOf, type Section, type TrackDesign } from '../../design';
import type { Train } from '../../dynamics';
import { courseOf, isShuttleStation, isSwingLaunch, speedForClimb, trainLengthM, trainSpanM } from '../../dynamics';
import type { Joint } from '../../sections';
import { createReading, neverReached, type SpeedProfile, unlessUnbuildable } from '../../sections';
import { assemble, type Track } from '../laying/assemble';
import {
  type BuildContext,
  entryOf,
  type LaidSection,
  laySection,
  leftOut,
  lengthOf,
  speedRowOf,
} from '../laying/laySection';
import { coastsAlone, layForLoneCar } from './loneCar';
import { measureSpeeds, OVERRUN_M, rowFromLead, type SpeedMeasurement, setbackM } from './measureSpeeds';
import { type Departure, designStrides, isFreshStart, type TrialRide, type TrialStep } from './trialRide';

const TRIAL_SPACING_M = 0.5;
const MAX_TRIALS = 20;
/**
 * On a slow, tight crest, more speed widens the curve, which in turn costs speed. The iteration then oscillates, so
 * after this many trials each profile is averaged with the last.
 */
const UNDAMPED_TRIALS = 4;
/** As a share of the speed. It leaves forces within 0.003 g. */
const SPEED_TOLERANCE = 3e-4;
const CORRECTION_TOLERANCE_G = 0.005;

/** The part of the track that a trial rides. It starts `skippedM` from the real start. */
interface TrialTrack {
  track: Track;
  skippedM: number;
}

/** A short straight in place of a section that has no speed profile yet. Past its end, a train runs straight on. */
function placeholder(section: Section, context: BuildContext): LaidSection {
  const straight: Section = { kind: 'straight', id: '', name: '', lengthM: 1, devices: [] };
  return { ...laySection(straight, context), section, drawn: undefined };
}

/** The largest difference between a ride's speeds and those in a table, as a share, over the given metres. */
function mismatchOf(
  { placesM, speedsMps }: SpeedMeasurement,
  otherM: number[],
  otherMps: number[],
  lengthM: number,
): number {
  let worst = 0;
  for (const [index, atM] of placesM.entries()) {
    if (atM < 0 || atM > lengthM) continue;
    worst = Math.max(worst, Math.abs(betweenSorted(otherM, otherMps, atM) / speedsMps[index] - 1));
  }
  return worst;
}

function hasConverged({ drawn }: LaidSection, measured: SpeedMeasurement, before: SpeedMeasurement | null): boolean {
  if (!drawn?.curves || !drawn.speedsMps || measured.correctionChangeG > CORRECTION_TOLERANCE_G) return false;
  const lengthM = drawn.curves.distancesM[drawn.curves.distancesM.length - 1];
  if (mismatchOf(measured, drawn.curves.distancesM, drawn.speedsMps, lengthM) < SPEED_TOLERANCE) return true;
  // Blending at a join can keep the rails a little off the curves in every trial. Then it is enough that two trials
  // agree.
  return before !== null && mismatchOf(measured, before.placesM, before.speedsMps, lengthM) < SPEED_TOLERANCE / 3;
}

/** The result to keep when the iteration does not converge, which happens when the train has barely enough speed. */
function unconverged(tries: LaidSection[]): LaidSection {
  const last = tries[tries.length - 1];
  const cut = tries.slice(-UNDAMPED_TRIALS).findLast(({ drawn }) => drawn?.cutShort);
  const caveat = 'is too slow and tight for its row to follow the curves. Ease them, or give the train more speed.';
  return cut ?? { ...last, drawn: last.drawn && { ...last.drawn, caveat } };
}

/** Solves the track from its start, or from a pin, up to the next pin. */
export class SpeedSolver {
  private readonly train: Train;
  /** By section id. */
  private speedProfiles = new Map<string, SpeedProfile>();
  /** The train's state at a place before which the track is final. Trials start here, not from the station. */
  private checkpoint: Departure | null = null;
  /** The end of the last section that was laid in one pass for a single car, and the speed there. */
  private coasted: { exit: Joint; speedMps: number } | null = null;

  /** A trial ride always goes forwards. If the real train goes backwards, its rows are counted from the other end. */
  constructor(
    private readonly design: TrackDesign,
    private readonly isBackwards = false,
  ) {
    this.train = designTrainOf(design);
  }

  private fromLead(row: number): number {
    return rowFromLead(this.train, row, this.isBackwards);
  }

  private copy(): SpeedSolver {
    const { speedProfiles, checkpoint, coasted } = this;
    return Object.assign(new SpeedSolver(this.design, this.isBackwards), {
      speedProfiles: new Map(speedProfiles),
      checkpoint,
      coasted,
    });
  }

  /**
   * A solver whose checkpoint has been advanced to the end of `before`, the sections since the start or the last pin.
   * That work is the same whatever comes next, so it can be cached.
   */
  runUp(before: readonly LaidSection[]): SpeedSolver {
    if (this.coasted && this.coasted.exit === before.at(-1)?.exit) return this;
    const solver = this.copy();
    const trialTrack = solver.trialTrackOver(before, []);
    if (trialTrack) solver.ride(trialTrack, trialTrack.track.bones.lengthM, trialTrack.track.bones.lengthM);
    return solver;
  }

  /**
   * Throws a `ShapeError` as `laySection` does. This solver is left unchanged, and the result has the one to continue
   * with.
   */
  lay(
    section: Section,
    row: number,
    context: BuildContext,
    before: readonly LaidSection[],
    after: readonly Section[],
  ): LayResult {
    const inOnePass = coastsAlone(this.train, section, before, after[0]) && this.copy().coast(section, context, before);
    if (inOnePass) return inOnePass;
    const solver = this.copy();
    const tries: LaidSection[] = [];
    let measured: SpeedMeasurement | null = null;
    let lookedAhead = 0;
    for (;;) {
      const speedProfile = solver.speedProfiles.get(section.id);
      const laid = speedProfile
        ? laySection(section, { ...context, speedProfile, tried: tries.at(-1)?.drawn })
        : placeholder(section, context);
      const ahead = solver.layAhead(laid, row, context, after);
      const previous: SpeedMeasurement | null = measured;
      measured = solver.tryOut(before, [laid, ...ahead]);
      if (!measured) throw neverReached();
      tries.push(laid);
      lookedAhead = Math.max(lookedAhead, ahead.length + 1);
      if (hasConverged(laid, measured, previous)) return { laid, lookedAhead, solver };
      if (tries.length >= MAX_TRIALS) return { laid: unconverged(tries), lookedAhead, solver };
      if (speedProfile && tries.length >= UNDAMPED_TRIALS)
        solver.speedProfiles.set(section.id, measured.speedProfile.meanWith(speedProfile));
    }
  }

  private coast(section: Section, context: BuildContext, before: readonly LaidSection[]): LayResult | null {
    const entryMps = this.speedOnEntering(section, context, before);
    const laid = entryMps === null ? null : layForLoneCar(section, context, this.train, entryMps);
    if (!laid?.drawn?.curves || !laid.drawn.speedsMps) return null;
    const { curves, speedsMps } = laid.drawn;
    const settledM = lengthOf([laid]) - this.train.carLengthM;
    const settled = curves.distancesM.findLastIndex((distanceM) => distanceM < settledM);
    if (settled > 0) {
      this.checkpoint = { frontM: lengthOf(before) + curves.distancesM[settled], speedMps: speedsMps[settled] };
    }
    this.coasted = { exit: laid.exit, speedMps: speedsMps[speedsMps.length - 1] };
    return { laid, lookedAhead: 1, solver: this };
  }

  private speedOnEntering(section: Section, context: BuildContext, before: readonly LaidSection[]): number | null {
    if (this.coasted?.exit === context.entry) return this.coasted.speedMps;
    const measured = this.tryOut(before, [placeholder(section, context)]);
    return measured && speedForClimb(measured.speedProfile.read(0, createReading()).energyM);
  }

  /**
   * Lays the track that the cars ahead of the row are on as it leaves the section. It lays as much again, since the
   * shape of that track depends on speed in the same way.
   */
  private layAhead(first: LaidSection, row: number, context: BuildContext, after: readonly Section[]): LaidSection[] {
    const ahead: LaidSection[] = [];
    const reachM = setbackM(this.train, this.fromLead(row)) + this.train.carLengthM;
    const trackStart = context.trackStart ?? entryOf(first.pieces[0]);
    let last = first;
    for (const [index, section] of after.entries()) {
      const wantedM = 2 * reachM - lengthOf(ahead);
      if (wantedM <= 0 || !last.drawn || last.drawn.cutShort) break;
      const speedProfile = this.speedProfiles.get(section.id);
      const next = {
        ...context,
        entry: last.exit,
        trackStart,
        next: after[index + 1],
        speedProfile,
        wantedM: wantedM + 1,
      };
      // A section with no speed profile yet gets one from this trial. One that cannot be built is reported when its own
      // turn comes.
      last = unlessUnbuildable(() => laySection(section, next)) ?? leftOut(section, last.exit);
      ahead.push(last);
    }
    return ahead;
  }

  /** The track from a little before the checkpoint on. */
  private trialTrackOver(before: readonly LaidSection[], tried: readonly LaidSection[]): TrialTrack | null {
    const devices = before.flatMap(({ section }) => section.devices);
    // What these devices do depends on the whole ride so far, so the trial has to start from the station.
    if (devices.some((device) => isShuttleStation(device) || isSwingLaunch(device))) this.checkpoint = null;
    const firstNeededM = this.checkpoint ? this.checkpoint.frontM - trainLengthM(this.train) : 0;
    let [skipped, skippedM] = [0, 0];
    while (skipped < before.length && skippedM + lengthOf([before[skipped]]) < firstNeededM) {
      skippedM += lengthOf([before[skipped++]]);
    }
    const track = assemble([...before.slice(skipped), ...tried], this.design, TRIAL_SPACING_M);
    return track && { track, skippedM };
  }

  /**
   * Rides the sections that are being tried, and stores the speed profile of each. Returns the measurement of the
   * first.
   */
  private tryOut(before: readonly LaidSection[], tried: LaidSection[]): SpeedMeasurement | null {
    const trialTrack = this.trialTrackOver(before, tried);
    if (!trialTrack) return null;
    const built = trialTrack.track.sections.slice(-tried.length);
    const exitsM = built.map(
      ({ section, endM }) => endM + setbackM(this.train, this.fromLead(speedRowOf(section) ?? 1)),
    );
    const trial = this.ride(trialTrack, built[0].startM, Math.max(...exitsM) + OVERRUN_M);
    const results = built.map((each) => {
      const row = speedRowOf(each.section);
      const measured =
        row === null ? null : measureSpeeds(trial, each, this.fromLead(row), this.speedProfiles.get(each.section.id));
      if (measured) this.speedProfiles.set(each.section.id, measured.speedProfile);
      return measured;
    });
    return results[0];
  }

  /** Makes a trial ride, and advances the checkpoint towards `finalM`, before which the track is final. */
  private ride({ track, skippedM }: TrialTrack, finalM: number, untilM: number): TrialRide {
    const { train, checkpoint } = this;
    const course = courseOf(track);
    const { pin } = track.sections[0].section;
    const trialSteps = designStrides(course, train, {
      pin: pin && { ...pin, atM: 0 },
      resumeAt: checkpoint ? { ...checkpoint, frontM: checkpoint.frontM - skippedM } : undefined,
      startSpeedMps: this.design.start.speedMps,
      finalM,
      untilM,
    });
    const isSettled = ({ frontM }: TrialStep): boolean =>
      frontM >= trainSpanM(train) && frontM < finalM - train.carLengthM;
    const settled = trialSteps.findLast((trialStep) => isSettled(trialStep) && isFreshStart(course, train, trialStep));
    if (settled) this.checkpoint = { frontM: settled.frontM + skippedM, speedMps: settled.speedMps };
    return { incline: course.incline, train, trialSteps };
  }
}

export interface LayResult {
  laid: LaidSection;
  /** How many of the following sections the result depends on. */
  lookedAhead: number;
  /** For a section that depends on speed: the solver's state after it. */
  solver?: SpeedSolver;
}
