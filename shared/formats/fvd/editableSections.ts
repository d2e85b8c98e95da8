// FVD++'s sections as our own editable ones. Its physics differs a little from ours, so each is tuned until building
// it gives FVD++'s shape. One that never does stays a spline.

import { Vector3 } from 'three';
import { rideTrack } from '../../analysis';
import type { Track } from '../../build';
import { BuildCache, buildTrack } from '../../build';
import type { Fields, OnProgress } from '../../core';
import {
  counted,
  evenSteps,
  GRAVITY_MPS2,
  leastSquares,
  metres,
  type Phrase,
  phrase,
  quoted,
  roundTo,
  toRadians,
} from '../../core';
import type { Section, TrackDesign } from '../../design';
import { FORWARD, Frame, frameAt, UP } from '../../geometry';
import { FORCE_FIELDS, SECTION_KINDS } from '../../sections';
import { type Candidate, candidatesFor, staysFlat } from './editableCandidates';
import { type CutTrack, type Drift, type FittedSection, type SectionIdentity, splineSectionOf } from './splineSections';

/** No rail of the finished track is farther than this from FVD++'s. */
const FVD_TOLERANCE_M = 0.1;
/** What one section may be off by. Its exit is held more tightly, since all that follows swings with that. */
const ALLOWED = { offM: 0.07, bankRad: toRadians(1), exitRad: toRadians(0.15), exitG: 0.1 };
/** Tuning stops once every error is within this share of what is allowed. */
const GOOD_ENOUGH = 0.15;
/** A section that is this many times too far off is of another shape, and is not worth tuning. */
const HOPELESS = 100;
/** Keeps FVD++'s own numbers where changing them gains little. */
const ADJUSTMENT_COST = 0.3;
const CHECKS = 12;
/** Each trial builds the track so far. Past this many metres in all, the remaining sections stay splines. */
const BUDGET_M = 1_500_000;

const REASONS = {
  drawn: 'drawn in FVD++, and not shaped by curves',
  shape: 'no editable section comes near enough',
  budget: 'the project is too long to convert in full',
};

export interface Converted {
  /** Null if every section has to stay a spline. */
  track: Pick<TrackDesign, 'sections' | 'start' | 'designedFor'> | null;
  notes: Phrase[];
}

function isInRange(section: Section): boolean {
  const fields: Fields = SECTION_KINDS[section.kind].fields;
  return Object.entries(fields).every(([key, { schema }]) => schema.safeParse(Reflect.get(section, key)).success);
}

class Converter {
  readonly sections: Section[] = [];
  private readonly cache = new BuildCache();
  private drift?: Drift;
  private isFlat = true;
  private spentM = 0;

  constructor(
    private readonly design: TrackDesign,
    private readonly cut: CutTrack,
  ) {}

  /** Returns why the section stays a spline, if it does. */
  add(fitted: FittedSection, identity: SectionIdentity): keyof typeof REASONS | null {
    this.isFlat &&= staysFlat(fitted);
    const spline = splineSectionOf(this.cut, fitted, identity, this.drift);
    const candidates = candidatesFor(fitted, this.isFlat, () => {
      const track = this.trackWith(spline);
      return track && rideTrack(this.design, track, null, { endsAtRollback: true });
    });
    const hasBudget = this.spentM < BUDGET_M;
    for (const propose of hasBudget ? candidates : []) {
      const candidate = propose();
      const section = candidate && this.tuned(candidate, fitted, identity);
      const exit = section && this.trackWith(section)?.sections.at(-1)?.exitFrame;
      if (!exit) continue;
      this.sections.push(section);
      this.drift = { atM: fitted.endM, frame: exit };
      return null;
    }
    this.sections.push(spline);
    if (candidates.length === 0) return 'drawn';
    return hasBudget ? 'shape' : 'budget';
  }

  /** The farthest that the rails of the whole track are from FVD++'s. */
  worstOffM(): number {
    const { track, problem } = buildTrack({ ...this.design, sections: this.sections });
    if (!track || problem) return Infinity;
    const offsets = this.cut.fittedSections.flatMap((fitted, index) => this.offsetsOf(track, fitted, index));
    return offsets.reduce((worstM, { offM }) => Math.max(worstM, offM.length()), 0);
  }

  private trackWith(section: Section): Track | null {
    if (!isInRange(section)) return null;
    const { track, problem } = buildTrack({ ...this.design, sections: [...this.sections, section] }, this.cache);
    this.spentM += track?.bones.lengthM ?? 0;
    return problem ? null : track;
  }

