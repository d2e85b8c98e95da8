// The place within a section that the user is working at.

import type { RideView } from '../../../shared/analysis';
import type { Section } from '../../../shared/design';
import { useSelection } from '../document/selection';
import { nearestAt, usePlayback } from '../playback/playback';
import { sectionViewOf } from '../results/rideStore';
import { pointDistancesM } from './splineActions';

/** In metres from the section's start: its selected point, or else the playhead. Null if neither is on it. */
export function workingPlaceM(view: RideView, section: Section): number | null {
  const placed = sectionViewOf(view, section.id);
  if (!placed) return null;
  const { pointIndex } = useSelection.getState();
  const pointM =
    section.kind === 'spline' && pointIndex !== null ? pointDistancesM(view, section)[pointIndex] : undefined;
  if (pointM !== undefined) return pointM - placed.startM;
  const playheadM = nearestAt(view.rowDistanceM, usePlayback.getState().timeS);
  return playheadM >= placed.startM && playheadM <= placed.endM ? playheadM - placed.startM : null;
}
