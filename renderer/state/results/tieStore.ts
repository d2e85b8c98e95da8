// The ties between moments of the open recording and places on the track. They last as long as it is open.
import { useMemo } from 'react';
import { z } from 'zod';
import { create } from 'zustand';
import type { RideView } from '../../../shared/analysis';
import { MAX_TIES, type Phrase } from '../../../shared/core';
import { STEP_S, STEPS_PER_SECOND } from '../../../shared/dynamics';
import type { RecordingView } from '../../../shared/formats';
import { sectionAt } from '../../../shared/geometry';
import { passesOf } from '../../../shared/studies';
import { currentDesign, useCommittedDesign } from '../document/documentStore';
import { recordingView, useRecording } from './recordingStore';
import { sectionViewOf, useRide, useView } from './rideStore';
import { nearestAt, sampleAt } from './sampling';

export const tieSchema = z.object({
  id: z.number(),
  /** On the file's clock, so that another trim leaves it where it is. */
  fileS: z.number(),
  /** Another design has sections with the same ids. */
  designName: z.string(),
  sectionId: z.string(),
  /** From the start of that section, so that edits before it leave it where it is. */
  intoM: z.number(),
  pass: z.int().min(0),
});

export type StoredTie = z.infer<typeof tieSchema>;
export type TiePlace = Pick<StoredTie, 'designName' | 'sectionId' | 'intoM' | 'pass'>;

interface Listed extends StoredTie {
  /** From 1, in the recording's order. */
  number: number;
  recordedS: number;
}

export interface LiveTie extends Listed {
  distanceM: number;
  /** When the design's row is there. */
  rideS: number;
  problem: null;
}

/** One with a problem is not used, until an undo or another trim mends it. */
export type ListedTie = LiveTie | (Listed & { problem: string });

export const useTies = create<{ ties: readonly StoredTie[] }>(() => ({ ties: [] }));

/** Two ties are at least this far apart on both clocks. */
const LEAST_GAP_S = 2 * STEP_S;

/** A place this near a join belongs to the section after it, whose start an edit of the one before leaves alone. */
const AT_JOIN_M = 0.1;

interface Subject {
  view: RideView | null;
  recording: RecordingView | null;
  designName: string;
}

const currentSubject = (): Subject => ({
  view: useRide.getState().view,
  recording: recordingView(),
  designName: currentDesign().name,
});

function whyNotBuilt(sectionId: string): string {
  const others = currentDesign().tracks.slice(1);
  const other = others.find(({ sections }) => sections.some(({ id }) => id === sectionId));
  return other ? `It is on another coaster, “${other.name}”.` : 'Its section is gone, or is not built.';
}

function placed(tie: StoredTie, number: number, { view, recording, designName }: Subject): ListedTie {
  const listed = { ...tie, number, recordedS: tie.fileS - (recording?.kept.startS ?? 0) };
  const section = sectionViewOf(view, tie.sectionId);
  if (listed.recordedS < -STEP_S || listed.recordedS > (recording?.report.summary.durationS ?? 0) + STEP_S)
    return { ...listed, problem: 'That moment is outside what is kept of the recording.' };
  if (tie.designName !== designName) return { ...listed, problem: `It is on another design, “${tie.designName}”.` };
  if (!view || !section) return { ...listed, problem: whyNotBuilt(tie.sectionId) };
  const distanceM = section.startM + tie.intoM;
  const step = passesOf(view.rowDistanceM, distanceM).at(tie.pass);
  if (step === undefined) return { ...listed, problem: 'The design’s train does not get there.' };
  return { ...listed, recordedS: Math.max(0, listed.recordedS), distanceM, rideS: step * STEP_S, problem: null };
}

const sideOf = (byS: number): number => (Math.abs(byS) < LEAST_GAP_S ? 0 : Math.sign(byS));

