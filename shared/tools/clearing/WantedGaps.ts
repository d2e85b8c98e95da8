// How wide each gap has to be: a clash is cleared with a margin, and no other narrow place gets narrower.

import { type Gap, type GapKind, gapsOf, narrowestGaps, sitedTrackOf, type Way } from '../../analysis';
import { apartM } from '../../geometry';
import type { Layout } from './Layout';

/** Gaps up to this much wider than they need be are watched, so that a step does not close them. */
const WATCHED_M = 4;
/** One gap is kept for each stretch this long. */
const SPACING_M = 3;
/** A gap that has moved less than this along the track is the same gap. */
const SAME_PLACE_M = 10;
/** Clashes with less than this between them are parts of one. */
const ONE_CLASH_M = 8;
/** Trains that meet at a finding are taken to meet this far each way. */
const MEETING_M = 50;
/** A gap that must only stay as it is may wander by this. */
const PLAY_M = 0.02;
/** The search aims this far beyond what is wanted, since it closes in from below and its values are rounded. */
const SPARE_M = 0.06;

/** The least that some kinds of gap may be, in one section or with null in all. */
export interface LeastGap {
  index: number | null;
  kinds: readonly GapKind[];
  gapM: number;
}

/** To clear the clash of the finding at a distance, or to widen some gaps, or both. */
export interface Ask {
  findingM?: number;
  leasts?: LeastGap[];
}

export interface WantedGap extends Gap {
  wantedM: number;
  aimM: number;
}

export interface Aim {
  marginM: number;
  /** Whether to clear every clash of the ride, or only what was asked about. */
  clearsAll: boolean;
  /** Such as under, where over would be shorter. */
  goesOtherWay?: boolean;
}

/** Keeps to the way out that was first chosen. `sign` is −1 if the gap is seen from the clash's other side. */
function wayLike(clash: Gap, gap: Gap, sign: number, { goesOtherWay }: Aim): Way {
  const chosen = ((goesOtherWay && clash.otherWay) || clash).away;
  const likeness = ({ away }: Way): number => sign * away.dot(chosen);
  const { gapM, away } = gap.otherWay && likeness(gap.otherWay) > likeness(gap) ? gap.otherWay : gap;
  return { gapM, away };
}

export class WantedGaps {
  /** Those that are to be widened, the narrowest first. */
  readonly asked: Gap[];
  readonly clashes: Gap[];
  private readonly before: Gap[];
  private readonly meetingM: number | undefined;

  constructor(
    private readonly original: Layout,
    private readonly ask: Ask,
  ) {
    const index = ask.findingM === undefined ? null : original.spotAt(ask.findingM).index;
    const isAsked = (gap: Gap): boolean =>
      gap.gapM < this.leastFor(original, gap) || (gap.gapM < 0 && original.spotAt(gap.distanceM).index === index);
    let gaps = this.gapsIn(original);
    // With nothing that stands still in the way, it is another train.
    if (!gaps.some(isAsked)) {
      this.meetingM = ask.findingM;
      gaps = this.gapsIn(original);
    }
    this.before = gaps.sort((a, b) => a.gapM - b.gapM);
    this.clashes = gaps.filter(({ gapM }) => gapM < 0);
    // A set's loop also visits what is added to it, so this follows a clash into the sections beyond.
    const asked = new Set(gaps.filter(isAsked));
    for (const part of asked) {
      for (const clash of this.clashes) {
        if (clash.kind === part.kind && this.areNear(clash.distanceM, part.distanceM, ONE_CLASH_M)) asked.add(clash);
      }
    }
    this.asked = [...asked];
  }

  in(layout: Layout, aim: Aim): WantedGap[] {
    const gaps = layout === this.original ? this.before : this.gapsIn(layout);
    const toClear = aim.clearsAll ? this.clashes : this.asked.filter(({ gapM }) => gapM < 0);
    // A goal's gap must not be dropped for a narrower one just beyond its section.
    const thinned = [true, false].flatMap((hasGoal) =>
      narrowestGaps(
        gaps.filter((gap) => Number.isFinite(this.leastFor(layout, gap)) === hasGoal),
        SPACING_M,
      ),
    );
    return thinned.map((gap) => {
      const [distanceM, otherM] = [gap.distanceM, gap.otherM ?? gap.distanceM].map((atM) => this.wasAtM(layout, atM));
      const isAt = (known: Gap, hereM: number, thereM: number): boolean =>
        known.kind === gap.kind &&
        known.name === gap.name &&
        Math.abs((known.onNeighbour?.distanceM ?? 0) - (gap.onNeighbour?.distanceM ?? 0)) < SAME_PLACE_M &&
        this.areNear(known.distanceM, hereM) &&
        (gap.kind !== 'track' || this.areNear(known.otherM ?? 0, thereM));
      const isSame = (known: Gap): boolean => isAt(known, distanceM, otherM);
      const isReversed = (known: Gap): boolean => gap.kind === 'track' && isAt(known, otherM, distanceM);
      const clash = toClear.find(isSame) ?? toClear.find(isReversed);
      const way = clash && wayLike(clash, gap, isSame(clash) ? 1 : -1, aim);
      const leastM = this.leastFor(layout, gap);
      const wasM = clash || Number.isFinite(leastM) ? Infinity : (this.before.find(isSame)?.gapM ?? Infinity);
      const keptM = wasM > 0 ? Math.max(wasM / 2, wasM - PLAY_M) : wasM - PLAY_M;
      const wantedM = Number.isFinite(leastM) ? leastM : Math.min(aim.marginM, keptM);
      return { ...gap, ...way, wantedM, aimM: Math.min(wasM, wantedM + SPARE_M) };
    });
  }

  /** −Infinity if no goal is about it. */
  private leastFor(layout: Layout, { kind, distanceM, otherM = 0 }: Gap): number {
    const isIn = (index: number | null): boolean =>
      index === null ||
      layout.spotAt(distanceM).index === index ||
      (kind === 'track' && layout.spotAt(otherM).index === index);
    const leasts = (this.ask.leasts ?? []).filter(({ kinds, index }) => kinds.includes(kind) && isIn(index));
    return Math.max(...leasts.map(({ gapM }) => gapM));
  }

  private gapsIn(layout: Layout): Gap[] {
    const { meetingM } = this;
    const sited = sitedTrackOf(layout.design, layout.track);
    const isAtMeeting = (atM: number): boolean =>
      meetingM !== undefined && this.areNear(this.wasAtM(layout, atM), meetingM, MEETING_M);
    const areBothRidden = (oneM: number, otherM: number): boolean => isAtMeeting(oneM) || isAtMeeting(otherM);
    const wide = (this.ask.leasts ?? []).flatMap(({ kinds, gapM }) =>
      gapM < WATCHED_M / 2 ? [] : gapsOf(sited, { withinM: gapM + WATCHED_M / 2, kinds, areBothRidden }),
    );
    return [...gapsOf(sited, { withinM: WATCHED_M, areBothRidden }), ...wide.filter(({ gapM }) => gapM > WATCHED_M)];
  }

  private wasAtM(layout: Layout, distanceM: number): number {
    return this.original.distanceOfM(layout.spotAt(distanceM));
  }

  private areNear(oneM: number, otherM: number, withinM = SAME_PLACE_M): boolean {
    return apartM(this.original.track.bones, oneM, otherM) < withinM;
  }
}
