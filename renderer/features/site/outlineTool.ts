// Drawing an outline corner by corner, and reshaping or moving it afterwards.
import type { PointerEvent as ReactPointerEvent } from 'react';
import { Vector2, type Vector3 } from 'three';
import { distanceFromLine, roundTo } from '../../../shared/core';
import type { Corner } from '../../../shared/site';
import { followDrag } from '../../kit/input/drag';
import { beginGesture, currentDesign, edit } from '../../state/document/documentStore';
import { toScreen } from '../../view/viewport/screen';
import { aimAt } from './aiming';
import { drawingWith, heldOutlineIn, keepOutOutlinesOf, lineOf, middlesOf, type Outline, onGround } from './outlines';
import { putToolDown, useSiteTool } from './siteTools';

const REACH_PX = 12;

const cornerAt = ({ x, z }: Vector3): Corner => [roundTo(x, 0), roundTo(z, 0)];

function pixelOf(press: ReactPointerEvent): Vector2 {
  const { left, top } = press.currentTarget.getBoundingClientRect();
  return new Vector2(press.clientX - left, press.clientY - top);
}

function indexUnder(press: ReactPointerEvent, corners: readonly Corner[]): number {
  const pointer = pixelOf(press);
  return corners.findIndex((corner) => (toScreen(onGround(corner))?.distanceTo(pointer) ?? Infinity) < REACH_PX);
}

/** A narrow path may be less than a pixel wide, so a press near its line counts too. */
function isUnder(press: ReactPointerEvent, aim: Vector3, outline: Outline): boolean {
  if (outline.isClosed || outline.covers(aim)) return outline.covers(aim);
  const pixels = lineOf(outline).flatMap((corner) => toScreen(onGround(corner))?.clone() ?? []);
  const { x, y } = pixelOf(press);
  return (
    distanceFromLine(
      pixels.map((pixel): Corner => [pixel.x, pixel.y]),
      x,
      y,
    ) <
    REACH_PX / 2
  );
}

/** Keeps what has been drawn, if it has corners enough. */
function finishDrawing(): void {
  const { tool, corners } = useSiteTool.getState();
  const drawing = drawingWith(tool, currentDesign());
  if (!drawing || corners.length < drawing.fewest) return;
  useSiteTool.setState({ corners: [], undoneCorners: [] });
  drawing.keep(corners);
}

export function finishWithTool(): void {
  finishDrawing();
  putToolDown();
}

/** In whole metres, so that a rectangle keeps its size. */
function moveWhole(press: ReactPointerEvent, { noun, corners, reshaped }: Outline, from: Vector3): void {
  const stage = press.currentTarget;
  followDrag(press, () => {
    const gesture = beginGesture(`Move ${noun}`);
    return {
      move(_offsetX, _offsetY, event) {
        const [eastM, southM] = cornerAt((aimAt(event, stage) ?? from).clone().sub(from));
        const moved = corners.map(([xM, zM]): Corner => [xM + eastM, zM + southM]);
        gesture.update((design) => reshaped(design, moved));
      },
      end: gesture.finish,
    };
  });
}

/** Returns whether the press was on a corner, or on the middle of a side. */
function reshape(press: ReactPointerEvent, outline: Outline): boolean {
  const { corners, reshaped } = outline;
  const stage = press.currentTarget;
  const corner = indexUnder(press, corners);
  const side = corners.length < outline.most ? indexUnder(press, middlesOf(outline)) : -1;
  if (corner < 0 && side < 0) return false;
  if (corner >= 0 && press.shiftKey && corners.length > outline.fewest) {
    edit('Remove Corner', (design) => reshaped(design, corners.toSpliced(corner, 1)));
    return true;
  }
  followDrag(press, () => {
    const gesture = beginGesture('Move Corner');
    const moveTo = (place: Corner): Corner[] =>
      corner >= 0 ? corners.with(corner, place) : corners.toSpliced(side + 1, 0, place);
    return {
      move(_offsetX, _offsetY, event) {
        const aim = aimAt(event, stage);
        if (aim) gesture.update((design) => reshaped(design, moveTo(cornerAt(aim))));
      },
      end: gesture.finish,
    };
  });
  return true;
}

/** Paths come before areas, which they may cross. */
function chooseKeepOut(press: ReactPointerEvent, aim: Vector3): Outline | undefined {
  const outlines = keepOutOutlinesOf(currentDesign());
  const under = outlines.filter((outline) => isUnder(press, aim, outline));
  const chosen = under.findLast(({ isClosed }) => !isClosed) ?? under.at(-1);
  if (chosen) useSiteTool.setState({ keepOutIndex: outlines.indexOf(chosen) });
  return chosen;
}

/** A press on a corner that has already been drawn ends the drawing, and so a double click does too. */
export function pressWithOutline(press: ReactPointerEvent, aim: Vector3): void {
  const [design, state] = [currentDesign(), useSiteTool.getState()];
  const [held, { tool, corners }] = [heldOutlineIn(design, state), state];
  if (held) {
    if (reshape(press, held)) return;
    const grasped = tool === 'moveKeepOut' ? chooseKeepOut(press, aim) : held.covers(aim) && held;
    if (grasped) moveWhole(press, grasped, aim);
  } else if (indexUnder(press, corners) >= 0 || corners.length === drawingWith(tool, design)?.most) finishDrawing();
  else useSiteTool.setState({ corners: [...corners, cornerAt(aim)], undoneCorners: [] });
}
