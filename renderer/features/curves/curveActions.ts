// What the curve editor's commands do to the section that it shows.

import { create } from 'zustand';
import { roundTo, wrap } from '../../../shared/core';
import {
  addKeyframes,
  type CurveKeyframe,
  type CurveSection,
  curveExtentOf,
  curveNamesOf,
  keyframesAt,
  keyframesOf,
  keyRefsOf,
  LEAST_GAP,
  moveKeyframes,
  removeKeyframes,
  setKeyframes,
  valueFieldOf,
} from '../../../shared/design';
import type { CurveName } from '../../../shared/sections';
import { EASINGS, type EasingName, keyframe, MAX_KEYFRAMES, type Over, PLACE_FIELDS } from '../../../shared/sections';
import { notify } from '../../kit/notices';
import { edit } from '../../state/document/documentStore';
import { changingCurves } from '../../state/editing/fieldChanges';
import {
  activeCurveOf,
  builtCurvesOf,
  type EditedSection,
  selectedKeyframes,
  selectKeyframes,
  shownCurvesOf,
  useCurveEditor,
} from '../../state/panes/curveStore';
import { usePlayback } from '../../state/playback/playback';
import { useRide } from '../../state/results/rideStore';
import { curveOf } from './lines';
import { placeAtTime } from './playhead';
import { stepOf } from './snapping';

/** Places count from the first of them. */
export const useKeyframeClipboard = create<{ over: Over; keyframes: CurveKeyframe[] }>(() => ({
  over: 'time',
  keyframes: [],
}));

/** Adds keyframes, and selects them. */
export function addToCurves(section: EditedSection, added: CurveKeyframe[], label = 'Add Keyframe'): void {
  const changes = addKeyframes(section, added);
  edit(label, changingCurves(section, changes));
  const after = { ...section, ...changes };
  const refs = keyRefsOf(after, shownCurvesOf(after)).filter(({ curve, index }) =>
    added.some((key) => key.curve === curve && Math.abs(key.at - keyframesOf(after, curve)[index].at) < LEAST_GAP / 2),
  );
  selectKeyframes(refs);
  if (refs.length < added.length && added.some(({ curve }) => keyframesOf(after, curve).length >= MAX_KEYFRAMES)) {
    notify({ tone: 'warning', title: `A curve can have at most ${MAX_KEYFRAMES} keyframes` });
  }
}

function middleOfLongestLeg(section: CurveSection, curve: CurveName): number {
  const places = [0, ...keyframesOf(section, curve).map(({ at }) => at), curveExtentOf(section) || 2];
  const spans = places.slice(1).map((at, leg) => at - places[leg]);
  const longest = spans.indexOf(Math.max(...spans));
  return places[longest] + spans[longest] / 2;
}

/** At the playhead or, while that is outside the section, where the curve has most room. */
function placeForNew(section: EditedSection, curve: CurveName): number {
  const played = placeAtTime(builtCurvesOf(useRide.getState().view, section), usePlayback.getState().timeS);
  return Math.max(LEAST_GAP, roundTo(played ?? middleOfLongestLeg(section, curve), 2));
}

export function addAtPlayhead(section: EditedSection): void {
  const curve = activeCurveOf(section);
  if (!curve) return;
  const at = placeForNew(section, curve);
  const { value } = curveOf(section, curve, builtCurvesOf(useRide.getState().view, section)).pointAt(at);
  addToCurves(section, [{ curve, ...keyframe(at, roundTo(value, 2)) }]);
}

export function deleteKeyframes(section: EditedSection): void {
  const changes = removeKeyframes(section, selectedKeyframes());
  if (curveExtentOf({ ...section, ...changes }) > 0) edit('Delete Keyframes', changingCurves(section, changes));
  else
    notify({ tone: 'info', title: 'A section needs one keyframe at least', lines: ['Its last keyframe is its end.'] });
}

export function copyKeyframes(section: EditedSection): void {
  const keyframes = keyframesAt(section, selectedKeyframes());
  const firstAt = Math.min(...keyframes.map(({ at }) => at));
  useKeyframeClipboard.setState({
    over: section.over,
    keyframes: keyframes.map((key) => ({ ...key, at: key.at - firstAt })),
  });
}

export function pastableKeyframes(section: CurveSection): CurveKeyframe[] {
  const { over, keyframes } = useKeyframeClipboard.getState();
  return over === section.over ? keyframes.filter(({ curve }) => curveNamesOf(section).includes(curve)) : [];
}

export function pasteKeyframes(section: EditedSection): void {
  const keyframes = pastableKeyframes(section);
  const from = placeForNew(section, keyframes[0].curve);
  const placed = keyframes.map((key) => ({ ...key, at: from + key.at }));
  addToCurves(section, placed, 'Paste Keyframes');
}

export function easeKeyframes(section: EditedSection, easing: EasingName): void {
  edit('Change Easing', changingCurves(section, setKeyframes(section, selectedKeyframes(), { easing })));
}

export function cycleEasing(section: EditedSection): void {
  const names = Object.keys(EASINGS) as EasingName[];
  const [{ easing }] = keyframesAt(section, selectedKeyframes());
  easeKeyframes(section, names[(names.indexOf(easing) + 1) % names.length]);
}

/** By so many of each field's steps. */
export function nudgeKeyframes(section: EditedSection, placeSteps: number, valueSteps: number): void {
  const byPlace = placeSteps * stepOf(PLACE_FIELDS[section.over]);
  const byValue = Object.fromEntries(
    curveNamesOf(section).map((curve) => [curve, valueSteps * stepOf(valueFieldOf(section, curve))]),
  );
  const changes = moveKeyframes(section, selectedKeyframes(), {
    byPlace,
    byValue,
    ripples: useCurveEditor.getState().ripples,
  });
  edit('Move Keyframes', changingCurves(section, changes), JSON.stringify([section.id, selectedKeyframes()]));
}

/** Along the active curve, and round again. */
export function stepThroughKeyframes(section: EditedSection, offset: 1 | -1): void {
  const curve = activeCurveOf(section);
  const count = curve ? keyframesOf(section, curve).length : 0;
  if (!curve || count === 0) return;
  const from = selectedKeyframes().findLast((ref) => ref.curve === curve)?.index ?? (offset > 0 ? -1 : 0);
  selectKeyframes([{ curve, index: wrap(from + offset, count) }]);
}

/** The selection moves to that curve's nearest keyframe. */
export function stepThroughCurves(section: EditedSection, offset: 1 | -1): void {
  const [shown, from] = [shownCurvesOf(section), activeCurveOf(section)];
  if (!from) return;
  const curve = shown[wrap(shown.indexOf(from) + offset, shown.length)];
  const at = keyframesAt(section, selectedKeyframes()).at(0)?.at ?? 0;
  const gaps = keyframesOf(section, curve).map((key) => Math.abs(key.at - at));
  const selected = gaps.length > 0 ? [{ curve, index: gaps.indexOf(Math.min(...gaps)) }] : [];
  useCurveEditor.setState({ active: curve, selected });
}
