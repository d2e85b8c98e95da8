// A gamepad with the standard layout.

import { useDialog } from '../../kit/dialogs';
import { runCommand } from '../../view/registry/command';
import { EXPLORE_COMMANDS, type ExploreCommandId } from './commands';

const DEAD_ZONE = 0.15;
const RIGHT_TRIGGER = 7;

/** Each command's button: its number in the standard layout, and its name. */
export const PAD_BUTTONS: Partial<Record<ExploreCommandId, [index: number, name: string]>> = {
  exploreJump: [0, 'A'],
  exploreBoard: [1, 'B'],
  exploreTether: [2, 'X'],
  exploreDock: [3, 'Y'],
  pinCamera: [4, 'LB'],
  pinSensor: [5, 'RB'],
  exploreView: [6, 'LT'],
  exploreRestart: [8, 'Back'],
  explore: [9, 'Start'],
  exploreDrive: [12, '↑'],
  exploreSail: [13, '↓'],
  exploreThrow: [14, '←'],
  editUnderfoot: [15, '→'],
};

export const connectedGamepad = (): Gamepad | undefined =>
  navigator.getGamepads?.().find((pad) => pad?.mapping === 'standard') ?? undefined;

const pastDeadZone = (tilt = 0): number =>
  (Math.sign(tilt) * Math.max(0, Math.abs(tilt) - DEAD_ZONE)) / (1 - DEAD_ZONE);

export function readGamepad(): Record<'ahead' | 'right' | 'lookRight' | 'lookUp', number> & { isRunning: boolean } {
  const pad = connectedGamepad();
  const [right, back, lookRight, lookDown] = [0, 1, 2, 3].map((index) => pastDeadZone(pad?.axes[index]));
  return {
    ahead: -back,
    right,
    lookRight,
    lookUp: -lookDown,
    isRunning: pad?.buttons[RIGHT_TRIGGER]?.pressed ?? false,
  };
}

let wasPressed: boolean[] = [];

/** Runs the command of each button that has gone down since the last call. */
export function pressGamepadButtons(): void {
  const [before, now] = [wasPressed, connectedGamepad()?.buttons.map(({ pressed }) => pressed) ?? []];
  wasPressed = now;
  if (useDialog.getState().dialog) return;
  for (const [id, [index]] of Object.entries(PAD_BUTTONS)) {
    if (now[index] && !before[index]) runCommand(EXPLORE_COMMANDS[id as ExploreCommandId]);
  }
}
