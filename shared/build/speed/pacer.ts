// Lays the sections whose shape depends on speed.
//
// A row's speed depends on where the rest of the train is, and so on the section itself and on the track just
// beyond it. The two are laid, ridden and laid again until they agree. Only then does the next section begin, so
// the work grows with the track's length, and an edit reaches back no further than the train does.

import { betweenSorted } from '../../core';
import { designTrainOf, type Section, type TrackDesign } from '../../design';
import type { Train } from '../../dynamics';
import { courseOf, isShuttleStation, isSwingLaunch, speedForClimb, trainLengthM, trainSpanM } from '../../dynamics';
import type { Joint } from '../../sections';
import { createReading, neverReached, type Pace, unlessUnbuildable } from '../../sections';
import { assemble, type Track } from '../assemble';
import type { Laying } from '../buildCache';
import { entryOf, type Footing, type Laid, laySection, leftOut, lengthOf, pacedRowOf } from '../laySection';
import { coastsAlone, layForLoneCar } from './loneCar';
import { type Measured, measurePace, OVERRUN_M, setbackM, type Trial } from './measurePace';
import { type Departure, designStrides, isFreshStart, type Stride } from './trialRide';

const TRIAL_SPACING_M = 0.5;
const MAX_TRIALS = 20;
/** On a slow, tight crest more speed opens the curve, which costs speed. Trials then swing, and are averaged. */
const UNDAMPED_TRIALS = 4;
/** As a share of the speed. It leaves forces within 0.003 g. */
const SPEED_TOLERANCE = 3e-4;
const TRIM_TOLERANCE_G = 0.005;

/** Track that starts `skippedM` along. */
interface Window {
  track: Track;
  skippedM: number;
}

/** Stands in for a section that has no pace yet. Past its end, a train runs straight on. */
function runway(section: Section, footing: Footing): Laid {
  const straight: Section = { kind: 'straight', id: '', name: '', lengthM: 1, devices: [] };
  return { ...laySection(straight, footing), section, drawn: undefined };
}

/** The largest difference between a ride's speeds and those in a table, as a share, over the given metres. */
function mismatchOf({ placesM, speedsMps }: Measured, otherM: number[], otherMps: number[], lengthM: number): number {
  let worst = 0;
  for (const [index, atM] of placesM.entries()) {
    if (atM < 0 || atM > lengthM) continue;
    worst = Math.max(worst, Math.abs(betweenSorted(otherM, otherMps, atM) / speedsMps[index] - 1));
  }
  return worst;
}

function hasSettled({ drawn }: Laid, measured: Measured, before: Measured | null): boolean {
  if (!drawn?.curves || !drawn.speedsMps || measured.trimChangeG > TRIM_TOLERANCE_G) return false;
  const lengthM = drawn.curves.distancesM[drawn.curves.distancesM.length - 1];
  if (mismatchOf(measured, drawn.curves.distancesM, drawn.speedsMps, lengthM) < SPEED_TOLERANCE) return true;
  // Easing out of a join can keep the rails a little off the curves for good. Then it is enough that trials agree.
  return before !== null && mismatchOf(measured, before.placesM, before.speedsMps, lengthM) < SPEED_TOLERANCE / 3;
}

/** Trials that never agree are those of a train that has barely the speed. */
function leastBad(tries: Laid[]): Laid {
  const last = tries[tries.length - 1];
  const cut = tries.slice(-UNDAMPED_TRIALS).findLast(({ drawn }) => drawn?.cutShort);
  const caveat = 'is too slow and tight for its row to follow the curves. Ease them, or give the train more speed.';
  return cut ?? { ...last, drawn: last.drawn && { ...last.drawn, caveat } };
}

/** For the track from its start, or from a pin, up to the next pin. */
export class Pacer {
  private readonly train: Train;
  /** By section id. */
  private paces = new Map<string, Pace>();
  /** A place, in metres from the first section, from which trials can set off, as nothing before it will change. */
  private checkpoint: Departure | null = null;
  /** Where a lone car last coasted to, with no trial. */
  private coasted: { exit: Joint; speedMps: number } | null = null;

  constructor(private readonly design: TrackDesign) {
    this.train = designTrainOf(design);
  }

  private copy(): Pacer {
    const { paces, checkpoint, coasted } = this;
    return Object.assign(new Pacer(this.design), { paces: new Map(paces), checkpoint, coasted });
  }

  /**
   * A pacer whose train has been brought up to the end of `before`, which is what has been laid since the start or
   * the last pin. That part of the work is the same whatever comes next.
   */
  runUp(before: readonly Laid[]): Pacer {
    if (this.coasted && this.coasted.exit === before.at(-1)?.exit) return this;
    const pacer = this.copy();
    const window = pacer.windowOver(before, []);
    if (window) pacer.ride(window, window.track.bones.lengthM, window.track.bones.lengthM);
    return pacer;
  }

