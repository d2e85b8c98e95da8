// The water along a track: its channels, and the lakes that it runs through.
import type { Vector3 } from 'three';
import { smoothstep } from '../../math/easing';
import { lerp } from '../../math/scalar';
import type { Ground } from '../../park/ground';
import type { Basin } from '../../park/water/Basin';
import { type Bones, offsetFromMiddleM, type Span } from '../../track/bones';
import type { Zone } from '../zones';

/** A channel's own water stands this far above its line, so that a boat floats just clear of where rails would be. */
export const CHANNEL_WATER_M = 0.42;
/** A lake's level and waves take over within this distance of its shore. */
const SHALLOWS_M = 4;
const TOUCHING_M = 0.05;

/** The water under one boat. */
export interface Reach {
  /** From 0 on the rails to 1 when it floats free. */
  freedom: number;
  currentMps: number;
  /** How far a point is under the surface. */
  depthAt(place: Vector3, timeS: number): number;
}

/** Channels that follow one another are one stretch with no rails, whatever their currents. */
export function joinedChannels(channels: readonly Span[]): Span[] {
  const spans: Span[] = [];
  for (const { startM, endM } of channels) {
    const last = spans.at(-1);
    if (last && startM <= last.endM + TOUCHING_M) last.endM = Math.max(last.endM, endM);
    else spans.push({ startM, endM });
  }
  return spans;
}

/** The lake that the rails are in at a place, if its water reaches them. */
export function lakeRound(ground: Ground, rails: Vector3): Basin | undefined {
  const basin = ground.basinAt(rails.x, rails.z);
  return basin && basin.lake.levelM + basin.lake.waveHeightM / 2 > rails.y ? basin : undefined;
}

export class Waterway {
  private readonly channels: (Span & { currentMps: number })[];
  private readonly spans: Span[];

  constructor(
    private readonly bones: Bones,
    zones: readonly Zone[],
    private readonly ground: Ground,
  ) {
    this.channels = zones.flatMap(({ device, startM, endM }) =>
      device.kind === 'channel' ? [{ startM, endM, currentMps: device.currentMps }] : [],
    );
    this.spans = joinedChannels(this.channels);
  }

  /** For a boat whose middle is at `carM`, and at `rails` in the world. Null where it is dry. */
  reachAt(carM: number, rails: Vector3, lengthM: number): Reach | null {
    const coverageOf = (span: Span): number => smoothstep(this.insideM(span, carM) / lengthM + 0.5);
    const span = this.spans.find((each) => coverageOf(each) > 0);
    const basin = span ? lakeRound(this.ground, rails) : this.ground.basinAt(rails.x, rails.z);
    if (!span && !basin) return null;

    const inTrough = span ? coverageOf(span) : 0;
    const inLake = basin ? smoothstep(basin.insideM(rails.x, rails.z) / SHALLOWS_M) : 0;
    const troughLevelM = rails.y + CHANNEL_WATER_M;
    return {
      // The rails let go once the boat's middle has left them, and take hold again before it is back.
      freedom: span ? smoothstep(this.insideM(span, carM) / lengthM) : 0,
      currentMps: this.channels.reduce((total, each) => total + coverageOf(each) * each.currentMps, 0),
      depthAt({ x, y, z }, timeS) {
        const inTroughM = inTrough * (troughLevelM - y);
        return basin ? lerp(inTroughM, basin.surfaceAt(x, z, timeS) - y, inLake) : inTroughM;
      },
    };
  }

  /** From the nearer end of a span; negative outside it. */
  private insideM(span: Span, carM: number): number {
    return (span.endM - span.startM) / 2 - Math.abs(offsetFromMiddleM(this.bones, span, carM));
  }
}
