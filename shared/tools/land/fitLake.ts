// Puts a lake round a water channel, at the level that its boat needs.

import { Box2, Vector2, type Vector3 } from 'three';
import { buildTrack } from '../../build';
import {
  clamp,
  evenSteps,
  InputError,
  kilometres,
  MAX_LAKES,
  metres,
  phrase,
  quoted,
  roundTo,
  toRadians,
} from '../../core';
import type { Design } from '../../design';
import { lakesOf, withFirst, withLakes } from '../../design';
import { CHANNEL_WATER_M, channelsIn, joinedChannels, replacesRails, zonesOf } from '../../dynamics';
import { type Bones, Frame, frameAt, type Span, segmentAt } from '../../geometry';
import { Basin, createLake, groundOf, LAKE_FIELDS, type Lake } from '../../site';

const SAMPLE_M = 2;
/** From the shore to the track, which then has deep water under it. */
const MARGIN_M = 7;
/** Track that is this near the surface would run into the bank, and so is taken into the lake as well. */
const LOW_M = 1;
const MAX_APPROACH_M = 60;
const GROWTH_M = 4;

interface LakeNeeds {
  levelM: number;
  places: Vector3[];
}

type Outline = Pick<Lake, 'xM' | 'zM' | 'lengthM' | 'widthM' | 'headingDeg'>;

function placesToFlood(bones: Bones, channel: Span, levelM: number): Vector3[] {
  const placeAt = (distanceM: number): Vector3 => frameAt(bones, distanceM, new Frame()).position;
  const segment = segmentAt(bones, (channel.startM + channel.endM) / 2);
  const lowRunM = (fromM: number, direction: number): number => {
    const isLow = (runM: number): boolean => {
      const atM = fromM + direction * runM;
      return (
        ((bones.isClosed && !bones.routing) || (atM > segment.startM && atM < segment.endM)) &&
        placeAt(atM).y < levelM + LOW_M
      );
    };
    return evenSteps(MAX_APPROACH_M, MAX_APPROACH_M / SAMPLE_M).find((runM) => !isLow(runM)) ?? MAX_APPROACH_M;
  };
  const [startM, endM] = [channel.startM - lowRunM(channel.startM, -1), channel.endM + lowRunM(channel.endM, 1)];
  return evenSteps(endM - startM, Math.ceil((endM - startM) / SAMPLE_M)).map((intoM) => placeAt(startM + intoM));
}

/** The smallest box round the places, of those at every 5°. */
function outlineRound(places: readonly Vector3[]): Outline {
  const origin = new Vector2();
  const outlines = evenSteps(175, 35).map((headingDeg): Outline => {
    const headingRad = toRadians(headingDeg);
    const box = new Box2().setFromPoints(places.map(({ x, z }) => new Vector2(x, z).rotateAround(origin, -headingRad)));
    const size = box.expandByScalar(2 * MARGIN_M).getSize(new Vector2());
    const middle = box.getCenter(new Vector2()).rotateAround(origin, headingRad).round();
    return { xM: middle.x + 0, zM: middle.y + 0, widthM: Math.ceil(size.x), lengthM: Math.ceil(size.y), headingDeg };
  });
  return outlines.reduce((best, each) => (each.widthM * each.lengthM < best.widthM * best.lengthM ? each : best));
}

function holdsAll(lake: Lake, places: readonly Vector3[]): boolean {
  const basin = new Basin(lake);
  return places.every(({ x, z }) => basin.insideM(x, z) >= MARGIN_M);
}

function grownRound(start: Lake, places: readonly Vector3[]): Lake {
  const { min, max } = LAKE_FIELDS.lengthM;
  for (let growthM = 0; growthM < max; growthM += GROWTH_M) {
    const [lengthM, widthM] = [start.lengthM, start.widthM].map((sizeM) => clamp(sizeM + growthM, min, max));
    const lake = { ...start, lengthM, widthM };
    if (holdsAll(lake, places)) return lake;
  }
  throw new InputError(phrase`The channel does not fit in a lake, which is at most ${metres(max)} across.`);
}

