// The latest result from the worker. The renderer draws it and never simulates.
import { create } from 'zustand';
import type { Design } from '../../shared/design/design';
import { instrumentsOf } from '../../shared/design/instruments';
import { withoutPlan } from '../../shared/design/siteEdits';
import type { RideResult, RideView, SectionView } from '../../shared/protocol';
import { currentDesign, designOf, isReshaping, useDocument } from '../document/documentStore';
import { host, newestWins } from '../host';

interface RideState extends RideResult {
  /** The row that the user chose; null for the middle one. */
  row: number | null;
  /** The seat that the camera is in, counted as the worker does: from 1 at the left, or null for the centre line. */
  seat: number | null;
  /** The pinned accelerometer that is charted in place of that seat, from 1. */
  sensor: number | null;
  /** The serial of the document that `view` belongs to. */
  shownSerial: number | null;
  /** Also while the view is only the draft of a drag. */
  isComputing: boolean;
  failure: string | null;
}

export const useRide = create<RideState>(() => ({
  view: null,
  problem: null,
  row: null,
  seat: null,
  sensor: null,
  shownSerial: null,
  isComputing: false,
  failure: null,
}));

export const useView = (): RideView | null => useRide((state) => state.view);

export const sectionViewOf = (view: RideView | null, id: string): SectionView | undefined =>
  view?.sections.find((section) => section.id === id);

/** A drag that holds still for this long is worked out in full. */
const REST_MS = 300;

interface Job extends Pick<RideState, 'row' | 'seat' | 'sensor'> {
  design: Design;
  serial: number;
  isDraft: boolean;
}

let latestJob: Job | null = null;
let restTimer: ReturnType<typeof setTimeout> | undefined;

/** A draft has no findings or other trains of its own, so the last ones stand until the drag rests. */
function completed({ view, problem }: RideResult): RideResult {
  const last = useRide.getState().view;
  if (!view || !last) return { view, problem };
  const summary = { ...view.summary, findings: last.summary.findings };
  const cars = view.cars && [view.cars[0], ...(last.cars?.slice(1) ?? [])];
  return { view: { ...view, summary, otherFrontsM: last.otherFrontsM, cars }, problem };
}

const compute = newestWins(async (job: Job) => {
  const { design, row, seat, sensor, serial, isDraft } = job;
  const result = await host().request(isDraft ? 'draftRide' : 'ride', {
    design: withoutPlan(design),
    row,
    seat,
    sensor,
  });
  const isComputing = isDraft || job !== latestJob;
  if (result.ok) {
    const ride = isDraft ? completed(result.value) : result.value;
    useRide.setState({ ...ride, shownSerial: serial, isComputing, failure: null });
  } else useRide.setState({ isComputing, failure: result.message });
});

function requestRide(isDraft: boolean): void {
  clearTimeout(restTimer);
  if (isDraft) restTimer = setTimeout(recompute, REST_MS);
  const { row, seat, sensor, isComputing } = useRide.getState();
  if (!isComputing) useRide.setState({ isComputing: true });
  latestJob = { design: currentDesign(), row, seat, sensor, serial: useDocument.getState().serial, isDraft };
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

const sensorCountIn = (state: Parameters<typeof designOf>[0]): number => instrumentsOf(designOf(state)).sensors.length;

export function startFollowingDesign(): void {
  useDocument.subscribe((state, previous) => {
    if (state.serial !== previous.serial) chooseRow(null);
    else if (sensorCountIn(state) < sensorCountIn(previous)) chooseSensor(null);
    else if (designOf(state) !== designOf(previous)) requestRide(isReshaping(state, previous));
    else if (latestJob?.isDraft && !state.preview) recompute();
  });
}
