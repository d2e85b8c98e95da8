// Where each place on a coaster's sections has gone after an edit of its track.
import { greatest, least, sum } from 'd3-array';
import { Vector3 } from 'three';
import type { BuiltSection, Track } from '../../build';
import { clamp, lerp, PointGrid, roundTo } from '../../core';
import type { Anchor, Section } from '../../design';
import { FORWARD, Frame, frameAt } from '../../geometry';
import { stepsAlong } from '../../structure';

/** Sections that an edit has removed, and the new ones that lie where those did in the list. */
export interface Replacement {
  gone: string[];
  come: string[];
}

export type Move = (anchor: Anchor) => Anchor;

const SAME_LENGTH_M = 0.001;
/** Track that is traced by a spline, or fitted with forces, lies this near the old. */
const TRACED_M = 0.15;
const SAME_SHAPE_M = 0.02;
const SAMPLE_M = 0.5;

export function replacementsOf(before: readonly Section[], after: readonly Section[]): Replacement[] {
  /** The runs that only `sections` has, each by the section before it that both have. */
  const runsOf = (sections: readonly Section[], others: readonly Section[]): Map<string | null, string[]> => {
    const shared = new Set(others.map(({ id }) => id));
    const runs = new Map<string | null, string[]>();
    let last: string | null = null;
    for (const { id } of sections) {
      if (shared.has(id)) last = id;
      else runs.set(last, [...(runs.get(last) ?? []), id]);
    }
    return runs;
  };
  const added = runsOf(after, before);
  return [...runsOf(before, after)].map(([last, gone]) => ({ gone, come: added.get(last) ?? [] }));
}

const lengthOf = ({ startM, endM }: BuiltSection): number => endM - startM;

const anchorOn = (built: BuiltSection, intoM: number): Anchor => ({
  sectionId: built.section.id,
  distanceM: roundTo(clamp(intoM, 0, lengthOf(built)), 4),
});

/** Some sections of a track, taken end to end. */
class Stretch {
  readonly lengthM: number;
  /** Those that are built and have a length. */
  readonly sections: BuiltSection[];

  constructor(
    private readonly track: Track | null,
    ids: readonly string[],
  ) {
    const wanted = new Set(ids);
    this.sections = track?.sections.filter((built) => wanted.has(built.section.id) && lengthOf(built) > 0) ?? [];
    this.lengthM = sum(this.sections, lengthOf);
  }

  /** How far along it a place is. One on a section that is not built is at its end. */
  alongM({ sectionId, distanceM }: Anchor): number {
    const index = this.sections.findIndex(({ section }) => section.id === sectionId);
    if (index < 0) return this.lengthM;
    return sum(this.sections.slice(0, index), lengthOf) + Math.min(distanceM, lengthOf(this.sections[index]));
  }

  anchorAt(alongM: number): Anchor {
    const [built, intoM] = this.sectionAt(alongM);
    return anchorOn(built, intoM);
  }

  frameAt(alongM: number): Frame {
    const [built, intoM] = this.sectionAt(alongM);
    return frameAt((this.track as Track).bones, built.startM + intoM, new Frame());
  }

  /** On the axes of its own start. */
  shapeAt(alongM: number): Vector3 {
    const { position, orientation } = this.frameAt(0);
    return this.frameAt(alongM).position.sub(position).applyQuaternion(orientation.conjugate());
  }

  /** Gives how far along it the rails pass through a place; undefined if they do not. */
  finder(): (place: Vector3) => number | undefined {
    const samples = stepsAlong({ startM: 0, endM: this.lengthM }, SAMPLE_M).map((alongM) => {
      const frame = this.frameAt(alongM);
      return { alongM, place: frame.position, forward: frame.axis(FORWARD) };
    });
    const grid = new PointGrid(samples, SAMPLE_M);
    return (place) => {
      const sample = least(
        grid.near(place, () => true),
        (each) => each.place.distanceTo(place),
      );
      if (!sample) return undefined;
      const alongM = clamp(
        sample.alongM + new Vector3().subVectors(place, sample.place).dot(sample.forward),
        0,
        this.lengthM,
      );
      return this.frameAt(alongM).position.distanceTo(place) < TRACED_M ? alongM : undefined;
    };
  }

