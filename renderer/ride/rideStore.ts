// The latest result from the worker. The renderer draws it and never simulates.
import { create } from 'zustand';
import type { Design } from '../../shared/design/design';
import { instrumentsOf } from '../../shared/design/instruments';
import { withoutPlan } from '../../shared/design/siteEdits';
import type { RideResult, RideView, SectionView } from '../../shared/protocol';
import { currentDesign, designOf, useDocument } from '../document/documentStore';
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

interface Job extends Pick<RideState, 'row' | 'seat' | 'sensor'> {
  design: Design;
  serial: number;
}

const compute = newestWins(async ({ design, row, seat, sensor, serial }: Job) => {
  const result = await host().request('ride', { design: withoutPlan(design), row, seat, sensor });
  const wanted = useRide.getState();
  const isComputing =
    design !== currentDesign() || row !== wanted.row || seat !== wanted.seat || sensor !== wanted.sensor;
  if (result.ok) useRide.setState({ ...result.value, shownSerial: serial, isComputing, failure: null });
  else useRide.setState({ isComputing, failure: result.message });
});

export function recompute(): void {
  useRide.setState({ isComputing: true });
  const { row, seat, sensor } = useRide.getState();
  compute({ design: currentDesign(), row, seat, sensor, serial: useDocument.getState().serial });
}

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
    else if (designOf(state) !== designOf(previous)) recompute();
  });
}