/** Why a tie cannot stand beside others, if it cannot: the train and the recording must meet them in one order. */
function clashOf(tie: LiveTie, others: readonly LiveTie[]): string | null {
  for (const other of others) {
    const [inRecording, onTrack] = [sideOf(tie.recordedS - other.recordedS), sideOf(tie.rideS - other.rideS)];
    const name = `tie ${other.number}, at ${other.recordedS.toFixed(2)} s`;
    if (inRecording === 0) return `That moment already has ${name}.`;
    if (onTrack === 0) return `That place already has ${name}.`;
    if (inRecording === onTrack) continue;
    const [moment, place] = inRecording > 0 ? ['after', 'before'] : ['before', 'after'];
    return `The moment comes ${moment} ${name}, but the place comes ${place} it. A recording cannot run backwards.`;
  }
  return null;
}

export const isLive = (tie: ListedTie): tie is LiveTie => tie.problem === null;

function listOf(ties: readonly StoredTie[], subject: Subject): ListedTie[] {
  const listed: ListedTie[] = [];
  for (const [index, stored] of ties.toSorted((a, b) => a.fileS - b.fileS).entries()) {
    const tie = placed(stored, index + 1, subject);
    const clash = isLive(tie) && clashOf(tie, listed.filter(isLive));
    listed.push(clash ? { ...tie, problem: clash } : tie);
  }
  return listed;
}

export const listedTies = (): ListedTie[] => listOf(useTies.getState().ties, currentSubject());

export function useListedTies(): ListedTie[] {
  const [ties, view, designName] = [useTies((state) => state.ties), useView(), useCommittedDesign().name];
  const recording = useRecording((state) => state.opened?.reading.view ?? null);
  return useMemo(() => listOf(ties, { view, recording, designName }), [ties, view, recording, designName]);
}

/** Where the design's row is at a time of its ride. */
export function placeAtRideTime(view: RideView, rideS: number): TiePlace {
  const [betweenM, nearestM] = [sampleAt(view.rowDistanceM, rideS), nearestAt(view.rowDistanceM, rideS)];
  // The distance jumps where a circuit closes.
  const distanceM = Math.abs(betweenM - nearestM) > 2 ? nearestM : betweenM;
  const { id, startM } = sectionAt(view.sections, distanceM + AT_JOIN_M);
  const misses = passesOf(view.rowDistanceM, distanceM).map((step) => Math.abs(step - rideS * STEPS_PER_SECOND));
  const pass = Math.max(0, misses.indexOf(Math.min(...misses)));
  return { designName: currentDesign().name, sectionId: id, intoM: Math.max(0, distanceM - startM), pass };
}

export const fileTimeOf = (recordedS: number): number => recordedS + (recordingView()?.kept.startS ?? 0);

export const newTieId = (): number => 1 + Math.max(0, ...useTies.getState().ties.map(({ id }) => id));

const othersThan = (changed: readonly StoredTie[]): StoredTie[] =>
  useTies.getState().ties.filter(({ id }) => !changed.some((tie) => tie.id === id));

/** Why these cannot be added, or take the place of those with their ids. Null if they can. */
export function refusalOf(changed: readonly StoredTie[]): Phrase | null {
  if (othersThan(changed).length + changed.length > MAX_TIES) return `A recording can have up to ${MAX_TIES} ties.`;
  const others = listedTies().filter(({ id }) => !changed.some((tie) => tie.id === id));
  const refusals = changed.map((stored) => {
    const tie = placed(stored, 0, currentSubject());
    return isLive(tie) ? clashOf(tie, others.filter(isLive)) : tie.problem;
  });
  return refusals.find((refusal) => refusal !== null) ?? null;
}

/** Returns the refusal, if there is one, and then changes nothing. */
export function setTies(changed: readonly StoredTie[]): Phrase | null {
  const refusal = refusalOf(changed);
  if (!refusal) useTies.setState({ ties: [...othersThan(changed), ...changed.map((tie) => tieSchema.parse(tie))] });
  return refusal;
}
