// A track as one NoLimits 2 element. Like FVD++'s exports, it starts at the origin and heads along −Z.
import { Matrix4, type Vector3 } from 'three';
import type { Spline } from '../../core';
import { evenSteps, printable, SplineFit } from '../../core';
import { attitudeOf, derivativeOf, derivativesAt, LEFT, UP } from '../../geometry';
import type { ExportedLine } from '../common/exportedLine';
import { fixed } from '../tables/csv';

/** The widest that holds the shape is used, since fewer vertices are easier to edit. */
const VERTEX_SPACINGS_M = [2, 1.5, 1];
const TOLERANCE_M = 0.0003;
const SAMPLES_PER_SPAN = 4;
const ROLL_SPACING_M = 1;
/** Roll is taken the short way round, so nodes are closer where it is quick. NoLimits 2 drops any within 0.14 m. */
const ROLL = { mostStepRad: 0.3, leastSpacingM: 0.2 };

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** The cubic B-spline nearest to the line, which starts and ends exactly as it does. */
function fitCubic(line: ExportedLine, spacingM: number): { spline: Spline; errorM: number } {
  const spans = Math.max(2, Math.round(line.lengthM / spacingM));
  const fit = new SplineFit(evenSteps(line.lengthM, spans), 3, 3);
  const samples = evenSteps(line.lengthM, SAMPLES_PER_SPAN * spans).map((atM) => ({
    atM,
    at: line.frameAt(atM).position,
  }));
  for (const { atM, at } of samples) fit.observe(atM, at.toArray());
  for (const endM of [0, line.lengthM]) fit.constrain(endM, derivativesAt(line.frameAt(endM)).slice(0, 2));
  const spline = fit.solve();
  const errorM = samples.reduce(
    (worstM, { atM, at }) => Math.max(worstM, derivativeOf(spline, atM, 0).distanceTo(at)),
    0,
  );
  return { spline, errorM };
}

/** With knots h apart, the control point at a knot is p − h²p″/6, and the one next to an end is p ± hp′/3. */
function verticesOf(line: ExportedLine): Vector3[] {
  let { spline, errorM } = fitCubic(line, VERTEX_SPACINGS_M[0]);
  for (const spacingM of VERTEX_SPACINGS_M.slice(1))
    if (errorM > TOLERANCE_M) ({ spline, errorM } = fitCubic(line, spacingM));
  const { breaks, span } = spline;
  const stepM = breaks[1];
  const offset = (atM: number, order: number, factor: number): Vector3 =>
    derivativeOf(spline, atM, 0).addScaledVector(derivativeOf(spline, atM, order), factor);
  return [
    derivativeOf(spline, 0, 0),
    offset(0, 1, stepM / 3),
    ...breaks.slice(1, -1).map((atM) => offset(atM, 2, -(stepM ** 2) / 6)),
    offset(span, 1, -stepM / 3),
    derivativeOf(spline, span, 0),
  ];
}

function rollPlacesM(line: ExportedLine): number[] {
  const placesM = evenSteps(line.lengthM, Math.ceil(line.lengthM / ROLL_SPACING_M));
  const stepM = placesM[1];
  return placesM.flatMap((atM, index) => {
    if (index === placesM.length - 1) return atM;
    const rollRad = stepM * Math.abs(line.frameAt(atM + stepM / 2).rate.z);
    const parts = Math.max(1, Math.min(Math.ceil(rollRad / ROLL.mostStepRad), Math.floor(stepM / ROLL.leastSpacingM)));
    return evenSteps(stepM, parts)
      .slice(0, -1)
      .map((intoM) => atM + intoM);
  });
}

const tag = (name: string, content: string): string => `<${name}>${content}</${name}>`;

const vectorTags = (prefix: string, vector: Vector3): string =>
  (['x', 'y', 'z'] as const).map((axis) => tag(prefix + axis, fixed(vector[axis], 6))).join('');

export function writeElement(line: ExportedLine, description: string): string {
  const start = line.frameAt(0);
  const toElement = new Matrix4()
    .makeRotationY(attitudeOf(start).headingRad)
    .multiply(new Matrix4().makeTranslation(start.position.negate()));
  const vertices = verticesOf(line).map((position, index, { length }) => {
    const strict = index === 0 || index === length - 1 ? tag('strict', 'true') : '';
    return tag('vertex', vectorTags('', position.applyMatrix4(toElement)) + strict);
  });
  const rolls = rollPlacesM(line).map((atM) => {
    const frame = line.frameAt(atM);
    const [up, right] = [frame.axis(UP), frame.axis(LEFT).negate()].map((axis) => axis.transformDirection(toElement));
    return tag(
      'roll',
      vectorTags('u', up) +
        vectorTags('r', right) +
        tag('coord', fixed(atM / line.lengthM, 9)) +
        tag('strict', 'false'),
    );
  });
  const text = printable(description).replace(/[&<>]/g, (letter) => ESCAPES[letter]);
  const body = [tag('description', text), ...vertices, ...rolls].map((entry) => `\t\t${entry}\n`).join('');
  return `<?xml version="1.0" encoding="UTF-8"?>\n<root>\n\t<element>\n${body}\t</element>\n</root>\n`;
}
