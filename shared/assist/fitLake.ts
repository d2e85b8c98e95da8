// Puts a lake round a water channel, at the level that its boat needs.
import { Box2, Vector2, type Vector3 } from 'three';
import type { Design } from '../design/design';
import { createLake, LAKE_FIELDS, type Lake, lakesOf, withLakes } from '../design/lakes';
import { InputError } from '../errors';
import { MAX_LAKES } from '../limits';
import { clamp, evenSteps, roundTo } from '../math/scalar';
import { Basin } from '../park/water/Basin';
import { CHANNEL_WATER_M, joinedChannels } from '../ride/bodies/Waterway';
import { zonesOf } from '../ride/zones';
import { type Bones, frameAt, type Span } from '../track/bones';
import { buildTrack } from '../track/buildTrack';
import { Frame } from '../track/frame';
import { toRadians } from '../units';

const SAMPLE_M = 2;
/** From the shore to the track, which then has deep water under it. */
const MARGIN_M = 7;
/** Track that is this near the surface would run into the bank, and so is taken into the lake as well. */
const LOW_M = 1;
const MAX_APPROACH_M = 60;
const GROWTH_M = 4;

type Outline = Pick<Lake, 'xM' | 'zM' | 'lengthM' | 'widthM' | 'headingDeg'>;

function placesToFlood(bones: Bones, channel: Span, levelM: number): Vector3[] {
  const placeAt = (distanceM: number): Vector3 => frameAt(bones, distanceM, new Frame()).position;
  const lowRunM = (fromM: number, direction: number): number => {
    const isLow = (runM: number): boolean => {
      const atM = fromM + direction * runM;
      return (bones.isClosed || (atM > 0 && atM < bones.lengthM)) && placeAt(atM).y < levelM + LOW_M;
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

function grownRound(start: Lake, places: readonly Vector3[]): Lake {
  const { min, max } = LAKE_FIELDS.lengthM;
  for (let growthM = 0; growthM < max; growthM += GROWTH_M) {
    const [lengthM, widthM] = [start.lengthM, start.widthM].map((sizeM) => clamp(sizeM + growthM, min, max));
    const basin = new Basin({ ...start, lengthM, widthM });
    if (places.every(({ x, z }) => basin.insideM(x, z) >= MARGIN_M)) return basin.lake;
  }
  throw new InputError(`the channel does not fit in a lake, which is at most ${max} m across`);
}

/** For the channel that runs through a section. A lake that it already touches is levelled and made large enough. */
export function fitLake(design: Design, sectionId: string): Design {
  const { track } = buildTrack(design.tracks[0]);
  const built = track?.sections.find(({ section }) => section.id === sectionId);
  const channels = joinedChannels((track ? zonesOf(track) : []).filter(({ device }) => device.kind === 'channel'));
  const channel = built && channels.find(({ startM, endM }) => startM < built.endM && endM > built.startM);
  if (!track || !channel) throw new InputError('the section has no water channel that the track reaches');

  const lineM = frameAt(track.bones, (channel.startM + channel.endM) / 2, new Frame()).position.y;
  const levelM = roundTo(lineM + CHANNEL_WATER_M, 2);
  const places = placesToFlood(track.bones, channel, levelM);
  const lakes = lakesOf(design);
  const holds = (lake: Lake, marginM: number): boolean[] =>
    places.map(({ x, z }) => new Basin(lake).insideM(x, z) >= marginM);
  const index = lakes.findIndex((lake) => holds(lake, 0).includes(true));
  if (index < 0 && lakes.length === MAX_LAKES) throw new InputError(`a design can have at most ${MAX_LAKES} lakes`);

  const own: Lake | undefined = lakes[index];
  const outline = own && !holds(own, MARGIN_M).includes(false) ? {} : outlineRound(places);
  const lake = grownRound(createLake({ ...own, ...outline, levelM }), places);
  return withLakes(design, own ? lakes.with(index, lake) : [...lakes, lake]);
}
