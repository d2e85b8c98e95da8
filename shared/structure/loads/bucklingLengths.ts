// The length over which each beam of a support can buckle.
import { sum } from 'd3-array';
import { Vector3 } from 'three';
import type { BeamElement } from '../statics/BeamElement';
import type { Beam, Support } from '../supports/support';
import type { CoasterFrame } from './CoasterFrame';

/**
 * Effective length factors: a mast, a leg of a frame that can sway on fixed feet, and a bar that is held at both ends.
 */
const FACTORS = { mast: 2, frame: 1.2, held: 1 };
/** Elements within about 15° of one line buckle as one. */
const IN_LINE_COSINE = 0.965;
/** A beam that meets a column holds it in a direction only if so much of its length lies that way. */
const HOLDING_SHARE = 0.2;

const leavingOf = ({ from, axis }: BeamElement, node: number): Vector3 =>
  from === node ? axis : axis.clone().negate();

function factorOf({ footers, beams }: Support, { role }: Beam): number {
  if (role === 'brace') return FACTORS.held;
  const leansOnOthers = beams.some(({ ends }) =>
    ends.some((end) => end.kind === 'onBeam' && !beams.includes(end.beam)),
  );
  return footers.length === 1 && !leansOnOthers ? FACTORS.mast : FACTORS.frame;
}

/**
 * A column runs on through any node that nothing holds. Bracing in one plane holds it in that plane alone, so it is
 * tried both in the plane of its bracing and square to it.
 */
export function bucklingLengthsOf(frame: CoasterFrame): Map<BeamElement, number> {
  const { places, elements, fixed } = frame.framework;
  const meeting = places.map((): BeamElement[] => []);
  for (const element of elements) for (const end of [element.from, element.to]) meeting[end].push(element);
  const ends = new Set([...fixed, ...frame.spine.segments.flatMap(({ nodes }) => nodes.map(({ node }) => node))]);
  const isInLine = (one: BeamElement, other: BeamElement): boolean =>
    Math.abs(one.axis.dot(other.axis)) > IN_LINE_COSINE;

  /** From one end of an element on to the first node that is held. */
  function onwardM(element: BeamElement, start: number, across: Vector3): number {
    const [passed, onward] = [[element], start === element.to ? 1 : -1];
    for (let node = start; !ends.has(node); ) {
      const others = meeting[node].filter((other) => !passed.includes(other));
      // The other leg of a narrow A-frame is in line too, but leads back.
      const next = others.find((other) => onward * leavingOf(other, node).dot(element.axis) > IN_LINE_COSINE);
      const holds = (other: BeamElement): boolean => other !== next && Math.abs(other.axis.dot(across)) > HOLDING_SHARE;
      if (!next || others.some(holds)) break;
      passed.push(next);
      node = next.from === node ? next.to : next.from;
    }
    return sum(passed.slice(1), ({ lengthM }) => lengthM);
  }

  function freeLengthM(element: BeamElement): number {
    const { from, to, axis, lengthM } = element;
    const brace = [...meeting[from], ...meeting[to]].find((other) => !isInLine(element, other));
    const square = brace ? new Vector3().crossVectors(axis, brace.axis).normalize() : element.side;
    const lengthsM = [square, square.clone().cross(axis)].map(
      (across) => lengthM + onwardM(element, from, across) + onwardM(element, to, across),
    );
    return Math.max(...lengthsM);
  }

  const lengthsM = new Map<BeamElement, number>();
  for (const support of frame.supports) {
    for (const beam of support.beams) {
      const factor = factorOf(support, beam);
      for (const element of frame.elementsOf.get(beam) ?? []) lengthsM.set(element, factor * freeLengthM(element));
    }
  }
  for (const { pieces } of frame.bays) {
    for (const { element } of pieces) lengthsM.set(element, pieces[pieces.length - 1].endM - pieces[0].startM);
  }
  return lengthsM;
}
