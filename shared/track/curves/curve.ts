// Keyframes, joined up. The builder and the editor both draw from here.
import type { Jet } from '../../math/easing';
import { intervalOf } from '../../math/scalar';
import { toRadians } from '../../units';
import { EASINGS, type Keyframe, type Over } from './keyframes';

/** What a curve is handed by the track before it. */
export interface CurveStart {
  value: number;
  slope: number;
}

export interface CurvePoint extends CurveStart {
  /** The area under the curve so far, which for a rate is the angle turned. */
  area: number;
}

/** The longest that a curve takes to lose a slope that it is handed. */
const SETTLING: Record<Over, number> = { time: 0.4, distance: 8 };

/** u·(1 − u)², which starts with a slope of 1 and leaves nothing behind. */
const FADING_SLOPE = [1, -2, 1];

/** Adds `height` × a polynomial in u = at / span, with no constant term. */
function addPolynomial(out: CurvePoint, coefficients: number[], height: number, span: number, at: number): void {
  const u = at / span;
  let lowerPower = 1;
  for (let power = 1; power <= coefficients.length; power++) {
    const term = height * coefficients[power - 1] * lowerPower;
    out.slope += (power * term) / span;
    out.value += term * u;
    out.area += (term * u * at) / (power + 1);
    lowerPower *= u;
  }
}

export const createCurvePoint = (): CurvePoint => ({ value: 0, slope: 0, area: 0 });

/** From its start, through each keyframe, and level after the last. */
export class Curve {
  private readonly places: number[];
  private readonly values: number[];
  private readonly areas = [0];
  private readonly settling: number;
  private readonly slopeToLose: number;

  constructor(
    private readonly keyframes: readonly Keyframe[],
    start: CurveStart,
    over: Over,
  ) {
    this.places = [0, ...keyframes.map(({ at }) => at), Infinity];
    this.values = [start.value, ...keyframes.map(({ value }) => value)];
    for (const [leg, { at }] of keyframes.entries()) this.areas.push(this.onLeg(leg, at, createCurvePoint()).area);
    this.settling = Math.min(SETTLING[over], this.places[1]);
    this.slopeToLose = start.slope - this.onLeg(0, 0, createCurvePoint()).slope;
  }

  pointAt(at: number, out = createCurvePoint()): CurvePoint {
    const { settling } = this;
    this.onLeg(intervalOf(this.places, at), at, out);
    addPolynomial(out, FADING_SLOPE, this.slopeToLose * settling, settling, Math.min(at, settling));
    return out;
  }

  /** For a rate in degrees: the angle in radians, from `startRad` on. */
  angleAt(at: number, startRad: number): Jet {
    const { area, value, slope } = this.pointAt(at);
    return { value: startRad + toRadians(area), rate: toRadians(value), slope: toRadians(slope) };
  }

  private onLeg(leg: number, at: number, out: CurvePoint): CurvePoint {
    const intoLeg = at - this.places[leg];
    out.value = this.values[leg];
    out.slope = 0;
    out.area = this.areas[leg] + out.value * intoLeg;
    const end = this.keyframes[leg];
    if (!end) return out;
    addPolynomial(out, EASINGS[end.easing].coefficients, end.value - out.value, end.at - this.places[leg], intoLeg);
    return out;
  }
}