  private offsetsOf(
    { bones, sections }: Track,
    { points }: FittedSection,
    index: number,
  ): { offM: Vector3; bankRad: number }[] {
    const { startM, endM } = sections[index];
    const [fromM, toM] = [points[0].railsM, points[points.length - 1].railsM];
    return evenSteps(points.length - 1, CHECKS)
      .slice(1)
      .map((at) => {
        const { position, up, railsM } = points[Math.round(at)];
        const built = frameAt(bones, startM + ((endM - startM) * (railsM - fromM)) / (toM - fromM), new Frame());
        const rails = position.clone().addScaledVector(up, -this.design.designedFor.heartlineM);
        return { offM: rails.sub(built.position), bankRad: built.rollToward(up) };
      });
  }

  /** Each as a share of what is allowed. */
  private errorsOf(section: Section, fitted: FittedSection): Vector3[] | null {
    const track = this.trackWith(section);
    if (!track) return null;
    const index = this.sections.length;
    const { exitFrame } = track.sections[index];
    const { forward, up, speedMps } = fitted.points[fitted.points.length - 1];
    const exitTurn = exitFrame.axis(FORWARD).sub(forward).add(exitFrame.axis(UP).sub(up).projectOnPlane(forward));
    const exitBend = exitFrame.curvature().sub(this.cut.heartline.frameAt(fitted.endM).curvature());
    return [
      ...this.offsetsOf(track, fitted, index).flatMap(({ offM, bankRad }) => [
        offM.divideScalar(ALLOWED.offM),
        new Vector3(bankRad / ALLOWED.bankRad),
      ]),
      exitTurn.divideScalar(ALLOWED.exitRad),
      exitBend.multiplyScalar(speedMps ** 2 / GRAVITY_MPS2 / ALLOWED.exitG),
    ];
  }

  private tuned(
    { adjustmentCount, draftAt }: Candidate,
    fitted: FittedSection,
    identity: SectionIdentity,
  ): Section | null {
    const sectionAt = (adjustments: number[]): Section => ({ ...draftAt(adjustments), ...identity });
    const worstOf = (errors: Vector3[] | null): number =>
      errors ? Math.max(...errors.map((error) => error.length())) : Infinity;
    const found = leastSquares({
      unknowns: Array.from({ length: adjustmentCount }, () => ({ start: 0, min: -1, max: 1, scale: 1 })),
      residualsAt: (adjustments) => {
        const errors = this.errorsOf(sectionAt(adjustments), fitted);
        if (!errors || worstOf(errors) > HOPELESS) return null;
        return [
          ...errors.flatMap((error) => error.toArray()),
          ...adjustments.map((adjustment) => ADJUSTMENT_COST * adjustment),
        ];
      },
      isSolved: (residuals) => residuals.every((residual) => Math.abs(residual) < GOOD_ENOUGH),
      maxTrials: 2 * adjustmentCount + 6,
    });
    const section = found && sectionAt(found.values);
    return section && worstOf(this.errorsOf(section, fitted)) <= 1 ? section : null;
  }
}

export function editableSections(
  empty: TrackDesign,
  cut: CutTrack,
  identities: SectionIdentity[],
  onProgress: OnProgress,
): Converted {
  const { fittedSections } = cut;
  const [{ normalG, lateralG }] = fittedSections[0].points;
  const forces = { verticalG: roundTo(normalG, 4), lateralG: roundTo(lateralG, 4) };
  const start =
    fittedSections[0].laid.section.kind === 'force' && Math.hypot(normalG, lateralG) < FORCE_FIELDS.verticalG.max
      ? { ...empty.start, forces }
      : empty.start;
  // With the point mass saved as the design's train, riding with a real one leaves the rails alone.
  const designedFor = { ...empty.designedFor, train: empty.train };
  const converter = new Converter({ ...empty, start, designedFor }, cut);
  const reasons = fittedSections.map((fitted, index) => {
    if (index % Math.ceil(fittedSections.length / 30) === 0) {
      onProgress({ stage: 'Making sections editable', share: 0.45 + (0.5 * index) / fittedSections.length });
    }
    return converter.add(fitted, identities[index]);
  });

  const editable = reasons.filter((reason) => reason === null).length;
  if (editable > 0 && !(converter.worstOffM() <= FVD_TOLERANCE_M)) {
    return {
      track: null,
      notes: [
        phrase`All sections are splines: editable ones stray more than ${metres(FVD_TOLERANCE_M)} from FVD++’s track.`,
      ],
    };
  }
  const splines = Object.entries(REASONS).flatMap(([reason, words]) => {
    const names = identities.filter((_, index) => reasons[index] === reason).map(({ name }) => quoted(name));
    return names.length > 0
      ? `Kept as ${names.length > 1 ? 'splines' : 'a spline'} (${words}): ${names.join(', ')}.`
      : [];
  });
  if (editable === 0) return { track: null, notes: splines };
  const summary = phrase`Editable, and within ${metres(FVD_TOLERANCE_M)} of FVD++’s track: ${editable} of ${counted(fittedSections.length, 'section')}.`;
  return { track: { sections: converter.sections, start, designedFor }, notes: [summary, ...splines] };
}
