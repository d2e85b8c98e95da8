// Puts the end of a section somewhere else, by the least change to it and to the few sections before it.

import { least } from 'd3-array';
import { Vector3 } from 'three';
import { BuildCache, buildTrack, TrackBuilder } from '../../build';
import {
  bisect,
  InputError,
  leastSquares,
  lerp,
  metres,
  type Phrase,
  phrase,
  quoted,
  sentences,
  toRadians,
  unwrapAngle,
} from '../../core';
import {
  type Design,
  labelOf,
  labelOfId,
  returnIndex,
  type Section,
  sectionsGivingWay,
  sectionsOf,
} from '../../design';
import type { Attitude } from '../../geometry';
import { speedFollowerOf } from '../banking/followSpeed';
import { checkArePlain } from '../checks/plainSections';
import { type Parameter, withValues } from '../solve/parameters';
import { givingParameters } from './givingParameters';

/** Each of these weighs as much as one unit of change in a parameter. So the place comes first, then the direction. */
const AS_ONE_CHANGE = { missM: 0.03, pitchRad: toRadians(0.3), headingRad: toRadians(0.7) };
/** Of that miss. The first steps of the search are the least changes already, so it need not go on. */
const NEAR_ENOUGH = 0.3;
const REACHED_M = 0.05;
/** Trials are built with bones this far apart, which moves the rails by millimetres. */
const SPACING_M = 1;
/** For each parameter, and beyond those. */
const TRIALS = { each: 4, more: 25 };
/** Following the new speeds may move the end again, but by less each time. */
const MOST_ROUNDS = 3;
/** One unit of change moves the end by no more than this, and this share of the track before it. */
const LEVER = { leastM: 40, share: 0.25 };
const SHARE_TOLERANCE = 0.04;

export interface EndMove {
  sectionId: string;
  /** For the rails. A coordinate that is left out stays as it is. */
  placeM: { x?: number; y?: number; z?: number };
  /** The coordinates are from where the end is now. */
  isRelative?: boolean;
  /** In the middle of a drag, banking need not follow the speed. */
  isDraft?: boolean;
}

export interface MovedEnd {
  design: Design;
  /** How far from the place it ends. It is 0 if it got there. */
  missM: number;
  /** Why it did not. */
  advice: Phrase | null;
}

interface End {
  position: Vector3;
  attitude: Attitude;
  /** Along the track. */
  distanceM: number;
}

/**
 * An element at the edge of what its speed allows may take quite another shape for a tiny change. A trial that lands
 * far from the trial most like it is such a jump, which would mislead the search and startle the user.
 */
function jumpDetectorFor(parameters: readonly Parameter[]): (values: number[], end: End) => boolean {
  const trials: { values: number[]; end: End }[] = [];
  return (values, end) => {
    const changeFrom = (other: { values: number[] }): number =>
      Math.hypot(...parameters.map(({ scale }, at) => (values[at] - other.values[at]) / scale));
    const nearest = least(trials, changeFrom);
    const mostM = nearest ? REACHED_M + changeFrom(nearest) * (LEVER.leastM + LEVER.share * end.distanceM) : 0;
    if (nearest && end.position.distanceTo(nearest.end.position) > mostM) return true;
    trials.push({ values, end });
    return false;
  };
}

class EndMover {
  constructor(
    private readonly index: number,
    private readonly cache: BuildCache,
  ) {}

  /** Null if the track does not get there as it should. */
  endIn({ tracks: [design] }: Design): End | null {
    const { sections } = design;
    // Slack is bent to meet a later pin, which moves what lies between the two.
    const count = sections.slice(0, this.index + 1).some(({ isSlack }) => isSlack) ? sections.length : this.index + 1;
    const builder = new TrackBuilder(design, this.cache, SPACING_M);
    const problem = builder.addAll(sections, count);
    const built = problem ? undefined : builder.finish()?.sections[this.index];
    if (!built) return null;
    const { position } = built.exitFrame.clone().raise(-design.designedFor.heartlineM);
    return { position, attitude: built.exitAttitude, distanceM: built.endM };
  }

