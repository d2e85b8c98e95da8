// Looks for the least reshaping of a section that brings its forces within the limits, and spoils nothing else.
import type { Finding } from '../analysis/finding';
import { isLimitRule } from '../analysis/limits/breach';
import { rideTrack, type Summary } from '../analysis/report';
import { faultOf } from '../analysis/review/review';
import { limitFindingsOf } from '../analysis/seats';
import { isHarmful } from '../assist/newFault';
import { pinSections } from '../assist/pins';
import type { Design } from '../design/design';
import { changeSection, changeSettings, sectionsOf } from '../design/edits';
import type { Train } from '../design/settings';
import { InputError, quoted, unlessRefused } from '../errors';
import { type Extremes, extremesOf } from '../math/scalar';
import { AXES } from '../ride/seatForces';
import { trainLengthM } from '../ride/train';
import type { ParameterChange } from './parameters';
import { type Remedy, remediesFor } from './remedies';
import { Trials } from './trials';

/** As shares of a remedy's usual size. */
const DOSES = [0.25, 0.5, 1, 1.4, 2, 2.6];
const RANKING_DOSES = [0.25, 1];
/** Findings split and merge as a shape changes, so their sum may rise this much on the way down. */
const SETBACK = 0.1;
const MAX_COMBINED = 3;
const MAX_FOLLOWED = 4;
const MAX_TRIALS = 130;
const MAX_WHOLE_RIDES = 24;
/** Sections beside the one at fault share its transitions, and must not be handed the fault instead. */
const NEIGHBOURHOOD_M = 15;
const JOLT_G = 0.4;

export interface CureRequest {
  sectionId: string;
  /** For a finding that a review made with the train loaded or running otherwise. */
  train?: Partial<Train>;
}

export interface Cure {
  design: Design;
  changes: ParameterChange[];
  /** What else was done, in words. */
  notes: string[];
}

interface Version extends Cure {
  /** How far the limit findings in and beside the section are past their limits, in all. */
  excess: number;
}

/** Any finding counts for something, since a search must not stop just short of clearing it. */
const excessOf = ({ value, limit }: Finding): number => 0.02 + Math.abs(value / limit - 1);

class Search {
  private readonly index: number;
  private readonly trials: Trials;
  private readonly knownFaults: Set<string>;
  private readonly original: Summary[];
  /** The first cure that brought no fault, but made the ride harsher. */
  private lastResort: Cure | null = null;
  /** Whether the train gets through the section as it was, which is the first version tried. */
  private mustGetThrough: boolean | null = null;
  private count = 0;
  private wholeRides = 0;
  /** The first fault that a version which was otherwise a cure brought with it. */
  sideEffect: Finding | null = null;

  constructor(
    private readonly design: Design,
    private readonly request: CureRequest,
  ) {
    this.index = sectionsOf(design).findIndex(({ id }) => id === request.sectionId);
    if (this.index < 0) throw new InputError('The section is no longer in the design.');
    this.trials = new Trials(
      this.asRidden(design),
      this.index,
      NEIGHBOURHOOD_M + 2 * trainLengthM(design.tracks[0].train),
    );
    this.original = this.summariesOf(design);
    this.knownFaults = new Set(this.original.flatMap(({ findings }) => findings.map(faultOf)));
  }

  run(): Cure | null {
    let start: Version = { design: this.design, changes: [], notes: [], excess: this.excessIn(this.design) };
    if (start.excess === 0) throw new InputError('This section is within the limits already.');
    const used = new Set<string>();
    for (let round = 0; round < MAX_COMBINED; round++) {
      let nearest = { version: start, key: '' };
      for (const { remedy, version } of this.candidates(start, used)) {
        const cure = version.excess === 0 ? this.harmless(version) : null;
        if (cure) return cure;
        if (version.excess > 0 && version.excess < nearest.version.excess) nearest = { version, key: remedy.key };
      }
      if (nearest.version === start || this.lastResort) break;
      used.add(nearest.key);
      start = nearest.version;
    }
    return this.lastResort;
  }

  /**
   * Ranks the remedies at a small dose, and raises the dose of the best for as long as that does no worse. A section
   * that is far out may gain nothing from a small dose, so they are then ranked again at a large one.
   */
  private *candidates(start: Version, used: Set<string>): Generator<{ remedy: Remedy; version: Version }> {
    const untried = new Set(remediesFor(start.design, this.index).filter(({ key }) => !used.has(key)));
    for (const firstDose of RANKING_DOSES) {
      const promising = [...untried]
        .map((remedy) => ({ remedy, version: this.dosed(start, remedy, firstDose) }))
        .filter(({ version }) => version.excess < start.excess - 1e-3)
        .sort((a, b) => a.version.excess - b.version.excess);
      for (const { remedy, version: first } of promising.slice(0, MAX_FOLLOWED)) {
        untried.delete(remedy);
        let version = first;
        yield { remedy, version };
        for (const dose of DOSES.filter((larger) => larger > firstDose && !remedy.isAllOrNothing)) {
          const next = this.dosed(start, remedy, dose);
          if (next.excess > version.excess + SETBACK) break;
          version = next;
          yield { remedy, version };
        }
      }
    }
  }

