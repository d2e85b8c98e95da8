// The builder cannot follow a train that turns back, so a pin just after the junction gives it the speed to shape for.

import { type BuildCache, buildTrack, speedRowOf } from '../../build';
import {
  changeSection,
  createSection,
  type Design,
  designTrainOf,
  followsJunction,
  isMovingTrack,
  lineTo,
  replaceSections,
  type Section,
  sectionsOf,
  switchOver,
} from '../../design';
import { trainLengthM } from '../../dynamics';
import { createPin, type Pin } from '../../sections';
import { presentSpeedsAt } from './pinSpeeds';

/** A share of the speed. It leaves forces within 0.01 g. */
const SAME_SPEED = 1e-3;
/** The speeds over a pin depend a little on the track that they shape. */
const MAX_ROUNDS = 5;

/** Whether the train has just turned back as it enters the section at `at`. */
function followsTurnBack(sections: readonly Section[], at: number): boolean {
  const mark = sections[at - 1];
  const fork = mark?.kind === 'branchEnd' ? sections[switchOver(sections, at - 1)] : mark;
  return fork?.kind === 'switch' && fork.layout === (fork === mark ? 'behind' : 'deadEnd');
}

/** The section just after a junction whose pin has to give the one at `index` its speed. −1 if none does. */
function sourceOf(sections: readonly Section[], index: number): number {
  for (const at of [...lineTo(sections, index), index].reverse()) {
    const section = sections[at];
    if (section.kind === 'branchEnd') continue;
    if (isMovingTrack(section) && (section.kind !== 'transferTable' || section.slideM > 0)) return -1;
    if (section.pin) return followsJunction(sections, at) ? at : -1;
    if (followsTurnBack(sections, at)) return at;
  }
  return -1;
}

const areAlike = ({ speedsMps: one }: Pin, { speedsMps: other }: Pin): boolean =>
  one.length === other.length && one.every((speedMps, at) => Math.abs(speedMps - other[at]) <= SAME_SPEED * speedMps);

/** With the speeds at which the train now enters the section at `index`. `waiting` cannot be built without them. */
function withSpeedsAt(design: Design, index: number, waiting: Section[], cache?: BuildCache): Design {
  const lengthM = 2 * trainLengthM(designTrainOf(design.tracks[0]));
  const standIns = waiting.map(({ id, devices }) => ({ ...createSection('straight', { lengthM, devices }), id }));
  let pinned = design;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { id, pin: old } = sectionsOf(pinned)[index];
    const hasSpeeds = old !== undefined && old.speedsMps.length > 0;
    const [ridden] = (hasSpeeds ? pinned : replaceSections(pinned, standIns)).tracks;
    const { track } = buildTrack(ridden, hasSpeeds ? cache : undefined);
    if (!track?.sections[index]) break;
    const { exitFrame, exitAttitude } = track.sections[index - 1];
    const pin = createPin(exitFrame, exitAttitude, presentSpeedsAt(ridden, track, index));
    // While the train does not get there, the track keeps its shape.
    if (old && (pin.speedsMps.length === 0 || areAlike(old, pin))) break;
    pinned = changeSection(pinned, id, { pin });
  }
  return pinned;
}

/**
 * Gives each section that is shaped for its speed after a turn-back the pin that it needs, with the present speeds. So
 * too for the sections at `wanted`, which are about to be. A pin just after a junction that none needs is removed.
 */
export function withTurnBackPins(design: Design, cache?: BuildCache, wanted: readonly number[] = []): Design {
  const sections = sectionsOf(design);
  if (!sections.some((_, index) => followsJunction(sections, index))) return design;
  const shaped = [...sections.keys()].filter((index) => speedRowOf(sections[index]) !== null);
  const sources = new Set([...shaped, ...wanted].map((index) => sourceOf(sections, index)));
  return sections.reduce((next, { id, pin }, index) => {
    if (!sources.has(index))
      return pin && followsJunction(sections, index) ? changeSection(next, id, { pin: undefined }) : next;
    const now = sectionsOf(next);
    const isWaiting = (at: number): boolean => now[sourceOf(now, at)]?.pin?.speedsMps.at(0) === undefined;
    const waiting = shaped.filter((at) => sourceOf(now, at) >= 0 && isWaiting(at)).map((at) => now[at]);
    return withSpeedsAt(next, index, waiting, cache);
  }, design);
}

/** A pin that kept only speeds must not start to hold a place, when an edit takes it away from its junction. */
function withoutStrayPins(before: Design, edited: Design): Design {
  const [was, sections] = [sectionsOf(before), sectionsOf(edited)];
  const ids = was.filter(({ pin }, index) => pin && followsJunction(was, index)).map(({ id }) => id);
  return sections.reduce((next, { id }, index) => {
    const isStray = ids.includes(id) && !followsJunction(sections, index) && sections[index - 1]?.kind !== 'connector';
    return isStray ? changeSection(next, id, { pin: undefined }) : next;
  }, edited);
}

export const withPinsFollowing = (before: Design, edited: Design, cache?: BuildCache): Design =>
  withTurnBackPins(withoutStrayPins(before, edited), cache);
