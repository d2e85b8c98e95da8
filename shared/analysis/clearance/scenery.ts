// The riders' envelope, and the track itself, against the models that stand on the site.
import { least } from 'd3-array';
import { solidsOn } from '../../structure';
import type { Finding } from '../findings/finding';
import type { Gap, SitedTrack } from './gap';
import type { SitedRide } from './intrusions';
import { solidGaps } from './solidGaps';
import { solidFindings } from './solids';

export const sceneryGaps = (sited: SitedTrack, withinM: number): Gap[] =>
  solidsOn(sited).flatMap((solid) =>
    solidGaps(sited, solid, withinM).map((gap): Gap => ({ ...gap, kind: 'scenery', name: solid.name })),
  );

export const sceneryFindings = (ride: SitedRide): Finding[] =>
  solidsOn(ride).flatMap((solid) => {
    let clashes: Omit<Gap, 'kind'>[] | undefined;
    const wayOutM = (atM: number): number => {
      clashes ??= solidGaps(ride, solid, 0);
      return -(least(clashes, ({ distanceM }) => Math.abs(distanceM - atM))?.gapM ?? 0);
    };
    return solidFindings(ride, solid, { kind: 'scenery', name: solid.name }, undefined, wayOutM);
  });
