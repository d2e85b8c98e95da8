// Rides each change that may cure a pump or a dead stretch, and offers the first that does so and spoils nothing.
import { sum } from 'd3-array';
import type { AdviceKind, Finding, InCase, Report, Review, RideOptions, TrackAdvice } from '../../analysis';
import {
  adviceIn,
  characterOf,
  isError,
  review,
  reviewSubjectOf,
  rideDesign,
  surroundingsOf,
  unjudgedOf,
} from '../../analysis';
import type { OnProgress, Phrase } from '../../core';
import { IGNORE_PROGRESS, InputError, metres, phrase, quoted, unlessRefused } from '../../core';
import { type Design, labelOf, sectionsOf } from '../../design';
import { perAxis, STEPS_PER_SECOND } from '../../dynamics';
import { bonesBetween, type Span, sectionAt } from '../../geometry';
import { describeInCase } from '../checks/newFault';
import { finishedEdit } from '../circuit/finishedEdit';
import type { FixPreview } from '../fix/fixPreview';
import { describeHarsherPeaks } from '../fix/harsherPeaks';
import { type Cure, type CureSubject, crossesJunction } from './cure';
import { deadStretchCures } from './deadStretchCures';
import { pumpCures } from './pumpCures';
import { movementM, UNMOVED_M } from './splice';

export interface CureRequest {
  kind: AdviceKind;
  timeS: number;
}

const SAME_TIME_S = 0.5;
/** Any change moves the design's other faults a little. Further past their limit than this, it has made them worse. */
const WORSE = { times: 1.1, plus: 0.02 };
/** Wider than a pump, so that a dip which is only slower, or a hair higher, does not pass for a cure. */
const DIP = { leastG: 0.6, mostG: 1.5, riseG: 0.5 };
/** A cure may take this much from the time that riders are light in their seats, and no more. */
const FLOATING = { underG: 0.25, mostLostS: 0.75 };
/** Of a dead stretch that runs on across a junction. */
const LEAST_CURED_S = 2;
const CHART_MARGIN_S = 0.5;

function countDips({ onCar, ratedSteps }: Report): number {
  let [count, isFalling, turnG] = [0, false, 1];
  for (const forceG of onCar.vertical.subarray(0, ratedSteps)) {
    turnG = isFalling ? Math.min(turnG, forceG) : Math.max(turnG, forceG);
    if (Math.abs(forceG - turnG) < DIP.riseG) continue;
    if (isFalling && turnG > DIP.leastG && turnG < DIP.mostG) count++;
    [isFalling, turnG] = [!isFalling, forceG];
  }
  return count;
}

const floatingS = ({ onCar, ratedSteps }: Report): number =>
  onCar.vertical.subarray(0, ratedSteps).filter((forceG) => forceG < FLOATING.underG).length / STEPS_PER_SECOND;

/** There is one fewer of its kind, none in its place, no more of the other kind, and about as much airtime. */
function isCured(subject: CureSubject, after: Report): boolean {
  const { report: before, advice } = subject;
  const [was, is] = [before, after].map((report) => adviceIn(characterOf(report)));
  const gainIn = (kind: AdviceKind): number =>
    was.filter((each) => each.kind === kind).length - is.filter((each) => each.kind === kind).length;
  const deadS = (all: TrackAdvice[]): number =>
    sum(all, ({ kind, startS, endS }) => (kind === 'deadStretch' ? endS - startS : 0));
  const isShortened =
    advice.kind === 'deadStretch' && crossesJunction(subject) && deadS(is) < deadS(was) - LEAST_CURED_S;
  if (gainIn('pump') < 0 || (!isShortened && (gainIn('deadStretch') < 0 || gainIn(advice.kind) === 0))) return false;
  if (is.some(({ kind, timeS }) => kind === advice.kind && Math.abs(timeS - advice.timeS) < SAME_TIME_S)) return false;
  if (floatingS(after) < floatingS(before) - FLOATING.mostLostS) return false;
  return advice.kind === 'deadStretch' || countDips(after) < countDips(before);
}

/** A fault on new track is matched with those of the section that was there. */
function newFaultAmong(findings: InCase<Finding>[], known: Finding[], { track }: Report): InCase<Finding> | undefined {
  const excessOf = ({ value, limit }: Finding): number => Math.abs(value - limit);
  return findings.find((finding) => {
    const isOld = track.sections.some(({ section }) => section.id === finding.sectionId);
    const sectionId = isOld ? finding.sectionId : sectionAt(track.sections, finding.distanceM).section.id;
    return !known.some(
      (old) =>
        old.rule === finding.rule &&
        old.sectionId === sectionId &&
        (isError(old) || !isError(finding)) &&
        excessOf(finding) <= WORSE.times * excessOf(old) + WORSE.plus,
    );
  });
}