/** What a lake must cover, and at what level, for the channel that runs through a section. Null if there is none. */
function lakeNeedsOf(design: Design, sectionId: string): LakeNeeds | null {
  const { track } = buildTrack(design.tracks[0]);
  const built = track?.sections.find(({ section }) => section.id === sectionId);
  if (!track || !built) return null;
  const channels = joinedChannels(channelsIn(zonesOf(track)));
  const channel = channels.find(({ startM, endM }) => startM < built.endM && endM > built.startM);
  if (!channel) return null;
  const lineM = frameAt(track.bones, (channel.startM + channel.endM) / 2, new Frame()).position.y;
  const levelM = roundTo(lineM + CHANNEL_WATER_M, 2);
  return { levelM, places: placesToFlood(track.bones, channel, levelM) };
}

function touchedLakeOf(design: Design, { places }: LakeNeeds): Lake | undefined {
  const touches = (basin: Basin): boolean => places.some(({ x, z }) => basin.insideM(x, z) > 0);
  return groundOf(design.site.terrain).basins.find(touches)?.lake;
}

function checkPlace(lake: Lake): void {
  const { levelM, xM } = LAKE_FIELDS;
  if (Math.abs(lake.levelM) > levelM.max)
    throw new InputError(
      phrase`The channel is too high or low for a lake, whose level is within ±${metres(levelM.max)}.`,
    );
  if (Math.max(Math.abs(lake.xM), Math.abs(lake.zM)) > xM.max)
    throw new InputError(phrase`The channel is too far out for a lake, which lies within ±${kilometres(xM.max)}.`);
}

/** What the other coasters' boats need of a lake that they float in. */
function sharersOf(design: Design, lake: Lake): (LakeNeeds & { name: string })[] {
  return design.tracks.slice(1).flatMap(({ name, sections }, index) =>
    sections
      .filter(({ devices }) => devices.some(replacesRails))
      .flatMap(({ id }) => lakeNeedsOf(withFirst(design, index + 1), id) ?? [])
      .filter((needs) => touchedLakeOf(design, needs) === lake)
      .map((needs) => ({ ...needs, name })),
  );
}

function withLake(design: Design, needs: LakeNeeds, own: Lake | undefined): Design {
  const { levelM } = needs;
  const sharers = own ? sharersOf(design, own) : [];
  const stranded = sharers.find((sharer) => sharer.levelM === own?.levelM && sharer.levelM !== levelM);
  if (stranded) {
    const levels = phrase`needs its level at ${metres(stranded.levelM, 2)}, and this one at ${metres(levelM, 2)}`;
    throw new InputError(phrase`A channel of ${quoted(stranded.name)} shares the lake. That ${levels}.`);
  }
  const places = [needs, ...sharers].flatMap((each) => each.places);
  const lakes = lakesOf(design);
  if (!own && lakes.length === MAX_LAKES) throw new InputError(`A design can have at most ${MAX_LAKES} lakes.`);
  const outline = own && holdsAll(own, places) ? {} : outlineRound(places);
  const lake = grownRound(createLake({ name: `Lake ${lakes.length + 1}`, ...own, ...outline, levelM }), places);
  checkPlace(lake);
  return withLakes(design, own ? lakes.with(lakes.indexOf(own), lake) : [...lakes, lake]);
}

/** For the channel that runs through a section. A lake that it already touches is levelled and made large enough. */
export function fitLake(design: Design, sectionId: string): Design {
  const needs = lakeNeedsOf(design, sectionId);
  if (!needs) throw new InputError('The section has no water channel that the track reaches.');
  return withLake(design, needs, touchedLakeOf(design, needs));
}

/** A lake that a channel floats in grows with it. A channel with no lake stays a trough. */
export function withLakeFollowing(design: Design, sectionId: string): Design {
  const needs = lakeNeedsOf(design, sectionId);
  const own = needs && touchedLakeOf(design, needs);
  return needs && own?.levelM === needs.levelM ? withLake(design, needs, own) : design;
}
