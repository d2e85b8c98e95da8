// Drawing the plot's boundary corner by corner, and reshaping or moving it afterwards.
import type { PointerEvent as ReactPointerEvent } from 'react';
import { Vector2, Vector3 } from 'three';
import { distanceOutside, MAX_PLOT_CORNERS, roundTo } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { changeSettings } from '../../../shared/design';
import type { Corner } from '../../../shared/site';
import { groundOf } from '../../../shared/site';
import { followDrag } from '../../kit/input/drag';
import { beginGesture, currentDesign, edit } from '../../state/document/documentStore';
import { toScreen } from '../../view/viewport/screen';
import { aimAt } from './aiming';
import { putToolDown, useSiteTool } from './siteTools';

const REACH_PX = 12;
const FEWEST_CORNERS = 3;

const cornerAt = ({ x, z }: Vector3): Corner => [roundTo(x, 0), roundTo(z, 0)];

export const withBoundary = (design: Design, boundaryM: Corner[] | null): Design =>
  changeSettings(design, 'plot', { boundaryM });

export const onGround = ([xM, zM]: Corner): Vector3 =>
  new Vector3(xM, groundOf(currentDesign().site.terrain).heightAt(xM, zM), zM);

/** The middle of the side that leaves each corner. */
export const middlesOf = (corners: readonly Corner[]): Corner[] =>
  corners.map(([xM, zM], index) => {
    const [nextXM, nextZM] = corners[(index + 1) % corners.length];
    return [(xM + nextXM) / 2, (zM + nextZM) / 2];
  });

function indexUnder(press: ReactPointerEvent, corners: readonly Corner[]): number {
  const { left, top } = press.currentTarget.getBoundingClientRect();
  const pointer = new Vector2(press.clientX - left, press.clientY - top);
  return corners.findIndex((corner) => (toScreen(onGround(corner))?.distanceTo(pointer) ?? Infinity) < REACH_PX);
}

export const removeBoundary = (): void => edit('Remove Boundary', (design) => withBoundary(design, null));

/** Keeps what has been drawn, if it encloses anything. */
function finishBoundary(): void {
  const { corners } = useSiteTool.getState();
  if (corners.length < FEWEST_CORNERS) return;
  useSiteTool.setState({ corners: [], undoneCorners: [] });
  edit('Draw Boundary', (design) => withBoundary(design, corners));
}

export function finishWithTool(): void {
  finishBoundary();
  putToolDown();
}

/** In whole metres, so that a rectangle keeps its size. */
function moveWhole(press: ReactPointerEvent, corners: Corner[], from: Vector3): void {
  const stage = press.currentTarget;
  followDrag(press, () => {
    const gesture = beginGesture('Move Plot');
    return {
      move(_offsetX, _offsetY, event) {
        const [eastM, southM] = cornerAt((aimAt(event, stage) ?? from).clone().sub(from));
        const moved = corners.map(([xM, zM]): Corner => [xM + eastM, zM + southM]);
        gesture.update((design) => withBoundary(design, moved));
      },
      end: gesture.finish,
    };
  });
}

function reshape(press: ReactPointerEvent, corners: Corner[], from: Vector3): void {
  const stage = press.currentTarget;
  const corner = indexUnder(press, corners);
  const side = corners.length < MAX_PLOT_CORNERS ? indexUnder(press, middlesOf(corners)) : -1;
  if (corner >= 0 && press.shiftKey && corners.length > FEWEST_CORNERS) {
    edit('Remove Corner', (design) => withBoundary(design, corners.toSpliced(corner, 1)));
  } else if (corner >= 0 || side >= 0) {
    followDrag(press, () => {
      const gesture = beginGesture('Move Corner');
      const moveTo = (place: Corner): Corner[] =>
        corner >= 0 ? corners.with(corner, place) : corners.toSpliced(side + 1, 0, place);
      return {
        move(_offsetX, _offsetY, event) {
          const aim = aimAt(event, stage);
          if (aim) gesture.update((design) => withBoundary(design, moveTo(cornerAt(aim))));
        },
        end: gesture.finish,
      };
    });
  } else if (distanceOutside(corners, from.x, from.z) === 0) moveWhole(press, corners, from);
}

/** A press on a corner that has already been drawn closes the boundary, and so a double click does too. */
export function pressWithBoundary(press: ReactPointerEvent, aim: Vector3): void {
  const { boundaryM } = currentDesign().site.plot;
  const { corners } = useSiteTool.getState();
  if (boundaryM) reshape(press, boundaryM, aim);
  else if (indexUnder(press, corners) >= 0 || corners.length === MAX_PLOT_CORNERS) finishBoundary();
  else useSiteTool.setState({ corners: [...corners, cornerAt(aim)], undoneCorners: [] });
}
