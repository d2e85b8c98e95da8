// Keyframes, joined up into a curve. The builder and the editor both use it.
import type { Jet } from '../../core';
import { intervalOf, toRadians } from '../../core';
import { EASINGS, type Keyframe, type Over } from './keyframes';

/** The value and slope that a curve inherits from the track before it. */
export interface CurveStart {
  value: number;
  slope: number;
}

export interface CurvePoint extends CurveStart {
  /** The area under the curve so far, which for a rate is the angle turned. */
  area: number;
}

/** The longest that an inherited slope takes to fade out. */
const SETTLING: Record<Over, number> = { time: 0.4, distance: 8 };

/** u·(1 − u)², which starts with a slope of 1 and leaves nothing behind. */
const FADING_SLOPE = [1, -2, 1];

export const createCurvePoint = (): CurvePoint => ({ value: 0, slope: 0, area: 0 });

/** A constant, plus a multiple of a polynomial in u = (at − from) / span that has no constant term of its own. */
class CurvePiece {
  private readonly terms: number[];
  private readonly perSpan: number;

  constructor(
    private readonly from: number,
    span: number,
    private readonly start: CurvePoint,
    coefficients: readonly number[],
    height: number,
  ) {
    this.terms = height === 0 ? [] : coefficients.map((coefficient) => coefficient * height);
    this.perSpan = 1 / span;
  }

  /** By Horner's rule. */
  addAt(at: number, out: CurvePoint): CurvePoint {
    const { terms, start } = this;
    const into = at - this.from;
    const u = into * this.perSpan;
    let rise = 0;
    let slope = 0;
    let meanRise = 0;
    for (let power = terms.length; power > 0; power--) {
      rise = (rise + terms[power - 1]) * u;
      slope = slope * u + terms[power - 1] * power;
      meanRise = (meanRise + terms[power - 1] / (power + 1)) * u;
    }
    out.value += start.value + rise;
    out.slope += slope * this.perSpan;
    out.area += start.area + (start.value + meanRise) * into;
    return out;
  }
}

/** From its start, through each keyframe, and level after the last. */
export class Curve {
  private readonly places: number[];
  private readonly pieces: CurvePiece[] = [];
  private readonly settling: number;
  private readonly fade: CurvePiece;
  private readonly fadedArea: number;
  /** The piece that was read last. The next reading is usually on it too. */
  private piece = 0;

  constructor(keyframes: readonly Keyframe[], start: CurveStart, over: Over) {
    this.places = [0, ...keyframes.map(({ at }) => at), Infinity];
    let reached: CurvePoint = { value: start.value, slope: 0, area: 0 };
    for (const [index, { at, value, easing }] of keyframes.entries()) {
      const from = this.places[index];
      const piece = new CurvePiece(from, at - from, reached, EASINGS[easing].coefficients, value - reached.value);
      this.pieces.push(piece);
      reached = { value, slope: 0, area: piece.addAt(at, createCurvePoint()).area };
    }
    this.pieces.push(new CurvePiece(this.places[keyframes.length], 1, reached, [], 0));

    this.settling = Math.min(SETTLING[over], this.places[1]);
    const slopeToLose = start.slope - this.pieces[0].addAt(0, createCurvePoint()).slope;
    this.fade = new CurvePiece(0, this.settling, createCurvePoint(), FADING_SLOPE, slopeToLose * this.settling);
    this.fadedArea = this.fade.addAt(this.settling, createCurvePoint()).area;
  }

  pointAt(at: number, out = createCurvePoint()): CurvePoint {
    const { places } = this;
    if (at < places[this.piece] || at >= places[this.piece + 1]) this.piece = intervalOf(places, at);
    out.value = 0;
    out.slope = 0;
    out.area = at < this.settling ? 0 : this.fadedArea;
    if (at < this.settling) this.fade.addAt(at, out);
    return this.pieces[this.piece].addAt(at, out);
  }

  /** For a rate in degrees: the angle in radians, from `startRad` on. */
  angleAt(at: number, startRad: number): Jet {
    const { area, value, slope } = this.pointAt(at);
    return { value: startRad + toRadians(area), rate: toRadians(value), slope: toRadians(slope) };
  }
}

export type CurveName = 'verticalG' | 'lateralG' | 'pitchRate' | 'yawRate' | 'rollRate';

/** How a section's curves map onto the built track. */
export interface BuiltCurves {
  starts: Partial<Record<CurveName, CurveStart>>;
  /** Seconds or metres, as the keyframes have it, and the metres of rail that lie before each. */
  places: number[];
  distancesM: number[];
}
