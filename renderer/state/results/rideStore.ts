// The latest result from the worker. The renderer draws it and never simulates.

import { create } from 'zustand';
import type { DraftView, RideView, SectionView } from '../../../shared/analysis';
import type { Design } from '../../../shared/design';
import { instrumentsOf, withoutPlan } from '../../../shared/design';
import type { RequestOf, RideResult } from '../../../shared/host';
import { newestWins } from '../../kit/newestWins';
import { designOf, isOtherCoaster, isReshaping, useDocument } from '../document/documentStore';
import { draftRequestOf, finishEdit } from '../document/finishEdit';
import { isSameButForSupports } from '../document/sameRide';
import { askHost, type HostResult } from '../host';

interface RideState extends RideResult {
  /** The row that the user chose; null for the middle one. */
  row: number | null;
  /** The seat that the camera is in, counted as the worker does: from 1 at the left, or null for the centre line. */
  seat: number | null;
  /** The pinned accelerometer that is charted in place of that seat, from 1. */
  sensor: number | null;
  /** Where trains take two ways in turn, the one that the ridden train takes, from 0. */
  lap: number;
  /** The one that it takes in `view`. */
  shownLap: number;
  /** The serial of the document that `view` belongs to. */
  shownSerial: number | null;
  /** The design that `view` is the ride of. */
  shownDesign: Design | null;
  /** It is also true while the view is only the draft of a drag. */
  isComputing: boolean;
  failure: string | null;
}

export const useRide = create<RideState>(() => ({
  view: null,
  problem: null,
  row: null,
  seat: null,
  sensor: null,
  lap: 0,
  shownLap: 0,
  shownSerial: null,
  shownDesign: null,
  isComputing: false,
  failure: null,
}));

/** Whether the new state of the ride is of another coaster than the last, of this design or of a new one. */
export const showsOtherCoaster = (state: RideState, previous: RideState): boolean =>
  state.shownSerial !== previous.shownSerial || state.shownDesign?.tracks[0].id !== previous.shownDesign?.tracks[0].id;

export const useView = (): RideView | null => useRide((state) => state.view);

export const sectionViewOf = (view: RideView | null, id: string): SectionView | undefined =>
  view?.sections.find((section) => section.id === id);

export const hasTwoLaps = (view: RideView | null): boolean => view?.network?.laps.length === 2;

/** A drag that holds still for this long is worked out in full. */
const REST_MS = 300;

interface Job extends Pick<RideState, 'row' | 'seat' | 'sensor' | 'lap'> {
  design: Design;
  serial: number;
  isDraft: boolean;
}

let latestJob: Job | null = null;
let restTimer: ReturnType<typeof setTimeout> | undefined;

/** What a draft leaves out, such as findings and other trains, is kept from the last ride until the drag pauses. */
function completed(draft: DraftView, last: RideView): RideView {
  const summary = { ...draft.summary, findings: last.summary.findings };
  const cars = draft.cars && [draft.cars[0], ...(last.cars?.slice(1) ?? [])];
  return { ...last, ...draft, summary, otherFrontsM: last.otherFrontsM, cars };
}

async function draftRide(request: RequestOf<'draftRide'>): Promise<HostResult<RideResult>> {
  const result = await askHost('draftRide', request);
  if (!result.ok) return result;
  const { view, problem } = result.value;
  const last = useRide.getState().view;
  return { ok: true, value: { view: view && last && completed(view, last), problem } };
}

const compute = newestWins(async (job: Job) => {
  const { row, seat, sensor, lap, serial, isDraft } = job;
  const design = isDraft ? job.design : await finishEdit(job.design);
  // Finishing an edit changes the open design, which asks for its own ride.
  if (job !== latestJob && design !== job.design && design === latestJob?.design) return;
  const request = { design: withoutPlan(design), row, seat, sensor, lap };
  const result = await (isDraft ? draftRide({ ...request, ...draftRequestOf(design) }) : askHost('ride', request));
  const isComputing = isDraft || job !== latestJob;
  if (!result.ok) return useRide.setState({ isComputing, failure: result.message });
  const shownLap = hasTwoLaps(result.value.view) ? lap : 0;
  useRide.setState({ ...result.value, shownLap, shownSerial: serial, shownDesign: design, isComputing, failure: null });
});

function requestRide(isDraft: boolean): void {
  clearTimeout(restTimer);
  if (isDraft) restTimer = setTimeout(recompute, REST_MS);
  const { row, seat, sensor, lap, isComputing } = useRide.getState();
  if (!isComputing) useRide.setState({ isComputing: true });
  const document = useDocument.getState();
  latestJob = { design: designOf(document), row, seat, sensor, lap, serial: document.serial, isDraft };
  compute(latestJob);
}

export const recompute = (): void => requestRide(false);

export function chooseRow(row: number | null): void {
  useRide.setState({ row, sensor: null });
  recompute();
}

export function chooseSensor(sensor: number | null): void {
  useRide.setState({ sensor });
  recompute();
}

export function chooseLap(lap: number): void {
  useRide.setState({ lap });
  recompute();
}

/** The ride on show is that of a design whose supports alone have changed. Returns whether it has been kept. */
function keepRide(design: Design, { history }: Parameters<typeof designOf>[0]): boolean {
  const { shownDesign, isComputing, failure } = useRide.getState();
  if (!shownDesign || isComputing || failure) return false;
  if (![shownDesign, history.present].every((other) => isSameButForSupports(other, design))) return false;
  useRide.setState({ shownDesign: design });
  // Nothing follows from it, but the next edit of the track starts from here.
  if (!useDocument.getState().preview) void finishEdit(design);
  return true;
}

const sensorCountIn = (state: Parameters<typeof designOf>[0]): number => instrumentsOf(designOf(state)).sensors.length;

export function startFollowingDesign(): void {
  useDocument.subscribe((state, previous) => {
    if (isOtherCoaster(state, previous)) useRide.setState({ lap: 0 });
    if (state.serial !== previous.serial) chooseRow(null);
    // Every train has a front row, but its other rows are its own.
    else if (isOtherCoaster(state, previous)) chooseRow(useRide.getState().row === 1 ? 1 : null);
    else if (sensorCountIn(state) < sensorCountIn(previous)) chooseSensor(null);
    else if (designOf(state) !== designOf(previous) || (previous.preview && !state.preview)) {
      if (!keepRide(designOf(state), previous)) requestRide(isReshaping(state, previous) && hasTrack());
    }
  });
}

export const hasTrack = (): boolean => useRide.getState().view !== null;