/** As the app finishes any edit, so that what is ridden here is what the user gets. Null if it opens the circuit. */
function finished(before: Design, edited: Design): Design | null {
  const { design, note, isOpened } = finishedEdit(before, edited);
  return note || isOpened ? null : design;
}

/** From where the two tracks part to where they meet again, on each. */
function changedSpans(before: Report, after: Report, ids: string[]): [Span, Span] {
  const changed = after.track.sections.filter(({ section }) => ids.includes(section.id));
  const [{ startM }, { endM }] = [changed[0], changed[changed.length - 1]];
  const old = before.track.sections.find(({ section }) => section.id === ids.at(-1));
  const oldEndM = old?.endM ?? endM + before.track.bones.lengthM - after.track.bones.lengthM;
  return [
    { startM, endM: oldEndM },
    { startM, endM },
  ];
}

function passageOver({ track, trace, filtered }: Report, span: Span, { timeS }: TrackAdvice): FixPreview['after'] {
  const isOn = (step: number): boolean => trace.distanceM[step] >= span.startM && trace.distanceM[step] <= span.endM;
  const steps = [...trace.distanceM.keys()].filter(isOn);
  const wanted = timeS * STEPS_PER_SECOND;
  // A shuttle passes more than once.
  let first = steps.reduce((best, step) => (Math.abs(step - wanted) < Math.abs(best - wanted) ? step : best), 0);
  let last = first;
  while (isOn(first - 1)) first--;
  while (isOn(last + 1)) last++;
  const margin = CHART_MARGIN_S * STEPS_PER_SECOND;
  return {
    forces: perAxis(filtered, (all) => new Float32Array(all.subarray(Math.max(0, first - margin), last + margin))),
    bones: bonesBetween(track.bones, span.startM, span.endM),
  };
}

function notesOn({ design: original, report: before }: CureSubject, cure: Cure, after: Report): Phrase[] {
  const notePins = (verb: string, from: Design, to: Design): string[] =>
    sectionsOf(to)
      .filter(({ id, pin }) => pin && sectionsOf(from).some((other) => other.id === id && !other.pin))
      .map((section) => `${verb} ${quoted(labelOf(sectionsOf(to), section))}.`);
  const movedM = movementM(before.track, after.track, cure.ids);
  return [
    cure.note,
    ...notePins('Unpins', cure.design, original),
    ...notePins('Pins', original, cure.design),
    movedM < UNMOVED_M ? 'The rest of the track stays put.' : phrase`Other track moves by up to ${metres(movedM, 1)}.`,
    ...describeHarsherPeaks(before.summary.g, after.summary.g),
  ];
}

/** `options` choose the seat that the advice was for. Throws, with the reason, if no cure is found. */
export function findCure(
  design: Design,
  request: CureRequest,
  options: RideOptions = {},
  onProgress: OnProgress = IGNORE_PROGRESS,
): FixPreview {
  const surroundings = surroundingsOf(design);
  const rideOf = ({ tracks }: Design): Report => rideDesign(tracks[0], { ...options, ...surroundings, checks: 'none' });
  const reviewOf = ({ tracks }: Design): Review => review(reviewSubjectOf(tracks[0], surroundings));
  const report = rideOf(design);
  const advice = adviceIn(characterOf(report)).find(
    ({ kind, timeS }) => kind === request.kind && Math.abs(timeS - request.timeS) < SAME_TIME_S,
  );
  if (!advice) throw new InputError('The ride no longer has this.');
  const subject = { design, report, advice };
  const known = reviewOf(design);
  const makers = advice.kind === 'pump' ? [...pumpCures(subject, advice)] : deadStretchCures(subject);
  let sideEffect: Phrase | undefined;
  for (const [index, make] of makers.entries()) {
    onProgress({ stage: 'Riding other shapes', share: index / makers.length });
    const cure = unlessRefused(make);
    const cured = cure && finished(design, cure.design);
    const after = cured && unlessRefused(() => rideOf(cured));
    if (!cure || !cured || !after || !isCured(subject, after)) continue;
    const reviewed = reviewOf(cured);
    const unjudged = unjudgedOf(reviewed);
    const fault = newFaultAmong(reviewed.findings, known.findings, report);
    if (fault || unjudged.length > unjudgedOf(known).length) {
      sideEffect ??= fault ? describeInCase(fault, fault.caseLabel) : unjudged.at(-1);
      continue;
    }
    const [oldSpan, newSpan] = changedSpans(report, after, cure.ids);
    return {
      design: cured,
      changes: [],
      notes: notesOn(subject, { ...cure, design: cured }, after),
      before: passageOver(report, oldSpan, advice),
      after: passageOver(after, newSpan, advice),
      caseLabel: null,
      remaining: reviewed.findings.length,
      unjudged,
    };
  }
  throw new InputError(
    sideEffect
      ? phrase`No fix was found. The shapes that remove it bring a fault, such as this: ${sideEffect}`
      : 'No fix was found. No shape that was tried removes it. It may need more room, or other elements around it.',
  );
}
