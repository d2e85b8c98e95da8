// A support drawn over the 3D view, so that it shows through whatever is in front, and moving it redraws no scene.
import { type ReactNode, useRef } from 'react';
import { Vector2, Vector3 } from 'three';
import { evenSteps } from '../../../shared/core';
import { type Beam, FOOTER_HEIGHT_M, type Footer, type Support } from '../../../shared/structure';
import type { SupportPart } from '../../state/editing/supportSelection';
import { metresPerPxAt, toScreen, useEachFrame } from '../../view/viewport/screen';
import './supports.css';

const LEAST_RADIUS_PX = 0.75;
/** An outline leaves the beam's own colour to be seen. */
const MARGIN_PX = 1;
const RING_SIDES = 16;

const ringOf = ({ place, radiusM }: Footer): Vector3[] =>
  evenSteps(2 * Math.PI, RING_SIDES).map((angleRad) =>
    new Vector3().setFromCylindricalCoords(radiusM, angleRad, FOOTER_HEIGHT_M).add(place),
  );

function setPoints(line: Element | null, points: readonly Vector2[]): void {
  line?.setAttribute('points', points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' '));
}

const onScreen = (points: readonly Vector3[]): Vector2[] =>
  points.map((point) => toScreen(point)).filter((at) => at !== null);

export const showLine = (line: Element | null, points: readonly Vector3[]): void => setPoints(line, onScreen(points));

/** Round a beam, `marginPx` clear of it. */
function outlineOf({ from, to, radiusM }: Beam, marginPx: number): Vector2[] {
  const ends = onScreen([from, to]);
  if (ends.length < 2) return [];
  const across = new Vector2(ends[0].y - ends[1].y, ends[1].x - ends[0].x).normalize();
  const [start, end] = [from, to].map((place, index) => {
    const outPx = Math.max(LEAST_RADIUS_PX, radiusM / metresPerPxAt(place)) + marginPx;
    return [outPx, -outPx].map((sidePx) => ends[index].clone().addScaledVector(across, sidePx));
  });
  return [...start, ...end.toReversed(), start[0]];
}

interface Props {
  support: Support;
  /** One that is `lifted` is not in the scene, so it is drawn solid. */
  look: 'hovered' | 'selected' | 'lifted';
  chosen?: SupportPart | null;
  clashing?: readonly SupportPart[];
}

export function Wireframe({ support, look, chosen, clashing = [] }: Props): ReactNode {
  const group = useRef<SVGGElement>(null);
  const { beams, footers, nodes } = support;
  useEachFrame(() => {
    const lines = [...(group.current?.children ?? [])];
    const marginPx = look === 'lifted' ? 0 : MARGIN_PX;
    for (const [index, beam] of beams.entries()) setPoints(lines[index], outlineOf(beam, marginPx));
    for (const [index, footer] of footers.entries()) showLine(lines[beams.length + index], ringOf(footer));
  });
  const parts = [
    ...beams.map((_, index): SupportPart => ({ kind: 'beam', index })),
    ...footers.map((footer): SupportPart => ({ kind: 'node', index: nodes.indexOf(footer) })),
  ];
  // From afar a beam is no wider than its outline, so that is filled with any colour that the support was given.
  return (
    <g ref={group} className="wireframe" data-look={look} fill={support.colour ?? 'none'}>
      {parts.map(({ kind, index }) => {
        const isIt = (part?: SupportPart | null): boolean => part?.kind === kind && part.index === index;
        return <polyline key={kind + index} data-chosen={isIt(chosen)} data-clashing={clashing.some(isIt)} />;
      })}
    </g>
  );
}
