// What a drag over the ground does with each tool. Each is one undo step, and Escape cancels it.

import type { PointerEvent as ReactPointerEvent } from 'react';
import { Vector3 } from 'three';
import { evenSteps, phraseOf, roundTo } from '../../../shared/core';
import { changePlan, changeTerrain } from '../../../shared/design';
import { dab } from '../../../shared/tools';
import { followDrag } from '../../kit/input/drag';
import { notify } from '../../kit/notices';
import { beginGesture, currentDesign, useDocument } from '../../state/document/documentStore';
import { aimAt } from './aiming';
import { pressOnLake } from './lakeActions';
import { pressWithOutline } from './outlineTool';
import { pressOnReference } from './referenceActions';
import { pressOnScenery } from './sceneryTool';
import { BRUSH_LABELS, type Brush, isBrush, useSiteTool } from './siteTools';

const FULL_STRENGTH_MPS = 12;
/** The time that a click counts for, and the most that one slow frame can. */
const DAB_S = { first: 0.12, longest: 0.3 };
/** Of the radius. Dabs this close together leave a smooth stroke. */
const DAB_SPACING = 0.25;
const MAX_DABS = 40;

/** The brush works for as long as the button is down, moving or not. */
function sculpt(press: ReactPointerEvent, held: Brush, start: Vector3): void {
  const stage = press.currentTarget;
  const brush = press.shiftKey && held !== 'flatten' ? ({ raise: 'lower', lower: 'raise' } as const)[held] : held;
  const gesture = beginGesture(`${BRUSH_LABELS[brush]} Ground`);
  const listening = new AbortController();
  let { terrain } = currentDesign().site;
  let [from, to] = [start, start];

  const finish = (): void => {
    listening.abort();
    gesture.finish();
  };
  const work = (durationS: number): void => {
    const { radiusM, strengthPercent } = useSiteTool.getState();
    const shares = evenSteps(
      1,
      Math.min(MAX_DABS, Math.ceil(from.distanceTo(to) / (DAB_SPACING * radiusM)) || 1),
    ).slice(1);
    const riseM =
      ((brush === 'lower' ? -1 : 1) * FULL_STRENGTH_MPS * strengthPercent * durationS) / 100 / shares.length;
    const levelM = brush === 'flatten' ? start.y : undefined;
    for (const share of shares) {
      const centre = new Vector3().lerpVectors(from, to, share);
      terrain = { ...terrain, patches: dab(terrain, { centre, radiusM, riseM, levelM }) };
    }
    from = to;
    gesture.update((design) => changeTerrain(design, { patches: terrain.patches }));
  };
  const tick = (durationS: number): void => {
    const atMs = performance.now();
    try {
      work(Math.min(durationS, DAB_S.longest));
    } catch (error) {
      finish();
      notify({ tone: 'warning', title: 'The brush stopped', lines: [phraseOf(error)] });
    }
    requestAnimationFrame(() => {
      const isCancelled = useDocument.getState().preview === null;
      if (!listening.signal.aborted && !isCancelled) tick((performance.now() - atMs) / 1000);
    });
  };

  const follow = (event: PointerEvent): void => {
    to = aimAt(event, stage) ?? to;
  };
  stage.setPointerCapture(press.pointerId);
  window.addEventListener('pointermove', follow, listening);
  for (const type of ['pointerup', 'pointercancel', 'blur']) window.addEventListener(type, finish, listening);
  tick(DAB_S.first);
}

function movePlan(press: ReactPointerEvent, start: Vector3): void {
  const stage = press.currentTarget;
  followDrag(press, () => {
    const gesture = beginGesture('Move Site Plan');
    return {
      move(_offsetX, _offsetY, event) {
        const { x, z } = (aimAt(event, stage) ?? start).clone().sub(start);
        gesture.update((design) => {
          const { xM = 0, zM = 0 } = design.site.plan ?? {};
          return changePlan(design, { xM: roundTo(xM + x, 1), zM: roundTo(zM + z, 1) });
        });
      },
      end: gesture.finish,
    };
  });
}

/** The line is dragged, or its two ends are clicked. */
function measure(press: ReactPointerEvent, start: Vector3): void {
  const stage = press.currentTarget;
  const draw = (from: Vector3, to: Vector3 | null): void => {
    if (to && !to.equals(from))
      useSiteTool.setState({ ruler: [from, to], rulerStart: null, rulerDrawnOn: currentDesign() });
  };
  const click = (): void => {
    const { rulerStart } = useSiteTool.getState();
    if (rulerStart) draw(rulerStart, start);
    else useSiteTool.setState({ ruler: null, rulerStart: start });
  };
  followDrag(
    press,
    () => ({ move: (_offsetX, _offsetY, event) => draw(start, aimAt(event, stage)), end: () => undefined }),
    click,
  );
}

/** Takes a press of the main button from the camera, unless Alt is down. */
export function pressWithTool(press: ReactPointerEvent): void {
  const { tool } = useSiteTool.getState();
  if (!tool || press.button !== 0 || press.altKey) return;
  const start = aimAt(press, press.currentTarget);
  if (tool === 'moveScenery' || tool === 'moveLake') {
    const hasHit = tool === 'moveScenery' ? pressOnScenery(press) : start && pressOnLake(press, start);
    if (hasHit) press.stopPropagation();
    return;
  }
  if (tool === 'moveReference') {
    if (start && pressOnReference(press, start)) press.stopPropagation();
    return;
  }
  press.stopPropagation();
  if (!start) return;
  if (isBrush(tool)) sculpt(press, tool, start);
  else if (tool === 'movePlan') movePlan(press, start);
  else if (tool === 'measure' || tool === 'measureReference') measure(press, start);
  else pressWithOutline(press, start);
}
