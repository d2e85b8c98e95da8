// The brush's ring, the ruler, and a line on how to use the tool. They lie over the scene, so that moving
// them redraws none of it.
import { type ReactNode, useEffect, useRef } from 'react';
import type { Vector3 } from 'three';
import { evenSteps, numberField } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { type Corner, referenceCorners } from '../../../shared/site';
import { Form, isFormValid } from '../../kit/widgets/Form';
import { useDesign } from '../../state/document/documentStore';
import { NumberInput } from '../../view/controls/NumberInput';
import { toScreen, useEachFrame } from '../../view/viewport/screen';
import { shoreOf } from './lakeActions';
import { drawingWith, heldOutlineIn, lineOf, middlesOf, onGround } from './outlines';
import { finishWithTool } from './outlineTool';
import { scaleReferenceTo } from './referenceActions';
import { cageOf } from './sceneryTool';
import { planDistanceM, scalePlanTo } from './siteActions';
import {
  chosenReference,
  dropToolWhenUnusable,
  isBrush,
  type SiteTool,
  type SiteToolState,
  useSiteTool,
} from './siteTools';
import './site.css';

const FORM = 'ruler';
const RING_POINTS = 48;

const MEASURING_ADVICE = 'Drag along something whose length you know, or click its two ends.';

const ADVICE: Record<SiteTool, string> = {
  raise: 'Drag to raise the ground. Shift lowers it, and Alt orbits.',
  lower: 'Drag to lower the ground. Shift raises it, and Alt orbits.',
  flatten: 'Drag to level the ground with where you begin.',
  movePlan: 'Drag the plan into place.',
  moveScenery: 'Drag a model to move it. Shift-drag turns it, and Ctrl-drag scales it.',
  moveLake: 'Drag a lake to move it. Shift-drag stretches it.',
  moveReference: 'Drag a picture into place.',
  measure: MEASURING_ADVICE,
  measureReference: MEASURING_ADVICE,
  boundary: 'Click each corner, and the first again to close.',
  area: 'Click each corner, and the first again to close.',
  path: 'Click along the middle of the path, and twice at its end.',
  moveKeepOut: 'Drag an area or a path, a corner or a side’s middle. Shift-click removes a corner.',
};

const RESHAPING_ADVICE = 'Drag the plot, a corner or a side’s middle. Shift-click removes a corner.';

const TRUE_LENGTH = numberField({
  label: 'True length',
  hint: 'The picture is scaled so that the line has this length.',
  unit: 'm',
  min: 0.1,
  max: 20_000,
  step: 1,
  initial: 100,
});

const ringRound = ({ x, z }: Vector3, radiusM: number): Corner[] =>
  evenSteps(2 * Math.PI, RING_POINTS).map((angleRad) => [
    x + radiusM * Math.cos(angleRad),
    z + radiusM * Math.sin(angleRad),
  ]);

/** The line that a tool shows, and the places on it that can be taken hold of. */
type Marks<Place> = Record<'line' | 'knobs', Place[]>;

function rulerMarks({ ruler, rulerStart, aim }: SiteToolState): Marks<Vector3> {
  const ends = rulerStart ? [rulerStart, aim ?? rulerStart] : (ruler ?? []);
  return { line: ends, knobs: ends };
}

function groundMarksOf(state: SiteToolState, design: Design): Marks<Corner> {
  const { tool, aim, radiusM, corners, lakeIndex } = state;
  if (isBrush(tool)) return { line: aim ? ringRound(aim, radiusM) : [], knobs: [] };
  if (tool === 'moveLake') return { line: shoreOf(design, lakeIndex), knobs: [] };
  const ends = rulerMarks(state).line.map(({ x, z }): Corner => [x, z]);
  const held = heldOutlineIn(design, state);
  if (held) return { line: lineOf(held), knobs: [...held.corners, ...middlesOf(held)] };
  if (!drawingWith(tool, design)) return { line: ends, knobs: ends };
  return { line: aim ? [...corners, [aim.x, aim.z]] : corners, knobs: corners };
}

function marksOf(state: SiteToolState, design: Design): Marks<Vector3> {
  const reference = chosenReference(design);
  if (state.tool === 'moveScenery') return { line: cageOf(design, state.sceneryIndex), knobs: [] };
  if (state.tool === 'measureReference') return rulerMarks(state);
  if (state.tool === 'moveReference' && reference) {
    const corners = referenceCorners(reference);
    return { line: [...corners, corners[0]], knobs: [] };
  }
  const { line, knobs } = groundMarksOf(state, design);
  return { line: line.map(onGround), knobs: knobs.map(onGround) };
}

function TrueLength({ ruler, tool }: { ruler: [Vector3, Vector3]; tool: SiteTool }): ReactNode {
  const [lengthM, scaleTo] =
    tool === 'measureReference'
      ? [ruler[0].distanceTo(ruler[1]), scaleReferenceTo]
      : [planDistanceM(ruler), scalePlanTo];
  return (
    <Form name={FORM}>
      <NumberInput field={TRUE_LENGTH} value={lengthM} onChange={scaleTo} />
    </Form>
  );
}

function showOn(shape: SVGPolylineElement | null, points: readonly Vector3[]): void {
  const onScreen = points.map((point) => toScreen(point)).filter((at) => at !== null);
  shape?.setAttribute('points', onScreen.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' '));
}

function ToolMarks({ tool }: { tool: SiteTool }): ReactNode {
  const state = useSiteTool();
  const design = useDesign();
  const { boundaryM } = design.site.plot;
  const isCage = tool === 'moveScenery' || tool === 'moveReference';
  const isOpen = tool === 'path' || heldOutlineIn(design, state)?.isClosed === false;
  const line = useRef<SVGPolylineElement>(null);
  const knobs = useRef<SVGPolylineElement>(null);
  useEffect(dropToolWhenUnusable, []);
  useEachFrame(() => {
    const marks = marksOf(state, design);
    showOn(line.current, marks.line);
    showOn(knobs.current, marks.knobs);
  });

  const advice = tool === 'boundary' && boundaryM ? RESHAPING_ADVICE : ADVICE[tool];
  return (
    <>
      <svg className="overlay site-marks" aria-hidden>
        <marker id="site-knob" overflow="visible">
          <circle r={5} />
        </marker>
        <polyline ref={line} className={isCage || isOpen ? 'site-line is-cage' : 'site-line'} />
        <polyline ref={knobs} className="site-knobs" />
      </svg>
      <div className="next-step glass row">
        {state.ruler ? <TrueLength ruler={state.ruler} tool={tool} /> : advice}
        <button type="button" className="button primary" onClick={() => isFormValid(FORM) && finishWithTool()}>
          Done
        </button>
      </div>
    </>
  );
}

export function SiteToolOverlay(): ReactNode {
  const tool = useSiteTool((state) => state.tool);
  return tool && <ToolMarks tool={tool} />;
}
