import { BetweenHorizontalStart, DiamondPlus, Maximize2, Trash2, ZoomIn, ZoomOut } from 'lucide-react';
import { keyRefsOf } from '../../../shared/design';
import {
  type EditedSection,
  editedSection,
  selectedCurveSection,
  selectedKeyframes,
  selectKeyframes,
  shownCurvesOf,
  useCurveEditor,
} from '../../state/panes/curveStore';
import { setMode } from '../../state/playback/playback';
import { type Command, defineCommands, toggling } from '../../view/registry/command';
import { IN_BUILD, IN_CURVES } from '../../view/registry/keyModes';
import {
  addAtPlayhead,
  copyKeyframes,
  cycleEasing,
  deleteKeyframes,
  pastableKeyframes,
  pasteKeyframes,
  stepThroughCurves,
  stepThroughKeyframes,
} from './curveActions';
import { fitCurves, zoomAxis } from './curveWindow';

const ZOOM_STEP = 1.5;

const hasSelectedKeyframes = (): boolean => selectedKeyframes().length > 0;

/** The state and the effect of a command on the section that the editor shows. */
function onEdited(
  run: (section: EditedSection) => void,
  isPossible: (section: EditedSection) => boolean = () => true,
): Pick<Command, 'isEnabled' | 'run'> {
  return {
    isEnabled() {
      const section = editedSection();
      return section !== null && isPossible(section);
    },
    run() {
      const section = editedSection();
      if (section) run(section);
    },
  };
}

function switchPane(): void {
  useCurveEditor.setState({ pane: editedSection() ? 'charts' : 'curves' });
  setMode('build');
}

function cutKeyframes(section: EditedSection): void {
  copyKeyframes(section);
  deleteKeyframes(section);
}

const typeValue = (): void => document.querySelector<HTMLElement>('.keyframe-value input')?.focus();

/** Their keys mean other things elsewhere, and so work only while the curve editor has the keyboard. */
const LOCAL_CURVE_COMMANDS = defineCommands({
  deleteKeyframes: {
    label: 'Delete Keyframes',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    modes: IN_CURVES,
    ...onEdited(deleteKeyframes, hasSelectedKeyframes),
  },
  cutKeyframes: {
    label: 'Cut Keyframes',
    keys: ['CmdOrCtrl+X'],
    modes: IN_CURVES,
    ...onEdited(cutKeyframes, hasSelectedKeyframes),
  },
  copyKeyframes: {
    label: 'Copy Keyframes',
    keys: ['CmdOrCtrl+C'],
    modes: IN_CURVES,
    ...onEdited(copyKeyframes, hasSelectedKeyframes),
  },
  pasteKeyframes: {
    label: 'Paste Keyframes',
    keys: ['CmdOrCtrl+V'],
    modes: IN_CURVES,
    ...onEdited(pasteKeyframes, (section) => pastableKeyframes(section).length > 0),
  },
  selectAllKeyframes: {
    label: 'Select All Keyframes',
    keys: ['CmdOrCtrl+A'],
    modes: IN_CURVES,
    ...onEdited((section) => selectKeyframes(keyRefsOf(section, shownCurvesOf(section)))),
  },
  previousKeyframe: {
    label: 'Previous Keyframe',
    keys: ['Alt+Left'],
    modes: IN_CURVES,
    ...onEdited((section) => stepThroughKeyframes(section, -1)),
  },
  nextKeyframe: {
    label: 'Next Keyframe',
    keys: ['Alt+Right'],
    modes: IN_CURVES,
    ...onEdited((section) => stepThroughKeyframes(section, 1)),
  },
  previousCurve: {
    label: 'Previous Curve',
    keys: ['Alt+Up'],
    modes: IN_CURVES,
    ...onEdited((section) => stepThroughCurves(section, -1)),
  },
  nextCurve: {
    label: 'Next Curve',
    keys: ['Alt+Down'],
    modes: IN_CURVES,
    ...onEdited((section) => stepThroughCurves(section, 1)),
  },
  typeKeyframeValue: {
    label: 'Type the Value',
    keys: ['F2'],
    modes: IN_CURVES,
    ...onEdited(typeValue, hasSelectedKeyframes),
  },
  nextEasing: { label: 'Next Easing', keys: ['E'], modes: IN_CURVES, ...onEdited(cycleEasing, hasSelectedKeyframes) },
  zoomCurvesIn: {
    label: 'Zoom Curves In',
    icon: ZoomIn,
    keys: ['Plus', '='],
    modes: IN_CURVES,
    ...onEdited(() => zoomAxis('places', 1 / ZOOM_STEP)),
  },
  zoomCurvesOut: {
    label: 'Zoom Curves Out',
    icon: ZoomOut,
    keys: ['-'],
    modes: IN_CURVES,
    ...onEdited(() => zoomAxis('places', ZOOM_STEP)),
  },
  fitCurves: { label: 'Fit the Curves', icon: Maximize2, keys: ['F'], modes: IN_CURVES, ...onEdited(fitCurves) },
});

export const CURVE_COMMANDS = defineCommands({
  curveEditor: {
    label: 'Curve Editor',
    keys: ['Shift+G'],
    modes: IN_BUILD,
    isEnabled: () => selectedCurveSection() !== null,
    isChecked: () => editedSection() !== null,
    run: switchPane,
  },
  addKeyframe: {
    label: 'Add Keyframe at the Playhead',
    icon: DiamondPlus,
    keys: ['I'],
    modes: IN_BUILD,
    ...onEdited(addAtPlayhead, (section) => shownCurvesOf(section).length > 0),
  },
  ripple: {
    label: 'Ripple: Later Keyframes Move Too',
    icon: BetweenHorizontalStart,
    keys: ['O'],
    modes: IN_BUILD,
    isEnabled: () => editedSection() !== null,
    ...toggling(useCurveEditor, 'ripples'),
  },
  ...LOCAL_CURVE_COMMANDS,
});
