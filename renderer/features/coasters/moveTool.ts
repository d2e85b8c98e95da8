// The tool that moves and turns the chosen coaster in the 3D view.
import type { PointerEvent as ReactPointerEvent } from 'react';
import { Plane, Vector2, Vector3 } from 'three';
import { create } from 'zustand';
import { toDegrees } from '../../../shared/core';
import { type CoasterPlace, moveCoaster, placeCoaster, turnCoaster } from '../../../shared/design';
import { UP } from '../../../shared/geometry';
import { followDrag } from '../../kit/input/drag';
import {
  beginGesture,
  type Change,
  chosenCoaster,
  currentDesign,
  refuseIfLocked,
  useDocument,
} from '../../state/document/documentStore';
import { asFinished, finishEdit } from '../../state/document/finishEdit';
import { useInspector } from '../../state/panes/inspectorStore';
import { setMode, usePlayback } from '../../state/playback/playback';
import { useRide } from '../../state/results/rideStore';
import { currentUnits } from '../../state/units';
import type { PointerTool } from '../../view/registry/feature';
import { boundsOf } from '../../view/viewport/bounds';
import { rayThrough, screen } from '../../view/viewport/screen';

/** Near the horizon, a pixel on a level plane is a very long way. */
const MAX_DRAG_M = 2000;
/** A view that looks down less steeply than this drags across the screen, and not over the ground. */
const LEAST_SINE = 0.1;

export const useMoveTool = create<{ isHeld: boolean }>(() => ({ isHeld: false }));

export const putMoveToolDown = (): void => useMoveTool.setState({ isHeld: false });

export async function toggleMoveTool(): Promise<void> {
  if (useMoveTool.getState().isHeld) return putMoveToolDown();
  if (refuseIfLocked()) return;
  // Nothing follows from a move, so what follows from the last edit must be done by now.
  await finishEdit(currentDesign());
  setMode('build');
  // The site's tools are held only while its tab is open.
  if (useInspector.getState().tab === 'site') useInspector.setState({ tab: 'section' });
  useMoveTool.setState({ isHeld: true });
}

export function startDroppingMoveTool(): void {
  useInspector.subscribe(({ tab }) => tab === 'site' && putMoveToolDown());
  usePlayback.subscribe(({ mode }, previous) => mode !== previous.mode && putMoveToolDown());
  useDocument.subscribe(({ serial }, previous) => serial !== previous.serial && putMoveToolDown());
}

export const placing =
  (place: Partial<CoasterPlace>): Change =>
  (design) =>
    asFinished(placeCoaster(design, place), design);

/** The middle of the coaster, level with its start. */
function middleOfChosen(): Vector3 {
  const { xM, yM, zM } = chosenCoaster().start;
  const { view } = useRide.getState();
  return view ? boundsOf(view.bones).getCenter(new Vector3()).setY(yM) : new Vector3(xM, yM, zM);
}

/** Whole metres or feet, and whole degrees. With Ctrl or Cmd, tenths. */
function snapped(value: number, { ctrlKey, metaKey }: PointerEvent): number {
  const steps = ctrlKey || metaKey ? 10 : 1;
  return Math.round(value * steps) / steps;
}

/** A drag moves the coaster, and with Shift it turns it about its middle. With Alt the camera has it. */
function press(event: ReactPointerEvent): void {
  if (event.button !== 0 || event.altKey) return;
  event.stopPropagation();
  const { left, top } = event.currentTarget.getBoundingClientRect();
  const middle = middleOfChosen();
  const gaze = screen.camera.getWorldDirection(new Vector3());
  const isLookingDown = Math.abs(gaze.y) > LEAST_SINE;
  const plane = new Plane().setFromNormalAndCoplanarPoint(isLookingDown ? UP : gaze, middle);
  const armTo = ({ clientX, clientY }: Pick<PointerEvent, 'clientX' | 'clientY'>): Vector3 | undefined =>
    rayThrough(new Vector2(clientX - left, clientY - top))
      .intersectPlane(plane, new Vector3())
      ?.sub(middle)
      .clampLength(0, MAX_DRAG_M);
  const grip = armTo(event);
  if (!grip) return;
  const isTurning = event.shiftKey;

  const changeAt = (arm: Vector3, move: PointerEvent): Change => {
    if (isTurning) {
      const turnDeg = toDegrees(Math.atan2(grip.x * arm.z - grip.z * arm.x, grip.x * arm.x + grip.z * arm.z));
      return (design) => turnCoaster(design, snapped(turnDeg, move), [middle.x, middle.z]);
    }
    const { factor } = currentUnits().of('m');
    const [x, y, z] = arm
      .sub(grip)
      .toArray()
      .map((shiftM) => snapped(shiftM * factor, move) / factor);
    return (design) => moveCoaster(design, new Vector3(x, isLookingDown ? 0 : y, z));
  };
  followDrag(event, () => {
    const gesture = beginGesture(isTurning ? 'Turn Coaster' : 'Move Coaster');
    return {
      move(_rightPx, _downPx, move) {
        const arm = armTo(move);
        if (arm) gesture.update((design) => asFinished(changeAt(arm, move)(design), design));
      },
      end: gesture.finish,
    };
  });
}

export const MOVE_TOOL: Omit<PointerTool, 'Overlay'> = {
  keyMode: () => (useMoveTool.getState().isHeld ? 'coaster' : null),
  hover: () => undefined,
  leave: () => undefined,
  press,
  stepToUndo: () => null,
  stepToRedo: () => null,
};
