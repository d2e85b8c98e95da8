// What the curve editor shows and has selected. None of it is saved, or undone.
import { create } from 'zustand';
import type { CurvesView, RideView } from '../../../shared/analysis';
import type { Section } from '../../../shared/design';
import {
  type CurveSection,
  curveNamesOf,
  hasCurves,
  type KeyRef,
  keyframeAt,
  keyframesOf,
} from '../../../shared/design';
import type { CurveName } from '../../../shared/sections';
import { useDocument } from '../document/documentStore';
import { selectedSections } from '../document/selection';
import { usePlayback } from '../playback/playback';
import { sectionViewOf } from '../results/rideStore';

export type EditedSection = CurveSection<Section>;

interface CurveEditorState {
  /** What the bottom pane shows while a section with curves is selected. */
  pane: 'curves' | 'charts';
  selected: KeyRef[];
  /** The curve that was last worked on, which takes new keyframes. */
  active: CurveName | null;
  hidden: LineName[];
  ripples: boolean;
  /** Whether the editor was the last thing to be clicked or focused. Its buttons and fields hand the focus back. */
  hasKeyboard: boolean;
}

export const useCurveEditor = create<CurveEditorState>(() => ({
  pane: 'curves',
  selected: [],
  active: null,
  hidden: [],
  ripples: false,
  hasKeyboard: false,
}));

/** The selected section, if it is the only one and has curves. */
export function selectedCurveSection(): EditedSection | null {
  const [section, other] = selectedSections();
  return section && !other && hasCurves(section) ? section : null;
}

/** Null while the editor is not showing. */
export function editedSection(): EditedSection | null {
  const isShowing = usePlayback.getState().mode === 'build' && useCurveEditor.getState().pane === 'curves';
  return isShowing ? selectedCurveSection() : null;
}

/** Null if the section is not built, or was last built over the other measure. */
export function builtCurvesOf(view: RideView | null, { id, over }: EditedSection): CurvesView | null {
  const curves = sectionViewOf(view, id)?.curves;
  return curves?.over === over ? curves : null;
}

export const editorHasKeyboard = (): boolean => useCurveEditor.getState().hasKeyboard && editedSection() !== null;

export const shownCurvesOf = (section: CurveSection): CurveName[] =>
  curveNamesOf(section).filter((name) => !useCurveEditor.getState().hidden.includes(name));

/** Undefined if every curve is hidden. */
export function activeCurveOf(section: CurveSection): CurveName | undefined {
  const shown = shownCurvesOf(section);
  return shown.find((name) => name === useCurveEditor.getState().active) ?? shown.at(0);
}

export function selectedKeyframes(): KeyRef[] {
  const section = editedSection();
  return section ? useCurveEditor.getState().selected.filter((ref) => keyframeAt(section, ref)) : [];
}

export function selectKeyframes(selected: KeyRef[]): void {
  useCurveEditor.setState(({ active }) => ({
    selected,
    active: selected.some(({ curve }) => curve === active) ? active : (selected.at(0)?.curve ?? active),
  }));
}

/** Hiding a curve deselects its keyframes. */
export function setHidden(hidden: LineName[]): void {
  useCurveEditor.setState(({ selected }) => ({
    hidden,
    selected: selected.filter(({ curve }) => !hidden.includes(curve)),
  }));
}

/**
 * Keyframes are known by their index, so a selection is dropped when any are added or removed, as on undo.
 * Returns a function that stops watching.
 */
export function watchKeyframeCounts(): () => void {
  const countsNow = (): string => {
    const section = selectedCurveSection();
    return section
      ? curveNamesOf(section)
          .map((name) => keyframesOf(section, name).length)
          .join()
      : '';
  };
  let counts = countsNow();
  const stop = useDocument.subscribe(() => {
    if (countsNow() !== counts) selectKeyframes([]);
    counts = countsNow();
  });
  return () => {
    stop();
    selectKeyframes([]);
  };
}

const TOLERANCE_G = 0.05;

/** How far the row is from what the curves ask for, if that is far enough to matter. */
export function offCurvesText(built: CurvesView | null | undefined): string | null {
  return built?.offCurvesG && built.offCurvesG > TOLERANCE_G
    ? `Row ${built.row} is up to ${built.offCurvesG.toFixed(2)} g off its curves`
    : null;
}

export type LineName = CurveName | 'speed';
