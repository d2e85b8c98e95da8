// The keys that are held, the pointer and the gamepad, as one set of controls.

import { clamp, toRadians } from '../../../shared/core';
import type { Controls, Look } from '../../../shared/studies';
import { useDialog } from '../../kit/dialogs';
import { pendingActions } from './exploreStore';
import { pressGamepadButtons, readGamepad } from './gamepad';
import { EXPLORING_CODES } from './keys';

const TURNING_RAD_PER_S = 2;
const RAD_PER_PX = toRadians(0.2);
const MAX_UP_RAD = toRadians(88);

const held = new Set<string>();

/** The view turns at once, without waiting for a step. */
export const look: Look = { rightRad: 0, upRad: 0 };

function turnHead(rightRad: number, upRad: number): void {
  look.rightRad += rightRad;
  look.upRad = clamp(look.upRad + upRad, -MAX_UP_RAD, MAX_UP_RAD);
}

export const turnHeadByPointer = (rightPx: number, downPx: number): void =>
  turnHead(rightPx * RAD_PER_PX, -downPx * RAD_PER_PX);

const axis = (more: string, less: string): number => Number(held.has(more)) - Number(held.has(less));

/** For a frame of the given length. */
export function turnHeadByKeys(elapsedS: number): void {
  const { lookRight, lookUp } = readGamepad();
  const byRad = TURNING_RAD_PER_S * elapsedS;
  turnHead(byRad * (axis('ArrowRight', 'ArrowLeft') + lookRight), byRad * (axis('ArrowUp', 'ArrowDown') + lookUp));
}

/** It also empties the list of pending actions. */
export function takeControls(): Controls {
  pressGamepadButtons();
  const pad = readGamepad();
  return {
    ahead: clamp(axis('KeyW', 'KeyS') + pad.ahead, -1, 1),
    right: clamp(axis('KeyD', 'KeyA') + pad.right, -1, 1),
    isRunning: held.has('ShiftLeft') || held.has('ShiftRight') || pad.isRunning,
    look: { ...look },
    actions: pendingActions.splice(0, 20),
  };
}

function hold(event: KeyboardEvent): void {
  const isTyping = event.target instanceof HTMLInputElement || useDialog.getState().dialog !== null;
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !EXPLORING_CODES.includes(event.code)) return;
  held.add(event.code);
  event.preventDefault();
  event.stopPropagation();
}

export function watchKeys(signal: AbortSignal): void {
  held.clear();
  pendingActions.length = 0;
  window.addEventListener('keydown', hold, { capture: true, signal });
  window.addEventListener('keyup', ({ code }) => held.delete(code), { signal });
  window.addEventListener('blur', () => held.clear(), { signal });
}
