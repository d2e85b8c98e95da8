// A lake in its place: its shore, the bed and banks that it makes, and its surface.
import { Vector2 } from 'three';
import { lerp, smoothstep, toRadians } from '../core';
import type { Lake } from './lakes';
import { type Wave, waveHeightAt, wavesOf } from './waves';

/** The shore is the superellipse |x|ⁿ + |z|ⁿ = 1, between an ellipse and a rectangle. */
const SHORE_POWER = 2.5;
/** x to the power n − 1. The ground asks at every node, and `**` is several times slower. */
const slopePower = (x: number): number => x * Math.sqrt(x);
/** Distances from the shore. The bank is level from its brow to its back, and then eases into the land. */
const BANK_M = { toe: 8, brow: 4, back: 9, foot: 30 };
/** Of the bank above the highest wave. */
const FREEBOARD_M = 0.45;

export class Basin {
  readonly waves: Wave[];
  /** From the middle, beyond which the lake changes nothing. */
  readonly reachM: number;
  private readonly sine: number;
  private readonly cosine: number;

  constructor(readonly lake: Lake) {
    this.waves = wavesOf(lake);
    this.reachM = Math.hypot(lake.lengthM, lake.widthM) / 2 + 2 * BANK_M.foot;
    this.sine = Math.sin(toRadians(lake.headingDeg));
    this.cosine = Math.cos(toRadians(lake.headingDeg));
  }

  /** About how far a place is from the shore: positive on the water. */
  insideM(xM: number, zM: number): number {
    const { lake } = this;
    if (Math.max(Math.abs(xM - lake.xM), Math.abs(zM - lake.zM)) > this.reachM) return -Infinity;
    const { rightM, aheadM } = this.offsetOf(xM, zM);
    const halfWidthM = lake.widthM / 2;
    const halfLengthM = lake.lengthM / 2;
    const across = Math.abs(rightM) / halfWidthM;
    const along = Math.abs(aheadM) / halfLengthM;
    const radius = (across * slopePower(across) + along * slopePower(along)) ** (1 / SHORE_POWER);
    const deepestM = Math.min(halfWidthM, halfLengthM);
    if (radius === 0) return deepestM;
    // The radius is 1 on the shore, so its shortfall over its gradient is a distance.
    const acrossPerM = slopePower(across / radius) / halfWidthM;
    const alongPerM = slopePower(along / radius) / halfLengthM;
    const gradientPerM = Math.sqrt(acrossPerM * acrossPerM + alongPerM * alongPerM);
    return Math.min(deepestM, (1 - radius) / gradientPerM);
  }

  /** The inverse of `placeAt`. */
  offsetOf(xM: number, zM: number): { rightM: number; aheadM: number } {
    const { lake, sine, cosine } = this;
    const eastM = xM - lake.xM;
    const southM = zM - lake.zM;
    return { rightM: eastM * cosine + southM * sine, aheadM: eastM * sine - southM * cosine };
  }

  /** The place on the plan that lies to the right of the lake's middle, and along its heading. */
  placeAt(rightM: number, aheadM: number, out = new Vector2()): Vector2 {
    const { lake, sine, cosine } = this;
    return out.set(lake.xM + rightM * cosine + aheadM * sine, lake.zM + rightM * sine - aheadM * cosine);
  }

  /** Points round the shore, or round a line that runs about `outM` from it. */
  shore(corners: number, outM = 0): Vector2[] {
    const bulged = (value: number): number => Math.sign(value) * Math.abs(value) ** (2 / SHORE_POWER);
    return Array.from({ length: corners }, (_, corner) => {
      const angleRad = (2 * Math.PI * corner) / corners;
      return this.placeAt(
        (this.lake.widthM / 2 + outM) * bulged(Math.cos(angleRad)),
        (this.lake.lengthM / 2 + outM) * bulged(Math.sin(angleRad)),
      );
    });
  }

  /** The height of the ground, given what it would be with no lake. */
  groundAt(xM: number, zM: number, landM: number): number {
    const { levelM, depthM, waveHeightM } = this.lake;
    const insideM = this.insideM(xM, zM);
    if (insideM <= -BANK_M.foot) return landM;
    // Each slope is the steep half of an easing, so the ground crosses the waterline at an angle.
    const steepAtFirst = (share: number): number => 2 * smoothstep((1 + share) / 2) - 1;
    if (insideM > 0) return levelM - depthM * steepAtFirst(insideM / BANK_M.toe);
    const bankM = levelM + (FREEBOARD_M + waveHeightM / 2) * steepAtFirst(-insideM / BANK_M.brow);
    return lerp(bankM, landM, smoothstep((-insideM - BANK_M.back) / (BANK_M.foot - BANK_M.back)));
  }

  surfaceAt(xM: number, zM: number, timeS: number): number {
    const { lake } = this;
    return lake.levelM + waveHeightAt(this.waves, xM - lake.xM, zM - lake.zM, timeS);
  }
}