  private dosed(start: Version, remedy: Remedy, dose: number): Version {
    const done = this.count++ < MAX_TRIALS ? remedy.apply(dose) : null;
    if (!done) return { ...start, excess: Infinity };
    const [changes, notes] = [
      [...start.changes, ...done.changes],
      [...start.notes, ...done.notes],
    ];
    return { design: done.design, changes, notes, excess: this.excessIn(done.design) };
  }

  /** The version itself, or with a pin a little further on to keep the rest of the ride in place; null if neither will do. */
  private harmless(version: Version): Cure | null {
    const sections = sectionsOf(this.design);
    const pinnable = [2, 3].map((ahead) => sections[this.index + ahead]).filter((later) => later && !later.pin);
    for (const later of [null, ...pinnable]) {
      if (this.wholeRides++ >= MAX_WHOLE_RIDES) return null;
      const design = later ? withPinOf(this.design, later.id, version.design) : version.design;
      const summaries = design ? this.summariesOf(design) : [];
      const isOwn = ({ sectionId, rule }: Finding): boolean =>
        sectionId === this.request.sectionId && isLimitRule(rule);
      const isNew = (finding: Finding): boolean => isHarmful(finding) && !this.knownFaults.has(faultOf(finding));
      const harm = summaries.flatMap(({ findings }) => findings).find((finding) => isOwn(finding) || isNew(finding));
      this.sideEffect ??= harm ?? null;
      if (!design || harm) continue;
      const pinning = later ? [`Pins ${quoted(later.name)}, so that the rest of the ride stays in place.`] : [];
      const jolts = joltsIn(summaries[0], this.original[0]);
      const cure = { design, changes: version.changes, notes: [...version.notes, ...pinning, ...jolts] };
      if (jolts.length === 0) return cure;
      this.lastResort ??= cure;
    }
    return null;
  }

  private asRidden(design: Design): Design {
    return this.request.train ? changeSettings(design, 'train', this.request.train) : design;
  }

  private excessIn(given: Design): number {
    const design = this.asRidden(given);
    const { track, problem } = this.trials.build(design);
    const built = track?.sections[this.index];
    if (!track || !built || problem?.sectionId === built.section.id) return Infinity;
    const run = this.trials.ride(design, track, built.startM, built.endM + NEIGHBOURHOOD_M);
    if (run.outcome !== 'completed' && Math.max(...run.frontM.subarray(-2)) < built.endM) return Infinity;
    // On a shuttle, a train that turns back in the section still ends its ride well.
    const getsThrough = extremesOf(run.frontM).max > built.endM - design.tracks[0].train.carLengthM;
    this.mustGetThrough ??= getsThrough;
    if (this.mustGetThrough && !getsThrough) return Infinity;
    const isNear = (finding: Finding): boolean =>
      finding.sectionId === built.section.id ||
      (!this.knownFaults.has(faultOf(finding)) &&
        finding.distanceM > built.startM - NEIGHBOURHOOD_M &&
        finding.distanceM < built.endM + NEIGHBOURHOOD_M);
    const findings = limitFindingsOf({ track, run, train: design.tracks[0].train }).filter(isNear);
    return findings.reduce((total, finding) => total + excessOf(finding), 0);
  }

  /** Of the whole ride: as designed, and as the finding's own case has it. */
  private summariesOf(design: Design): Summary[] {
    const { track, problem } = this.trials.buildWhole(this.asRidden(design));
    const cases = this.request.train ? [{}, this.request.train] : [{}];
    if (!track) return [];
    return cases.map((train) => rideTrack(design.tracks[0], track, problem, { site: design.site, train }).summary);
  }
}

/** The ride's peaks that have grown enough to change its character, in words. */
function joltsIn(after: Summary | undefined, before: Summary | undefined): string[] {
  if (!after || !before) return [];
  return AXES.flatMap((axis) => {
    const [was, is] = [before.g[axis], after.g[axis]];
    if (Math.max(was.min - is.min, is.max - was.max) <= JOLT_G) return [];
    const range = ({ min, max }: Extremes): string => `${min.toFixed(1)} to ${max.toFixed(1)} g`.replaceAll('-', '−');
    return [`Over the whole ride, ${axis} force becomes ${range(is)}. It was ${range(was)}.`];
  });
}

/** `version`, with a section pinned where it is in `original`; null if it is not built there. */
function withPinOf(original: Design, id: string, version: Design): Design | null {
  const pinned = unlessRefused(() => pinSections(original, [id]));
  return pinned && changeSection(version, id, { pin: sectionsOf(pinned).find((section) => section.id === id)?.pin });
}

/** Throws, with the reason, if none is found. */
export function findCure(design: Design, request: CureRequest): Cure {
  const search = new Search(design, request);
  const cure = search.run();
  if (cure) return cure;
  if (search.sideEffect) {
    throw new InputError(
      `Each reshaping that cures it causes another fault, such as this: ${search.sideEffect.message}`,
    );
  }
  throw new InputError('No modest reshaping of this section cures it. The train may have to enter it more slowly.');
}
