// The water along a track: its channels, and the lakes that it runs through.

import type { Vector3 } from 'three';
import { smoothstep } from '../../core';
import { type Bones, offsetFromMiddleM, type Span } from '../../geometry';
import type { Basin, Ground, Water } from '../../site';
import { traitsOf } from '../devices/traits';
import type { Zone } from '../devices/zones';
import { channelsIn, directionOf } from '../devices/zones';
import { STEADY } from './freeCar';

/** A channel's own water stands this far above its line, so that a boat floats just clear of where rails would be. */
export const CHANNEL_WATER_M = 0.42;
/** A lake's level and waves take over within this distance of its shore. */
const SHALLOWS_M = 4;
const TOUCHING_M = 0.05;
/** The list of nearby channels is refreshed each time that a boat has gone this far. */
const LOOKAHEAD_M = 20;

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

const reaches = ({ lake }: Basin, rails: Vector3): boolean => lake.levelM + lake.waveHeightM / 2 > rails.y;

/** The lake that the rails are in at a place, if its water reaches them. */
export function lakeRound(ground: Ground, rails: Vector3): Basin | undefined {
  const basin = ground.basinAt(rails.x, rails.z);
  return basin && reaches(basin, rails) ? basin : undefined;
}

/** The water under one boat, at one instant. */
export class LocalWater implements Water {
  /** What the waves go by. */
  timeS = 0;
  isDry = true;
  /** From 0 on the rails to 1 when it floats free. */
  freedom = 0;
  currentMps = 0;
  /** How much of the boat is in a channel, and how far a lake has taken over from that. Both run from 0 to 1. */
  inTrough = 0;
  inLake = 0;
  railsM = 0;
  basin: Basin | undefined = undefined;

  toDepth(place: Vector3): void {
    const { basin } = this;
    let depthM = this.inTrough * (this.railsM + CHANNEL_WATER_M - place.y);
    if (basin) depthM += (basin.surfaceAt(place.x, place.z, this.timeS) - place.y - depthM) * this.inLake;
    place.y = depthM;
  }

  /** Whether the two would act alike on a boat, now and at any later time. */
  isLike(other: LocalWater): boolean {
    if (this.isDry || other.isDry) return this.isDry === other.isDry;
    if (this.basin !== other.basin || this.basin?.lake.waveHeightM) return false;
    const keys = ['freedom', 'currentMps', 'inTrough', 'inLake', 'railsM'] as const;
    return keys.every((key) => Math.abs(this[key] - other[key]) < STEADY);
  }
}

type Channel = Span & { currentMps: number };

/** The water that one boat meets. */
export class Waterway {
  private readonly channels: Channel[];
  private readonly spans: Span[];
  private near = { atM: Infinity, channels: [] as Channel[], spans: [] as Span[] };
  private inLake = 0;

  constructor(
    private readonly bones: Bones,
    zones: readonly Zone[],
    private readonly ground: Ground,
    private readonly boatLengthM: number,
  ) {
    this.channels = channelsIn(zones).map((zone) => ({
      startM: zone.startM,
      endM: zone.endM,
      currentMps: directionOf(zone) * (traitsOf(zone.device).currentMps?.(zone.device) ?? 0),
    }));
    this.spans = joinedChannels(this.channels);
  }

  /** For a boat whose middle is at `carM`, and at `rails` in the world. */
  waterAt(carM: number, rails: Vector3, out: LocalWater): void {
    const { boatLengthM } = this;
    if (Math.abs(carM - this.near.atM) > LOOKAHEAD_M) this.refreshNearby(carM);
    let boatsInside = -Infinity;
    for (const span of this.near.spans) {
      boatsInside = this.insideM(span, carM) / boatLengthM;
      if (boatsInside > -0.5) break;
    }
    out.inTrough = smoothstep(boatsInside + 0.5);
    // The rails let go once the boat's middle has left them, and take hold again before it is back.
    out.freedom = smoothstep(boatsInside);
    out.currentMps = 0;
    for (const channel of this.near.channels) {
      out.currentMps += smoothstep(this.insideM(channel, carM) / boatLengthM + 0.5) * channel.currentMps;
    }
    const basin = this.lakeAt(rails);
    out.basin = basin && (out.inTrough === 0 || reaches(basin, rails)) ? basin : undefined;
    out.inLake = out.basin ? this.inLake : 0;
    out.railsM = rails.y;
    out.isDry = out.inTrough === 0 && !out.basin;
  }

  /** As `Ground.basinAt`, but it also sets `inLake`, and asks each lake only once. */
  private lakeAt({ x, z }: Vector3): Basin | undefined {
    let found: Basin | undefined;
    let farthestM = 0;
    for (const basin of this.ground.basins) {
      const insideM = basin.insideM(x, z);
      if (insideM <= farthestM) continue;
      found = basin;
      farthestM = insideM;
    }
    this.inLake = smoothstep(farthestM / SHALLOWS_M);
    return found;
  }

  private refreshNearby(atM: number): void {
    const isNear = (span: Span): boolean => this.insideM(span, atM) > -LOOKAHEAD_M - this.boatLengthM;
    this.near = { atM, channels: this.channels.filter(isNear), spans: this.spans.filter(isNear) };
  }

  /** From the nearer end of a span; negative outside it. */
  private insideM(span: Span, carM: number): number {
    return (span.endM - span.startM) / 2 - Math.abs(offsetFromMiddleM(this.bones, span, carM));
  }
}
