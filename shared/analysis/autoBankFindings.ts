// Automatic banking that was worked out for a speed which the train no longer has.
import type { TrackDesign } from '../design/design';
import { quoted } from '../errors';
import { energyHeightsOver, type TrainRun } from '../ride/energyHeights';
import { bankDriftOf } from '../track/bankDrift';
import { describeSpeed } from '../units';
import { type Finding, placeOnRide, warning } from './finding';

/** Riders barely notice less. It is Camelback's own figure. */
const NOTICED_G = 0.25;

export function autoBankFindingsOf({ designedFor }: TrackDesign, ride: TrainRun): Finding[] {
  return ride.track.sections.flatMap((built) => {
    const { autoBank, id } = built.section;
    const energyHeightsM = autoBank && !built.curves && energyHeightsOver(ride, built);
    if (!energyHeightsM) return [];
    const drift = bankDriftOf(ride.track.bones, built, designedFor.heartlineM, autoBank, energyHeightsM);
    if (drift.driftG <= NOTICED_G) return [];
    const speeds = `${describeSpeed(drift.bankedForMps)}, and the train takes it at ${describeSpeed(drift.speedMps)}`;
    return {
      ...warning('auto-bank'),
      message: `${quoted(built.label)} is auto-banked for ${speeds}. Lateral force is ${drift.driftG.toFixed(2)} g off its setting.`,
      value: drift.driftG,
      limit: NOTICED_G,
      unit: 'g',
      hint: 'Re-bank it for the speed that the train has now.',
      ...placeOnRide(ride, drift.distanceM),
      sectionId: id,
    };
  });
}
