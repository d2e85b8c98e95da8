// Automatic banking that was worked out for a speed which the train no longer has.

import { bankDriftOf, energyHeightsOver, type TrainRun } from '../../build';
import type { TrackDesign } from '../../design';
import { createFault } from '../findings/fault';
import { type Finding, placeOnRide } from '../findings/finding';

/** Riders barely notice less. It is Camelback's own figure. */
const NOTICED_G = 0.25;

export function autoBankFindingsOf({ designedFor }: TrackDesign, ride: TrainRun): Finding[] {
  return ride.track.sections.flatMap((built) => {
    const { autoBank, id } = built.section;
    const energyHeightsM = autoBank && !built.curves && energyHeightsOver(ride, built);
    if (!energyHeightsM) return [];
    const drift = bankDriftOf(ride.track.bones, built, designedFor.heartlineM, autoBank, energyHeightsM);
    if (drift.driftG <= NOTICED_G) return [];
    const found = { section: built.label, savedMps: drift.bankedForMps, speedMps: drift.speedMps };
    return {
      ...createFault('auto-bank', { value: drift.driftG, limit: NOTICED_G, unit: 'g', ...found }),
      ...placeOnRide(ride, drift.distanceM),
      sectionId: id,
    };
  });
}
