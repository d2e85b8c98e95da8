// The brush's ring, the ruler, and a line on how to use the tool. They lie over the scene, so moving them redraws none of it.
import { type ReactNode, useEffect, useRef } from 'react';
import { Vector3 } from 'three';
import { numberField } from '../../shared/design/fields';
import { clamp, evenSteps } from '../../shared/math/scalar';
import { groundOf } from '../../shared/park/ground';
import { currentDesign } from '../document/documentStore';
import { useDialog } from '../shell/dialogs';
import { toScreen, useEachFrame } from '../viewport/screen';
import { NumberInput } from '../widgets/NumberInput';
import { planDistanceM, scalePlanTo } from './siteActions';
import { BRUSH_FIELDS, isBrush, putToolDown, type SiteTool, useSiteTool, watchForToolsLeftBehind } from './siteTools';
import './site.css';

const RING_POINTS = 48;
const RADIUS_STEPS: Record<string, number> = { '[': 1 / 1.25, ']': 1.25 };

const ADVICE: Record<SiteTool, string> = {
  raise: 'Drag to raise the ground. Shift lowers it, and Alt orbits.',
  lower: 'Drag to lower the ground. Shift raises it, and Alt orbits.',
  flatten: 'Drag to level the ground with where you begin.',
  movePlan: 'Drag the plan into place.',
  measure: 'Drag along something whose length you know.',
};

const TRUE_LENGTH = numberField({
  label: 'True length',
  hint: 'The plan is scaled so that the line has this length.',
  unit: 'm',
  min: 0.1,
  max: 20_000,
  step: 1,
  initial: 100,
});

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || useDialog.getState().dialog || event.target instanceof HTMLInputElement) return;
  const { min, max } = BRUSH_FIELDS.radiusM;
  const { tool, radiusM } = useSiteTool.getState();
  const factor = isBrush(tool) && RADIUS_STEPS[event.key];
  if (factor) useSiteTool.setState({ radiusM: clamp(Math.round(radiusM * factor), min, max) });
  else if (event.key === 'Escape') putToolDown();
  else return;
  event.preventDefault();
}

/** Draped on the ground, in pixels. */
function pointsAttribute(points: readonly Vector3[]): string {
  const ground = groundOf(currentDesign().site.terrain);
  const onScreen = points.map(({ x, z }) => toScreen(new Vector3(x, ground.heightAt(x, z), z)));
  return onScreen.flatMap((at) => (at ? `${at.x.toFixed(1)},${at.y.toFixed(1)}` : [])).join(' ');
}

export function SiteToolOverlay({ tool }: { tool: SiteTool }): ReactNode {
  const { aim, radiusM, ruler } = useSiteTool();
  const line = useRef<SVGPolylineElement>(null);
  useEffect(watchForToolsLeftBehind, []);
  useEffect(() => {
    // Ahead of the commands, which have other uses for these keys.
    window.addEventListener('keydown', onKeyDown, { capture: true });
    return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
  }, []);

  const ringAround = (centre: Vector3): Vector3[] =>
    evenSteps(2 * Math.PI, RING_POINTS).map((angleRad) =>
      new Vector3().setFromCylindricalCoords(radiusM, angleRad, 0).add(centre),
    );
  useEachFrame(() =>
    line.current?.setAttribute('points', pointsAttribute(isBrush(tool) && aim ? ringAround(aim) : (ruler ?? []))),
  );
  return (
    <>
      <svg className="overlay site-marks" aria-hidden>
        <polyline ref={line} />
      </svg>
      <div className="next-step glass row">
        {ruler ? <NumberInput field={TRUE_LENGTH} value={planDistanceM(ruler)} onChange={scalePlanTo} /> : ADVICE[tool]}
        <button type="button" className="button primary" onClick={putToolDown}>
          Done
        </button>
      </div>
    </>
  );
}
