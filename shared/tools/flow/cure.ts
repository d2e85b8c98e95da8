// What the cures for pumps and dead stretches have in common.
import type { Report, TrackAdvice } from '../../analysis';
import type { BuiltSection } from '../../build';
import { clamp, InputError, metres, type Phrase, phrase, quoted, sentences } from '../../core';
import { type Design, isMovingTrack, isRejoin, sectionsOf } from '../../design';
import { isLift, isStation, replacesRails, STEPS_PER_SECOND } from '../../dynamics';
import { type Span, segmentAt } from '../../geometry';
import { Patch, type PatchPoint } from './Patch';
import { sectionsOver, spanToCut, spliced, withJoinsRestored, withRestHeld } from './splice';

export interface Cure {
  design: Design;
  /** The sections that were made or reshaped on purpose. */
  ids: string[];
  note: Phrase;
}

/** It throws an `InputError` if the change cannot be made. */
export type CureMaker = () => Cure;

export interface CureSubject {
  design: Design;
  report: Report;
  advice: TrackAdvice;
}

/** A spline's points are about this far apart in time, but no closer than is easy to edit. */
const POINT_SPACING = { timeS: 0.16, leastM: 2 };
export const SHORTEST_PATCH_M = 10;

const stepOf = ({ timeS }: TrackAdvice): number => Math.round(timeS * STEPS_PER_SECOND);
export const speedAt = ({ report, advice }: CureSubject): number => Math.abs(report.run.speedMps[stepOf(advice)]);

/** A cure keeps to one segment, so what runs on across a junction is cured a part at a time. */
export function crossesJunction({ report: { track }, advice }: CureSubject): boolean {
  const { startM, endM } = segmentAt(track.bones, advice.distanceM);
  const isBeyond = (atM: number): boolean => atM < startM || atM > endM;
  return track.network !== undefined && 'startM' in advice && [advice.startM, advice.endM].some(isBeyond);
}

/** What the seat covers from one time to another, as far as that is within the lap and the segment that it is on. */
export function spanRidden({ report: { trace, track }, advice }: CureSubject, startS: number, endS: number): Span {
  const step = stepOf(advice);
  const segment = segmentAt(track.bones, advice.distanceM);
  const placeAt = (timeS: number): number => {
    const wanted = clamp(Math.round(timeS * STEPS_PER_SECOND), 0, trace.distanceM.length - 1);
    const way = Math.sign(wanted - step);
    let at = step;
    const goesOn = (): boolean =>
      !track.network || (trace.distanceM[at + way] >= segment.startM && trace.distanceM[at + way] <= segment.endM);
    while (at !== wanted && goesOn()) at += way;
    return clamp(advice.distanceM + trace.distanceM[at] - trace.distanceM[step], segment.startM, segment.endM);
  };
  const [startM, endM] = [startS, endS].map(placeAt).sort((a, b) => a - b);
  return { startM, endM };
}

/** Stations, lifts, water channels, moving track and the connectors that rejoin keep their shape. */
export function patchOver(subject: CureSubject, wanted: Span): Patch {
  const { design, report, advice } = subject;
  const fixed = [
    ...report.zones.filter(({ device }) => isStation(device) || isLift(device) || replacesRails(device)),
    ...report.track.sections.filter(
      ({ section }, index) => isMovingTrack(section) || isRejoin(sectionsOf(design), index),
    ),
  ];
  const atM = advice.distanceM;
  const span = spanToCut(report.track, {
    startM: Math.max(wanted.startM, ...fixed.filter(({ startM }) => startM < atM).map(({ endM }) => endM)),
    endM: Math.min(wanted.endM, ...fixed.filter(({ endM }) => endM > atM).map(({ startM }) => startM)),
  });
  const lengthM = span.endM - span.startM;
  if (lengthM < SHORTEST_PATCH_M || atM < span.startM || atM > span.endM)
    throw new InputError('There is no room to reshape the track there.');
  const spacingM = Math.max(POINT_SPACING.leastM, POINT_SPACING.timeS * speedAt(subject));
  const place = { step: stepOf(advice), atM, intervals: 2 * Math.ceil(lengthM / spacingM) };
  return new Patch(report, design.tracks[0].designedFor.heartlineM, span, place);
}

export const namesOf = (run: readonly BuiltSection[]): string =>
  new Intl.ListFormat('en-GB').format(run.map(({ label }) => quoted(label)));

/** Which sections can no longer be edited by their own values, since a spline is all that is left of them. */
function lossesIn(run: BuiltSection[], { startM, endM }: Span): string | false {
  const lost = run.filter(
    ({ section: { kind }, ...old }) =>
      kind !== 'spline' && (kind !== 'straight' || (old.startM >= startM && old.endM <= endM)),
  );
  const becomes = lost.length > 1 ? 'become splines' : 'becomes a spline';
  return lost.length > 0 && `${namesOf(lost)} ${becomes}, with points in place of values such as height and turn.`;
}

function withPatch({ design, report }: CureSubject, { span }: Patch, points: PatchPoint[], name: string) {
  const inner = points.slice(1, -1).filter((_, index) => index % 2 === 1);
  const [edited, id] = spliced(design, report.track, { span, points: inner, name });
  return { design: withRestHeld(design, report.track, edited), id };
}

/** The patch is a new element, with a section of its own. */
export function splineCure(subject: CureSubject, patch: Patch, points: PatchPoint[], name: string, does: string): Cure {
  const { design, id } = withPatch(subject, patch, points, name);
  const { startM, endM } = patch.span;
  const run = sectionsOver(subject.report.track, patch.span);
  const gone = run.filter((old) => old.startM >= startM && old.endM <= endM);
  const cut = run.filter((old) => !gone.includes(old));
  const note = sentences(
    phrase`${does}: ${metres(endM - startM, 0)} of track becomes the spline ${quoted(name)}, with the same ends.`,
    gone.length > 0 && `It takes the place of ${namesOf(gone)}.`,
    lossesIn(cut, patch.span),
  );
  return { design, ids: [id], note };
}

/** The patch only reshapes the elements that were there, which keep their names. `name` is for part of a straight. */
export function retracedCure(
  subject: CureSubject,
  patch: Patch,
  points: PatchPoint[],
  name: string,
  does: string,
): Cure {
  const [{ track }, { span }] = [subject.report, patch];
  const patched = withPatch(subject, patch, points, name);
  const [design, ids] = withJoinsRestored(patched.design, track, span, patched.id);
  const reshapes = phrase`${does}, by reshaping ${metres(span.endM - span.startM, 0)} of track.`;
  return { design, ids, note: sentences(reshapes, lossesIn(sectionsOver(track, span), span)) };
}
