// A support drawn over the 3D view, so that it shows through whatever is in front, and moving it redraws no scene.
import { type ReactNode, useRef } from 'react';
import { Vector3 } from 'three';
import { evenSteps } from '../../../shared/core';
import { FOOTER_HEIGHT_M, type Footer, type Support } from '../../../shared/structure';
import type { SupportPart } from '../../state/editing/supportSelection';
import { metresPerPxAt, toScreen, useEachFrame } from '../../view/viewport/screen';
import './supports.css';

const LEAST_WIDTH_PX = 2.5;
const RING_SIDES = 16;

const ringOf = ({ place, radiusM }: Footer): Vector3[] =>
  evenSteps(2 * Math.PI, RING_SIDES).map((angleRad) =>
    new Vector3().setFromCylindricalCoords(radiusM, angleRad, FOOTER_HEIGHT_M).add(place),
  );

export function showLine(line: Element | null, points: readonly Vector3[], radiusM = 0): void {
  const onScreen = points.map((point) => toScreen(point)).filter((at) => at !== null);
  const widthPx = points.length > 0 ? (2 * radiusM) / Math.max(...points.map(metresPerPxAt)) : 0;
  line?.setAttribute('points', onScreen.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' '));
  line?.setAttribute('stroke-width', Math.max(LEAST_WIDTH_PX, widthPx).toFixed(1));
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
    for (const [index, { from, to, radiusM }] of beams.entries()) showLine(lines[index], [from, to], radiusM);
    for (const [index, footer] of footers.entries()) showLine(lines[beams.length + index], ringOf(footer));
  });
  const parts = [
    ...beams.map((_, index): SupportPart => ({ kind: 'beam', index })),
    ...footers.map((footer): SupportPart => ({ kind: 'node', index: nodes.indexOf(footer) })),
  ];
  return (
    <g ref={group} className="wireframe" data-look={look}>
      {parts.map(({ kind, index }) => {
        const isIt = (part?: SupportPart | null): boolean => part?.kind === kind && part.index === index;
        return <polyline key={kind + index} data-chosen={isIt(chosen)} data-clashing={clashing.some(isIt)} />;
      })}
    </g>
  );
}
