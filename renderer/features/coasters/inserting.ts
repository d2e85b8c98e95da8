// Coasters that join a design.
import type { FileRef } from '../../../shared/host';
import { whileBusy } from '../../kit/notices';
import { useDocument } from '../../state/document/documentStore';
import { insertCoastersOf } from '../../state/editing/coasterActions';
import { askHostOrNotify } from '../../state/host';
import { isRiding } from '../../state/playback/playback';
import { whenNeighboursRidden } from '../../state/results/neighbourRides';
import { useRide } from '../../state/results/rideStore';
import { frameTrackWith } from '../../view/viewport/cameraMoves';

function frameAllOnceRidden(): void {
  const stop = useRide.subscribe(async ({ isComputing }) => {
    if (isComputing) return;
    stop();
    await whenNeighboursRidden();
    if (!isRiding()) frameTrackWith([]);
  });
}

/** One that undo brings back leaves the camera alone. */
export function startFramingNewCoasters(): void {
  useDocument.subscribe(({ serial, history }, previous) => {
    if (serial !== previous.serial || history.future.length > 0) return;
    const [ids, before] = [history, previous.history].map(({ document }) => document.tracks.map(({ id }) => id));
    if (ids.some((id) => !before.includes(id))) frameAllOnceRidden();
  });
}

export async function insertDesignFile({ token, name }: FileRef): Promise<void> {
  const opened = await whileBusy('Opening…', askHostOrNotify('open', { token }, `Could not insert ${name}`));
  if (opened) await insertCoastersOf(opened.design, name);
}
