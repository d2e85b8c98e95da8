// Settings of a network that do not go together, whether or not the ride shows it.
import { directionOf, isSwingLaunch, originalOf, swingsOf, trainLengthM, type Zone } from '../../dynamics';
import { isOnSpan } from '../../geometry';
import { createFault } from '../findings/fault';
import { type Finding, findingAt, sectionNameAt } from '../findings/finding';
import type { Ride } from '../ride/ride';

/**
 * A table that stays in line moves no train in the ride, but has to move them to its storage tracks, which are as long.
 */
function shortTableFindings(ride: Ride): Finding[] {
  const limit = trainLengthM(ride.train);
  return (ride.track.network?.carriages ?? []).flatMap(({ motion, startM, endM }) => {
    if (motion || endM - startM >= limit) return [];
    const middleM = (startM + endM) / 2;
    const section = sectionNameAt(ride.track, middleM);
    return findingAt(ride, middleM, createFault('short-table', { value: endM - startM, limit, unit: 'm', section }));
  });
}

/** Each swing up a branch takes two more passes of the launch: one backwards, and one forwards again. */
function swingFindings(ride: Ride): Finding[] {
  const { track, course } = ride;
  const swung = (track.network?.laps.at(-1)?.legs ?? []).flatMap(({ exit, direction }): Zone[] => {
    if (exit?.kind !== 'rollback') return [];
    const launch = course.zones.find(
      (zone) =>
        isSwingLaunch(zone.device) &&
        directionOf(zone) === direction &&
        isOnSpan(track.bones, exit.shared, (zone.startM + zone.endM) / 2),
    );
    return launch ? [originalOf(launch)] : [];
  });
  return [...new Set(swung)].flatMap((launch) => {
    const swings = swung.filter((each) => each === launch).length;
    const [value, limit] = [swingsOf([launch.device]) + 1, 2 * swings + 1];
    const middleM = (launch.startM + launch.endM) / 2;
    const found = { value, limit, unit: 'passes', swings, section: sectionNameAt(track, middleM) } as const;
    return value === limit ? [] : findingAt(ride, middleM, createFault('swing-passes', found));
  });
}

export const junctionFindingsOf = (ride: Ride): Finding[] => [...shortTableFindings(ride), ...swingFindings(ride)];
