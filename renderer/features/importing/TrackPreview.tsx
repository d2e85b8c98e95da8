// A line drawing of a track, which can be turned by dragging. It needs no WebGL.

import { type KeyboardEvent, type PointerEvent, type ReactNode, useMemo, useState } from 'react';
import { Box2, Vector2, Vector3 } from 'three';
import { clamp, evenSteps } from '../../../shared/core';
import { traitsOf } from '../../../shared/dynamics';
import { type Bones, Frame, frameAt, LEFT, type Span } from '../../../shared/geometry';
import type { ImportPreview } from '../../../shared/host';
import { withoutBrowserGestures } from '../../kit/input/browserGestures';
import { followDrag } from '../../kit/input/drag';
import { Segments } from '../../kit/widgets/Choice';
import { viewAxes } from '../../view/viewport/framing';

const SAMPLES = { most: 900, perM: 4 };
const SAMPLES_PER_TIE = 5;
const SAMPLES_PER_POST = 15;
/** The rails are drawn at least this share of the track's length apart, so that its bank shows at any size. */
const HALF_GAUGE = { leastM: 0.5, share: 0.0012 };
const RAD_PER_PX = 0.008;
const KEY_STEP_PX = 20;
const STEEPEST_RAD = Math.PI / 2 - 1e-3;
const KEYS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const VIEWS = { free: '3D', top: 'Top', side: 'Side' };
type ViewName = keyof typeof VIEWS;

interface Angles {
  aroundRad: number;
  aboveRad: number;
}

export const framesAlong = (bones: Bones): Frame[] =>
  evenSteps(bones.lengthM, Math.min(SAMPLES.most, Math.ceil(SAMPLES.perM * bones.lengthM))).map((atM) =>
    frameAt(bones, atM, new Frame()),
  );

/** Square to the longer side of the plan. */
function broadsideRad(frames: Frame[]): number {
  const { x, y } = new Box2()
    .setFromPoints(frames.map(({ position }) => new Vector2(position.x, position.z)))
    .getSize(new Vector2());
  return x > y ? 0 : Math.PI / 2;
}

function anglesOf(view: ViewName, frames: Frame[]): Angles {
  const aroundRad = broadsideRad(frames);
  if (view === 'free') return { aroundRad: aroundRad + 0.5, aboveRad: 0.45 };
  return { aroundRad, aboveRad: view === 'top' ? STEEPEST_RAD : 0 };
}

const turned = ({ aroundRad, aboveRad }: Angles, rightPx: number, downPx: number): Angles => ({
  aroundRad: aroundRad - RAD_PER_PX * rightPx,
  aboveRad: clamp(aboveRad + RAD_PER_PX * downPx, 0, STEEPEST_RAD),
});

export const pathOf = (...lines: Vector2[][]): string =>
  lines.map((line) => `M${line.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join('L')}`).join('');

export function TrackPreview({ bones, zones, raisedM = 0, uneased }: ImportPreview): ReactNode {
  const [view, setView] = useState<ViewName>('free');
  const [dragged, setDragged] = useState<Angles | null>(null);
  const frames = useMemo(() => framesAlong(bones), [bones]);
  const uneasedFrames = useMemo(() => (uneased ? framesAlong(uneased.bones) : []), [uneased]);
  const angles = dragged ?? anglesOf(view, frames);
  const turnTo = (next: Angles): void => {
    setView('free');
    setDragged(next);
  };
  const onPointerDown = (press: PointerEvent): void =>
    followDrag(press, () => ({
      move: (rightPx, downPx) => turnTo(turned(angles, rightPx, downPx)),
      end: () => undefined,
    }));
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key in KEYS) turnTo(turned(angles, KEY_STEP_PX * KEYS[key][0], KEY_STEP_PX * KEYS[key][1]));
  };

  const { right, up } = viewAxes(
    new Vector3().setFromSphericalCoords(1, Math.PI / 2 - angles.aboveRad, angles.aroundRad),
  );
  const origin = frames[0].position;
  const flat = (point: Vector3): Vector2 => {
    const offset = point.clone().sub(origin);
    return new Vector2(offset.dot(right), -offset.dot(up));
  };
  const halfGaugeM = Math.max(HALF_GAUGE.leastM, HALF_GAUGE.share * bones.lengthM);
  const [left, middle, other] = [1, 0, -1].map((side) =>
    frames.map((frame) =>
      flat(
        frame
          .axis(LEFT)
          .multiplyScalar(side * halfGaugeM)
          .add(frame.position),
      ),
    ),
  );
  const shadow = frames.map(({ position }) => flat(position.clone().setY(0)));
  const riseM = raisedM - (uneased?.raisedM ?? 0);
  const before = uneasedFrames.map(({ position }) => flat(position.clone().setY(position.y + riseM)));
  const every = (samples: number, from: Vector2[], to: Vector2[]): Vector2[][] =>
    from.flatMap((point, index) => (index % samples === 0 ? [[point, to[index]]] : []));
  const along = ({ startM, endM }: Span): Vector2[] =>
    evenSteps(endM - startM, 40).map((intoM) => flat(frameAt(bones, startM + intoM, new Frame()).position));
  const bounds = new Box2().setFromPoints([...left, ...other, ...shadow, ...before]);
  const size = bounds.getSize(new Vector2());

  return (
    <>
      <svg
        ref={withoutBrowserGestures}
        viewBox={`${bounds.min.x} ${bounds.min.y} ${size.x} ${size.y}`}
        role="img"
        aria-label="Preview. Drag it, or use the arrow keys, to turn it."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys turn it
        tabIndex={0}
        {...{ onPointerDown, onKeyDown }}
      >
        <path className="preview-shadow" d={pathOf(shadow)} />
        <path className="preview-posts" d={pathOf(...every(SAMPLES_PER_POST, middle, shadow))} />
        {zones.map((zone) => (
          <path
            key={`${zone.kind} ${zone.startM}`}
            className="preview-zone"
            stroke={traitsOf(zone).colour}
            d={pathOf(along(zone))}
          />
        ))}
        {uneased && <path className="preview-before" d={pathOf(before)} />}
        <path className="preview-rails" d={pathOf(left, other, ...every(SAMPLES_PER_TIE, left, other))} />
        <path className="preview-start" d={pathOf([middle[0], middle[0]])} />
      </svg>
      <Segments
        label="View"
        options={VIEWS}
        value={view}
        onChange={(next) => {
          setView(next);
          setDragged(null);
        }}
      />
    </>
  );
}
