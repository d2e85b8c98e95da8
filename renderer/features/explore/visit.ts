// Keeps the worker's steps coming at 60 Hz, whatever the frame rate, and holds the latest for the view.

import type { Design } from '../../../shared/design';
import { withoutPlan } from '../../../shared/design';
import { STEP_S } from '../../../shared/dynamics';
import { MAX_STEPS_AT_ONCE } from '../../../shared/host';
import type { ExploreUpdate } from '../../../shared/studies';
import { useDialog } from '../../kit/dialogs';
import { notify } from '../../kit/notices';
import { askHost, type HostResult } from '../../state/host';
import { currentUnits } from '../../state/units';
import { useExplore } from './exploreStore';
import { look, takeControls, watchKeys } from './heldControls';
import { snapshotBuffer } from './snapshots';

const STEP_MS = 1000 * STEP_S;

const sleep = (durationMs: number): Promise<void> => new Promise((wake) => setTimeout(wake, durationMs));

/** Returns whether the visit goes on. */
function take(result: HostResult<ExploreUpdate>): boolean {
  if (!result.ok) {
    useExplore.setState({ status: null, failure: result.message });
    return false;
  }
  const { snapshots, status } = result.value;
  if (snapshotBuffer.latest?.cut !== snapshots[snapshots.length - 1].cut)
    Object.assign(look, { rightRad: 0, upRad: 0 });
  snapshotBuffer.add(snapshots, performance.now());
  useExplore.setState({ status });
  if (status.refusal) notify({ tone: 'brief', title: currentUnits().word(status.refusal) });
  return true;
}

/** Runs until it is aborted. Time stops while a dialog is open, and steps that fall too far behind are dropped. */
export async function visit(design: Design, startM: number | null, signal: AbortSignal): Promise<void> {
  useExplore.setState({ status: null, failure: null });
  snapshotBuffer.clear();
  watchKeys(signal);
  signal.addEventListener('abort', () => void askHost('endExploring', null));
  let result = await askHost('beginExploring', { design: withoutPlan(design), startM });
  let steppedToMs = performance.now();
  while (!signal.aborted && take(result)) {
    await sleep(steppedToMs + STEP_MS - performance.now());
    while (useDialog.getState().dialog && !signal.aborted) {
      await sleep(STEP_MS);
      steppedToMs = performance.now();
    }
    if (signal.aborted) return;
    steppedToMs = Math.max(steppedToMs, performance.now() - MAX_STEPS_AT_ONCE * STEP_MS);
    const steps = Math.max(1, Math.floor((performance.now() - steppedToMs) / STEP_MS));
    steppedToMs += steps * STEP_MS;
    result = await askHost('explore', { controls: takeControls(), steps: Math.min(steps, MAX_STEPS_AT_ONCE) });
  }
}