  private sectionAt(alongM: number): [built: BuiltSection, intoM: number] {
    let [index, intoM] = [0, alongM];
    while (index + 1 < this.sections.length && intoM >= lengthOf(this.sections[index]))
      intoM -= lengthOf(this.sections[index++]);
    return [this.sections[index], intoM];
  }
}

/**
 * For anchors on the sections that have gone, or on one that has changed. They stay where they are if the new track
 * passes through them all; or else keep their distances if it has the same shape that far; or else keep their shares of
 * its length. One rule serves them all, so that they keep their order.
 */
export function moveOf(from: Track | null, to: Track | null, { gone, come }: Replacement, anchors: Anchor[]): Move {
  const [was, is] = [new Stretch(from, gone), new Stretch(to, come)];
  if (was.lengthM === 0 || is.lengthM === 0)
    return (anchor) => ({ ...anchor, sectionId: is.sections[0]?.section.id ?? come[0] });
  const isSameSection = gone[0] === come[0];
  if (isSameSection && Math.abs(was.lengthM - is.lengthM) < SAME_LENGTH_M) return (anchor) => anchor;

  const find = is.finder();
  const inPlace = (alongM: number): number | undefined => find(was.frameAt(alongM).position);
  const alongsM = anchors.map((anchor) => was.alongM(anchor));
  const keepsShape = (alongM: number): boolean =>
    alongM < is.lengthM && was.shapeAt(alongM).distanceTo(is.shapeAt(alongM)) < SAME_SHAPE_M;
  if (isSameSection && alongsM.every((alongM) => Math.abs((inPlace(alongM) ?? Infinity) - alongM) < SAME_SHAPE_M))
    return (anchor) => anchor;
  if (alongsM.every((alongM) => inPlace(alongM) !== undefined))
    return (anchor) => is.anchorAt(inPlace(was.alongM(anchor)) as number);
  const scale = alongsM.every(keepsShape) ? 1 : is.lengthM / was.lengthM;
  return (anchor) => is.anchorAt(scale * was.alongM(anchor));
}

/** For an anchor on a transfer table's storage track: the same share of the same track, if the table still has that. */
export function movedOnStorage(from: Track | null, to: Track | null, anchor: Anchor): Anchor | undefined {
  const [was, is] = [from, to].map((track) =>
    track?.network?.carriages.find(({ sectionId }) => sectionId === anchor.sectionId),
  );
  if (!was || !is) return anchor;
  const atM = was.startM + anchor.distanceM;
  const index = was.storage.findIndex(({ endM }) => atM <= endM);
  const [old, span] = [was.storage[index], is.storage[index]];
  if (!span) return undefined;
  const placeM = lerp(span.startM, span.endM, (atM - old.startM) / (old.endM - old.startM));
  return { ...anchor, distanceM: roundTo(placeM - is.startM, 4) };
}

/** For each new section, the one of `candidates` among those gone that lay along most of it. */
export function forerunnersOf(
  from: Track | null,
  to: Track | null,
  { gone, come }: Replacement,
  candidates: readonly string[],
): Map<string, string> {
  const [was, is] = [new Stretch(from, gone), new Stretch(to, come)];
  const chosen = gone.filter((id) => candidates.includes(id));
  if (was.lengthM === 0 || is.lengthM === 0) return new Map(chosen.length > 0 ? come.map((id) => [id, chosen[0]]) : []);
  const sharesOf = (stretch: Stretch, sectionId: string): number[] =>
    [0, Infinity].map((distanceM) => stretch.alongM({ sectionId, distanceM }) / stretch.lengthM);
  return new Map(
    come.flatMap((id) => {
      const [start, end] = sharesOf(is, id);
      const overlapM = (other: string): number => {
        const [otherStart, otherEnd] = sharesOf(was, other);
        return is.lengthM * (Math.min(end, otherEnd) - Math.max(start, otherStart));
      };
      const best = greatest(chosen, overlapM);
      return best !== undefined && overlapM(best) > SAMPLE_M ? [[id, best]] : [];
    }),
  );
}
