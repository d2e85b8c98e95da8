// The goals that ask for room: they are measured by the same gaps as the clearance findings.

import { describeFault, type Gap, gapsOf, sitedTrackOf } from '../../analysis';
import type { Track } from '../../build';
import { type Phrase, sentences } from '../../core';
import type { Design } from '../../design';
import { sectionIndexAt } from '../../geometry';
import { seriousFindingsIn } from '../checks/newFault';
import { GAP_MEASURES, type GapMeasureName, type Goal, WHOLE_TRACK } from './goals';

/** For each section, its narrowest gap of a measure. That is the measure's most where nothing is nearer. */
export function gapsBySection(design: Design, track: Track, measure: GapMeasureName): number[] {
  const { kinds, max } = GAP_MEASURES[measure];
  const gapsM = track.sections.map(() => max);
  const note = ({ distanceM, gapM }: Gap): void => {
    const index = sectionIndexAt(track.sections, distanceM);
    gapsM[index] = Math.min(gapsM[index], gapM);
  };
  gapsOf(sitedTrackOf(design, track), { withinM: max, kinds }).forEach(note);
  return gapsM;
}

export const isMeasurable = ({ site: { plot } }: Design, measure: GapMeasureName): boolean =>
  measure !== 'insidePlot' || plot.boundaryM !== null || plot.heightCapM !== null;

/** Of the figures for every section, those that a goal is about. */
export const inScopeOf = <Figure>({ sectionId }: Goal, track: Track, figures: Figure[]): Figure[] =>
  figures.filter((_, index) => sectionId === WHOLE_TRACK || track.sections[index].section.id === sectionId);

/** Supports and other trains have no gap, since they follow from the finished track. So only a review finds them. */
export function clashDespite(goal: Goal, design: Design): Phrase | null {
  if (goal.measure !== 'clearance') return null;
  const clash = seriousFindingsIn(design).find(
    (finding) => finding.rule === 'clearance' && [WHOLE_TRACK, finding.sectionId].includes(goal.sectionId),
  );
  return clash ? sentences(describeFault(clash), 'Ask for more room.') : null;
}
