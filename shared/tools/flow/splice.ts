// Puts a reshaped stretch into a design as a spline, and keeps the rest of the track where it is.
import { type BuiltSection, buildTrack, type Track } from '../../build';
import { InputError, unlessRefused } from '../../core';
import { changeSection, createSection, type Design, labelOf, type SectionDraft, sectionsOf } from '../../design';
import { attitudeOf, type BankedPoint, Frame, frameAt, type Span, SplineSpace, sectionAt } from '../../geometry';
import { controlPointOf } from '../../sections';
import { pinOf } from '../reshape/pins';
import { draftAlong, replacedByDrafts } from '../reshape/splitSection';
import { devicesWithin, splineAlong, type TrackPart } from '../reshape/toSpline';

/** No shorter piece is left of a section. */
const SHORTEST_REST_M = 4;
/** Track that moves less than this has stayed where it was. */
export const UNMOVED_M = 0.1;
const DECIMALS = 4;

/** The nearest span that can be cut out: each end is at a join, or well clear of one. */
export function spanToCut({ sections }: Track, { startM, endM }: Span): Span {
  const cutNear = (atM: number): number => {
    if (sections.some((built) => built.endM === atM)) return atM;
    const built = sectionAt(sections, atM);
    const joinM = atM - built.startM < built.endM - atM ? built.startM : built.endM;
    return Math.abs(atM - joinM) < SHORTEST_REST_M ? joinM : built.startM + Math.round(atM - built.startM);
  };
  return { startM: cutNear(startM), endM: cutNear(endM) };
}

function partOf({ bones, sections }: Track, heartlineM: number, span: Span): TrackPart {
  const startsThere = sections.findLastIndex(({ startM }) => startM === span.startM);
  const heartlineAt = (atM: number): Frame =>
    sections.find(({ endM }) => endM === atM)?.exitFrame ?? frameAt(bones, atM, new Frame()).raise(heartlineM);
  const entry = heartlineAt(span.startM);
  const { headingRad } = sections[startsThere]?.entryAttitude ?? attitudeOf(entry);
  return { ...span, entry, entryHeadingRad: headingRad, exit: heartlineAt(span.endM) };
}

export interface Splice {
  /** From `spanToCut`. */
  span: Span;
  /** On the heartline, between the span's ends. */
  points: BankedPoint[];
  name: string;
}

export const sectionsOver = ({ sections }: Track, span: Span): BuiltSection[] =>
  sections.filter(({ startM, endM }) => endM > span.startM && startM < span.endM);

/** What is left of a section that the span cuts through is traced. Returns the design, and the new spline's id. */
export function spliced(design: Design, track: Track, { span, points, name }: Splice): [Design, string] {
  const { heartlineM } = design.tracks[0].designedFor;
  const run = sectionsOver(track, span);
  const [first, last] = [run[0], run[run.length - 1]];
  const restOf = (built: BuiltSection, rest: Span): SectionDraft[] =>
    rest.endM > rest.startM ? [draftAlong(track.bones, heartlineM, built, partOf(track, heartlineM, rest))] : [];
  const head = restOf(first, { startM: first.startM, endM: span.startM });
  const tail = restOf(last, { startM: span.endM, endM: last.endM });

  const part = partOf(track, heartlineM, span);
  const space = new SplineSpace(part.entry.position, part.entryHeadingRad);
  const traced = splineAlong(track.bones, heartlineM, part);
  const inner = points.map((point) => controlPointOf(space.fromWorld(point), DECIMALS));
  const values = { ...traced, name, points: [...inner, ...traced.points.slice(-1)], devices: devicesWithin(run, span) };

  const index = track.sections.indexOf(first);
  const replaced = replacedByDrafts(design, track.bones, run, [...head, createSection('spline', values), ...tail]);
  return [replaced, sectionsOf(replaced)[index + head.length].id];
}

/**
 * Traces a splice again, as one spline for each section of `track` that it cut into, under that section's name. What
 * is left of a straight stays straight. Returns the design, and the ids of those splines.
 */
export function withJoinsRestored(edited: Design, track: Track, span: Span, splineId: string): [Design, string[]] {
  const { heartlineM } = edited.tracks[0].designedFor;
  const { track: built } = buildTrack(edited.tracks[0]);
  const patch = built?.sections.find(({ section }) => section.id === splineId);
  if (!built || !patch) throw new InputError('The reshaped track cannot be built.');
  const [olds, at] = [sectionsOver(track, span), built.sections.indexOf(patch)];
  const restAt = (index: number, isLeft: boolean): BuiltSection[] =>
    isLeft && built.sections[index]?.section.kind === 'spline' ? [built.sections[index]] : [];
  const run = [
    ...restAt(at - 1, olds[0].startM < span.startM),
    patch,
    ...restAt(at + 1, olds[olds.length - 1].endM > span.endM),
  ];
  const stretch = (patch.endM - patch.startM) / (span.endM - span.startM);
  const joinsM = olds.slice(1).map(({ startM }) => patch.startM + (startM - span.startM) * stretch);
  const cutsM = [run[0].startM, ...joinsM, run[run.length - 1].endM];
  const drafts = olds.map(({ section, startM, endM }, index) => {
    const part = partOf(built, heartlineM, { startM: cutsM[index], endM: cutsM[index + 1] });
    const isCut = (run[0] === patch && startM < span.startM) || (run.at(-1) === patch && endM > span.endM);
    const isPlain = section.kind === 'straight' && (isCut || !section.name);
    const name = isPlain ? patch.section.name : labelOf([section], section);
    const values = { name, ...splineAlong(built.bones, heartlineM, part), devices: devicesWithin(run, part) };
    return createSection('spline', values);
  });
  const replaced = replacedByDrafts(edited, built.bones, run, drafts);
  const first = built.sections.indexOf(run[0]);
  return [replaced, drafts.map((_, index) => sectionsOf(replaced)[first + index].id)];
}

/** The furthest that the end of any section has moved, but for those that were changed. */
export function movementM(before: Track, after: Track, changedIds: readonly string[]): number {
  const movesM = after.sections.map(({ section: { id }, exitFrame }) => {
    const was = before.sections.find(({ section }) => section.id === id);
    return was && !changedIds.includes(id) ? was.exitFrame.position.distanceTo(exitFrame.position) : 0;
  });
  return Math.max(0, ...movesM);
}

/**
 * Track that is shaped for a speed moves when the speed changes, and slack track when its neighbours do. So this pins
 * the first old section after the new ones, and then the first new one too, if that is what holds the rest still.
 */
export function withRestHeld(before: Design, track: Track, edited: Design): Design {
  const oldIndexOf = (id: string): number => sectionsOf(before).findIndex((section) => section.id === id);
  const sections = sectionsOf(edited);
  const isNew = ({ id }: { id: string }): boolean => oldIndexOf(id) < 0;
  const [first, next] = [sections.findIndex(isNew), sections.findLastIndex(isNew) + 1];
  const pinned = (design: Design, index: number, oldIndex: number): Design =>
    index === 0 || index === sections.length || sections[index].pin || sections[index].kind === 'branchEnd'
      ? design
      : changeSection(design, sections[index].id, { pin: pinOf(before.tracks[0], track, oldIndex) });
  const pinnedAfter = (): Design => pinned(edited, next, oldIndexOf(sections[next]?.id));
  for (const version of [() => edited, pinnedAfter, () => pinned(pinnedAfter(), first, first)]) {
    const design = unlessRefused(version);
    const built = design && buildTrack(design.tracks[0]).track;
    if (built && movementM(track, built, []) < UNMOVED_M) return design;
  }
  return edited;
}
