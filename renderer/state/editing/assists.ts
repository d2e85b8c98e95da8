// Edits that need the physics, and so are worked out by the worker.

import { counted, TaskQueue } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import type { Assisted, Operation, Result } from '../../../shared/host';
import { notify, whileBusy } from '../../kit/notices';
import { isOtherCoaster, tryEdit, useDocument } from '../document/documentStore';
import { select, selectedIds } from '../document/selection';
import { host } from '../host';

/** A request to the host about a design. */
export type DesignRequest<Value> = (design: Design) => Promise<Result<Value>>;

const queue = new TaskQueue();

/** An assist is an edit that the worker computes. They run in turn, so that quick clicks each build on the last. */
export function assistBy(
  label: string,
  failure: string,
  work: DesignRequest<Assisted>,
  foldKey?: string,
): Promise<Assisted | null> {
  const asked = useDocument.getState();
  const attempt = async (): Promise<Assisted | null> => {
    if (isOtherCoaster(useDocument.getState(), asked)) return null;
    const design = useDocument.getState().history.present;
    const result = await work(design);
    if (!result.ok) {
      notify({ tone: 'error', title: failure, lines: [result.message] });
      return null;
    }
    const assisted = result.value;
    // An edit made in the meantime must not be overwritten.
    if (useDocument.getState().history.present !== design) return attempt();
    if (!tryEdit(label, () => assisted.design, foldKey)) return null;
    if (assisted.ids.length > 0) select(assisted.ids);
    return assisted;
  };
  return whileBusy(`${label}…`, queue.run(attempt));
}

export function assist(label: string, failure: string, operationOf: () => Operation): Promise<Assisted | null> {
  return assistBy(label, failure, (design) => host().request('assist', { design, operation: operationOf() }));
}

export async function rebankAll(): Promise<void> {
  const ids = selectedIds();
  const rebanked = await assist('Re-bank', 'Could not re-bank', () => ({ type: 'rebank' }));
  select(ids);
  if (rebanked) notify({ tone: 'success', title: `Re-banked ${counted(rebanked.ids.length, 'section')}` });
}

export async function reshapeForTrain(): Promise<void> {
  const ids = selectedIds();
  const reshaped = await assist('Reshape for Train', 'Could not reshape the track', () => ({
    type: 'reshapeForTrain',
  }));
  select(ids);
  tellOfNewFault(reshaped);
}

export function tellOfNewFault(reshaped: Assisted | null): void {
  if (!reshaped?.advice) return;
  notify({
    tone: 'info',
    title: 'Reshaping has brought a new fault',
    lines: [reshaped.advice, 'Undo puts the track back.'],
  });
}
