import { stepScaleOf } from '../../kit/input/drag';
import { keyAt } from '../../kit/input/keys';
import { editedSection } from '../../state/panes/curveStore';
import type { Binding } from '../../view/registry/command';
import { nudgeKeyframes } from './curveActions';

/** Of the place, and of the value. */
const NUDGE_STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const NUDGE_KEYS = Object.keys(NUDGE_STEPS).flatMap((code) =>
  ['', 'Shift+', 'CmdOrCtrl+', 'CmdOrCtrl+Shift+'].map((modifiers) => modifiers + keyAt(code)),
);

function nudge(event: KeyboardEvent): void {
  const [section, scale, [placeSteps, valueSteps]] = [editedSection(), stepScaleOf(event), NUDGE_STEPS[event.key]];
  if (section) nudgeKeyframes(section, placeSteps * scale, valueSteps * scale);
}

export const CURVE_KEYS: Binding[] = [
  {
    label: 'Nudge the selected keyframes',
    keys: NUDGE_KEYS,
    shown: 'Left+Right+Up+Down',
    modes: ['keyframes'],
    press: nudge,
  },
];
