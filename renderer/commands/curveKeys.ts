// What keys mean while the curve editor has them.
import { nudgeKeyframes } from '../curves/curveActions';
import { editedSection, selectedKeys } from '../curves/curveStore';
import { stepScaleOf } from '../widgets/drag';
import type { Command } from './command';
import { LOCAL_CURVE_COMMANDS } from './curveCommands';
import { EDIT_COMMANDS, TRACK_COMMANDS } from './editCommands';
import { keysOf } from './keys';

export const LOCAL_COMMANDS: Command[] = Object.values(LOCAL_CURVE_COMMANDS);

const NUDGES: Record<string, [placeSteps: number, valueSteps: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** These would change or leave the section, from a hand that meant its keyframes. */
const sectionCommands = (): Command[] => [
  EDIT_COMMANDS.duplicate,
  EDIT_COMMANDS.selectPrevious,
  EDIT_COMMANDS.selectNext,
  TRACK_COMMANDS.autoBank,
  TRACK_COMMANDS.smooth,
];

/** Undefined for a key that keeps its usual meaning. */
export function curveEditorCommandFor(event: KeyboardEvent): Command | undefined {
  const section = editedSection();
  const nudge = NUDGES[event.key];
  const isInControl = event.target instanceof Element && event.target.matches('input, select, [role=slider]');
  if (section && nudge && !event.altKey && !isInControl && selectedKeys().length > 0) {
    const scale = stepScaleOf(event);
    return { label: 'Nudge Keyframes', run: () => nudgeKeyframes(section, nudge[0] * scale, nudge[1] * scale) };
  }
  const hasKeys = ({ keys }: Command): boolean => keys?.includes(keysOf(event)) ?? false;
  const barred = sectionCommands().find(hasKeys);
  return barred ? { ...barred, isEnabled: () => false } : LOCAL_COMMANDS.find(hasKeys);
}
