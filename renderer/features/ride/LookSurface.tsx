import type { PointerEvent, ReactNode } from 'react';
import { followDrag } from '../../kit/input/drag';
import { zoomFactorOf } from '../../kit/input/wheel';
import { lookAhead, turnLook, useLook, widenView } from '../../view/rideCameras/viewpoint';

const DEG_PER_PX = 0.2;
const WIDENING_PER_WHEEL_PX = 0.0005;

function dragLook(press: PointerEvent): void {
  const from = useLook.getState();
  followDrag(press, () => ({
    move: (offsetX, offsetY) => turnLook(from, offsetX * DEG_PER_PX, -offsetY * DEG_PER_PX),
    end: () => {},
  }));
}

/** Lies over the picture: a drag looks around, the wheel zooms, and a double click looks ahead again. */
export function LookSurface(): ReactNode {
  return (
    <div
      className="look-surface"
      aria-hidden
      onPointerDown={dragLook}
      onDoubleClick={lookAhead}
      onWheel={(event) => widenView(zoomFactorOf(event, WIDENING_PER_WHEEL_PX))}
    />
  );
}
