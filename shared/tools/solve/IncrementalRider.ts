// Builds and rides many versions of one design, doing only the part of the work in which they differ.

import type { Track } from '../../build';
import { type Build, BuildCache, buildTrack, isFreshStart, TrackBuilder } from '../../build';
import type { Design } from '../../design';
import { slackSectionsBefore } from '../../design';
import {
  courseOf,
  type ManagedTrain,
  placeTrain,
  plannedTurnBacksOf,
  type Run,
  recordRun,
  simulate,
  stationsIn,
  step,
  trainLengthM,
  zonesOf,
} from '../../dynamics';
import { groundOf } from '../../site';
import { rideAlone } from '../checks/rideAlone';

/** A rider limit depends on at most this much of the track before a place. */
const RUN_UP_M = 300;

export class IncrementalRider {
  private readonly original: Build;
  /** How many sections each version is built to. */
  private readonly count: number;
  /** The train passes each place once, so a ride can start part-way, from the original's state there. */
  private readonly canResume: boolean;
  private originalRun: Run | null = null;

  /** Only the sections up to `lastIndex` are of interest, and `beyondM` of the track after them. */
  constructor(
    private readonly design: Design,
    lastIndex: number,
    beyondM: number,
    private readonly cache = new BuildCache(),
    private readonly train = design.tracks[0].train,
  ) {
    this.original = buildTrack(design.tracks[0], this.cache);
    const { track } = this.original;
    const zones = track ? zonesOf(track) : [];
    const endM = track?.sections[lastIndex]?.endM ?? Infinity;
    const isAfterStation = stationsIn(zones).every(({ startM }) => startM < endM);
    this.canResume = !track?.network && isAfterStation && plannedTurnBacksOf(zones) === 0;
    this.count = track && this.canResume ? this.countNeeded(track, endM + beyondM) : Infinity;
  }

  /** Enough to reach `endM`, and whatever pin the sections up to there give way to. */
  private countNeeded({ sections: built }: Track, endM: number): number {
    const { sections } = this.design.tracks[0];
    const last = built.findIndex((section) => section.endM >= endM);
    if (last < 0) return Infinity;
    const nextPin = sections.findIndex(({ pin }, index) => pin && index > last);
    if (nextPin < 0 && !sections[sections.length - 1].isSlack) return last + 1;
    const firstToGiveWay = sections.indexOf(slackSectionsBefore(sections, nextPin < 0 ? sections.length : nextPin)[0]);
    if (firstToGiveWay > last) return last + 1;
    return nextPin < 0 ? Infinity : nextPin + 1;
  }

  /** Builds only as far as is needed. */
  build({ tracks: [version] }: Design): Build {
    const builder = new TrackBuilder(version, this.cache);
    const problem = builder.addAll(version.sections, this.count);
    return { track: builder.finish(), problem };
  }

  /**
   * From a little before the first difference, or before `fromM` if that is sooner, until the train is past `untilM`.
   */
  ride({ tracks: [version] }: Design, track: Track, fromM: number, untilM: number): Run {
    const { train } = this;
    const original = this.original.track;
    const ground = groundOf(this.design.site?.terrain);
    if (!original || !this.canResume)
      return rideAlone({ ...version, train }, track, ground, { startM: fromM, endM: fromM });
    const changed = track.sections.find(({ section, endM }, index) => {
      const before = original.sections[index];
      return section !== before?.section || endM !== before.endM;
    });
    const resumeM = Math.min(fromM - RUN_UP_M, (changed?.startM ?? Infinity) - train.carLengthM);
    const course = courseOf(track, ground);
    this.originalRun ??= rideAlone({ ...this.design.tracks[0], train }, original, ground);
    const { frontM, speedMps } = this.originalRun;
    const at = frontM.findLastIndex(
      (atM, index) => atM < resumeM && isFreshStart(course, train, { frontM: atM, speedMps: speedMps[index] }),
    );

    const state = placeTrain(course, train, frontM[Math.max(0, at)], speedMps[Math.max(0, at)]);
    const advance: ManagedTrain['advance'] = () => {
      if (state.frontM >= untilM + trainLengthM(train)) return 'stopped';
      step(course, [state]);
      return null;
    };
    const setup = { train, startSpeedMps: version.start.speedMps, startsInStation: true, endsAtRollback: true };
    return at < 0 ? simulate(course, setup) : recordRun(course, setup, { state, advance });
  }
}