  /** The values that bring the end nearest to `wanted`. Track that follows it is carried along without swinging. */
  valuesFor(design: Design, parameters: Parameter[], wanted: End): number[] {
    const sections = sectionsOf(design);
    const isFollowed = this.index + 1 < returnIndex(sections) && sections[this.index + 1].kind !== 'branchEnd';
    const isJump = jumpDetectorFor(parameters);
    const best = leastSquares({
      unknowns: parameters,
      residualsAt: (values) => {
        const end = this.endIn(withValues(design, parameters, values));
        if (!end || isJump(values, end)) return null;
        const { headingRad, pitchRad } = end.attitude;
        return [
          ...end.position.clone().sub(wanted.position).divideScalar(AS_ONE_CHANGE.missM).toArray(),
          unwrapAngle(pitchRad - wanted.attitude.pitchRad, 0) / AS_ONE_CHANGE.pitchRad,
          isFollowed ? unwrapAngle(headingRad - wanted.attitude.headingRad, 0) / AS_ONE_CHANGE.headingRad : 0,
          ...parameters.map(({ start, scale }, at) => (values[at] - start) / scale),
        ];
      },
      isSolved: ([x, y, z, pitch, heading]) => Math.hypot(x, y, z) < NEAR_ENOUGH && Math.hypot(pitch, heading) < 1,
      maxTrials: TRIALS.each * parameters.length + TRIALS.more,
    });
    return best?.values ?? parameters.map(({ start }) => start);
  }

  /** The first section that cannot be built, or cannot meet its pin. */
  problemIn({ tracks: [design] }: Design): string | undefined {
    return buildTrack(design, this.cache, SPACING_M).problem?.sectionId;
  }
}

function outOfReach(sections: Section[], index: number, missM: number, cause: Phrase): Phrase {
  return sentences(phrase`${quoted(labelOf(sections, sections[index]))} ends ${metres(missM, 1)} from it.`, cause);
}

function spentCause(sections: Section[], parameters: readonly Parameter[]): string {
  const [nearest, farthest] = [parameters[0], parameters[parameters.length - 1]].map((each) => each.sectionId);
  const name = quoted(labelOfId(sections, farthest) ?? '');
  const spent = nearest === farthest ? `${name} can give no more.` : `The sections back to ${name} can give no more.`;
  return `${spent} Another turn, hill or straight before the end would let it go farther.`;
}

/** It goes as near as it can. `cache` is for this function alone, since its bones lie farther apart than usual. */
export function moveEnd(given: Design, move: EndMove, cache = new BuildCache()): MovedEnd {
  const sections = sectionsOf(given);
  const index = sections.findIndex(({ id }) => id === move.sectionId);
  if (index < 0) throw new InputError('That section is no longer in the design.');
  const parametersIn = (design: Design): Parameter[] => givingParameters(sectionsGivingWay(sectionsOf(design), index));
  checkArePlain(given, [move.sectionId]);
  if (parametersIn(given).length === 0)
    throw new InputError('That end is held in place by the station, a pin or the start of the circuit.');
  const mover = new EndMover(index, cache);
  const from = mover.endIn(given);
  if (!from) throw new InputError('The track cannot be built as far as that end. Put that right first.');

  const [x, y, z] = (['x', 'y', 'z'] as const).map((axis) =>
    move.isRelative ? from.position[axis] + (move.placeM[axis] ?? 0) : (move.placeM[axis] ?? from.position[axis]),
  );
  const wanted = { ...from, position: new Vector3(x, y, z) };
  const missOf = (design: Design): number => mover.endIn(design)?.position.distanceTo(wanted.position) ?? Infinity;
  const wasWhole = mover.problemIn(given) === undefined;
  const follow = move.isDraft ? (design: Design): Design => design : speedFollowerOf(given);

  let [design, brokenId]: [Design, string | undefined] = [given, undefined];
  for (let round = 0; round < MOST_ROUNDS && missOf(design) > (round === 0 ? 0 : REACHED_M); round++) {
    const [before, parameters] = [design, parametersIn(design)];
    const values = mover.valuesFor(before, parameters, wanted);
    const changedBy = (share: number): Design =>
      withValues(
        before,
        parameters,
        parameters.map(({ start }, at) => lerp(start, values[at], share)),
      );
    brokenId = wasWhole ? mover.problemIn(changedBy(1)) : undefined;
    const isWhole = (givenUp: number): boolean => mover.problemIn(changedBy(1 - givenUp)) === undefined;
    const solved = changedBy(brokenId ? 1 - bisect(isWhole, 0, 1, SHARE_TOLERANCE) : 1);
    design = follow(solved);
    if (design === solved || missOf(solved) > REACHED_M) break;
  }

  const missM = missOf(design);
  if (missM <= REACHED_M) return { design, missM: 0, advice: null };
  const cause = brokenId
    ? `${quoted(labelOfId(sections, brokenId) ?? '')} could not follow it any farther.`
    : spentCause(sections, parametersIn(given));
  return { design, missM, advice: outOfReach(sections, index, missM, cause) };
}