  /**
   * Throws a `ShapeError` as `laySection` does.
   * This pacer stays as it is, and the one to go on with is returned.
   */
  lay(section: Section, row: number, footing: Footing, before: readonly Laid[], after: readonly Section[]): Laying {
    const inOnePass = coastsAlone(this.train, section, before, after[0]) && this.copy().coast(section, footing, before);
    if (inOnePass) return inOnePass;
    const pacer = this.copy();
    const tries: Laid[] = [];
    let measured: Measured | null = null;
    let lookedAhead = 0;
    for (;;) {
      const pace = pacer.paces.get(section.id);
      const laid = pace
        ? laySection(section, { ...footing, pace, tried: tries.at(-1)?.drawn })
        : runway(section, footing);
      const ahead = pacer.layAhead(laid, row, footing, after);
      const previous: Measured | null = measured;
      measured = pacer.tryOut(before, [laid, ...ahead]);
      if (!measured) throw neverReached();
      tries.push(laid);
      lookedAhead = Math.max(lookedAhead, ahead.length + 1);
      if (hasSettled(laid, measured, previous)) return { laid, lookedAhead, pacer };
      if (tries.length >= MAX_TRIALS) return { laid: leastBad(tries), lookedAhead, pacer };
      if (pace && tries.length >= UNDAMPED_TRIALS) pacer.paces.set(section.id, measured.pace.meanWith(pace));
    }
  }

  private coast(section: Section, footing: Footing, before: readonly Laid[]): Laying | null {
    const entryMps = this.speedOnEntering(section, footing, before);
    const laid = entryMps === null ? null : layForLoneCar(section, footing, this.train, entryMps);
    if (!laid?.drawn?.curves || !laid.drawn.speedsMps) return null;
    const { curves, speedsMps } = laid.drawn;
    const settledM = lengthOf([laid]) - this.train.carLengthM;
    const settled = curves.distancesM.findLastIndex((distanceM) => distanceM < settledM);
    if (settled > 0) {
      this.checkpoint = { frontM: lengthOf(before) + curves.distancesM[settled], speedMps: speedsMps[settled] };
    }
    this.coasted = { exit: laid.exit, speedMps: speedsMps[speedsMps.length - 1] };
    return { laid, lookedAhead: 1, pacer: this };
  }

  private speedOnEntering(section: Section, footing: Footing, before: readonly Laid[]): number | null {
    if (this.coasted?.exit === footing.entry) return this.coasted.speedMps;
    const measured = this.tryOut(before, [runway(section, footing)]);
    return measured && speedForClimb(measured.pace.read(0, createReading()).energyM);
  }

  /** What the cars ahead of the row run on as it leaves, and as much again for their speed in turn. */
  private layAhead(first: Laid, row: number, footing: Footing, after: readonly Section[]): Laid[] {
    const ahead: Laid[] = [];
    const reachM = setbackM(this.train, row) + this.train.carLengthM;
    const home = footing.home ?? entryOf(first.pieces[0]);
    let last = first;
    for (const [index, section] of after.entries()) {
      const wantedM = 2 * reachM - lengthOf(ahead);
      if (wantedM <= 0 || !last.drawn || last.drawn.cutShort) break;
      const pace = this.paces.get(section.id);
      const next = { ...footing, entry: last.exit, home, next: after[index + 1], pace, wantedM: wantedM + 1 };
      // One that has no pace yet gets it from this trial. One that is at fault is reported when its own turn comes.
      last = unlessUnbuildable(() => laySection(section, next)) ?? leftOut(section, last.exit);
      ahead.push(last);
    }
    return ahead;
  }

  /** The track from a little before the checkpoint on. */
  private windowOver(before: readonly Laid[], tried: readonly Laid[]): Window | null {
    const devices = before.flatMap(({ section }) => section.devices);
    // These devices need the whole ride behind them.
    if (devices.some((device) => isShuttleStation(device) || isSwingLaunch(device))) this.checkpoint = null;
    const firstNeededM = this.checkpoint ? this.checkpoint.frontM - trainLengthM(this.train) : 0;
    let [skipped, skippedM] = [0, 0];
    while (skipped < before.length && skippedM + lengthOf([before[skipped]]) < firstNeededM) {
      skippedM += lengthOf([before[skipped++]]);
    }
    const track = assemble([...before.slice(skipped), ...tried], this.design, TRIAL_SPACING_M);
    return track && { track, skippedM };
  }

  /** Rides the sections that are being tried, and keeps the pace of each. Returns what was found for the first. */
  private tryOut(before: readonly Laid[], tried: Laid[]): Measured | null {
    const window = this.windowOver(before, tried);
    if (!window) return null;
    const built = window.track.sections.slice(-tried.length);
    const exitsM = built.map(({ section, endM }) => endM + setbackM(this.train, pacedRowOf(section) ?? 1));
    const trial = this.ride(window, built[0].startM, Math.max(...exitsM) + OVERRUN_M);
    const results = built.map((each) => {
      const row = pacedRowOf(each.section);
      const measured = row === null ? null : measurePace(trial, each, row, this.paces.get(each.section.id));
      if (measured) this.paces.set(each.section.id, measured.pace);
      return measured;
    });
    return results[0];
  }

  /** Moves the checkpoint up to `finalM`, before which nothing will change. */
  private ride({ track, skippedM }: Window, finalM: number, untilM: number): Trial {
    const { train, checkpoint } = this;
    const course = courseOf(track);
    const { pin } = track.sections[0].section;
    const strides = designStrides(course, train, {
      pin: pin && { ...pin, atM: 0 },
      resumeAt: checkpoint ? { ...checkpoint, frontM: checkpoint.frontM - skippedM } : undefined,
      startSpeedMps: this.design.start.speedMps,
      finalM,
      untilM,
    });
    const isSettled = ({ frontM }: Stride): boolean =>
      frontM >= trainSpanM(train) && frontM < finalM - train.carLengthM;
    const settled = strides.findLast((stride) => isSettled(stride) && isFreshStart(course, train, stride));
    if (settled) this.checkpoint = { frontM: settled.frontM + skippedM, speedMps: settled.speedMps };
    return { incline: course.incline, train, strides };
  }
}
