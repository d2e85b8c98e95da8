// The supports of all the coasters on a site.

import { Box3, Vector3 } from 'three';
import { stationsIn } from '../../dynamics';
import { type Bones, Frame, posedFrameAt, type Rod } from '../../geometry';
import type { Ground } from '../../site';
import type { Obstruction } from '../frames/member';
import { envelopeBoxes, reachOf } from '../outlines/envelope';
import { stationOutline } from '../outlines/station';
import { occupiedSpansOf, stepsAlong } from '../rails/occupiedSpans';
import { framesOf, rodsOfFrames } from './framesOf';
import { layOutSupports } from './layOutSupports';
import { obstructionOfCoaster, obstructionOfRods, obstructionOfSupports } from './obstructions';
import type { Land, Support, SupportedTrack } from './support';

const SAMPLE_M = 4;
/** No arm or station reaches this far past the riders, and no leg leans out by as much as its height. */
const WIDEST_M = 15;

/** On the ground plan, all that a coaster or its supports could stand on. */
function footprintOf({ bones, network, train }: SupportedTrack, ground: Ground): Box3 {
  const [footprint, around, frame] = [new Box3(), new Box3(), new Frame()];
  const widestM = reachOf(envelopeBoxes(train)) + WIDEST_M;
  for (const span of occupiedSpansOf({ bones, network })) {
    for (const distanceM of stepsAlong(span, SAMPLE_M)) {
      const { position } = posedFrameAt(bones, span, distanceM, frame);
      // The ground may fall away under an arm, so the height counts twice.
      const sideM = 2 * (widestM + 2 * Math.max(0, ground.clearanceOf(position)));
      footprint.union(around.setFromCenterAndSize(position.setY(0), new Vector3(sideM, 0, sideM)));
    }
  }
  return footprint;
}

/** Beside its bones, all that a coaster's supports and its neighbours' depend on. */
const outlineKeyOf = ({ train, zones, trackStyle }: SupportedTrack, frames: Rod[]): string =>
  JSON.stringify([
    frames,
    trackStyle,
    train.heartlineM,
    envelopeBoxes(train),
    stationOutline(train),
    stationsIn(zones).map(({ startM, endM }) => [startM, endM]),
  ]);

const lastLaid = new WeakMap<Bones, { inputs: unknown[]; supports: Support[] }>();

/**
 * A list for each coaster. The view, the clearance check and the exports all get their supports here, so they agree.
 * Each keeps out of all frames, every other coaster, and the supports of those with a lower id, so their order makes no
 * difference. A list is the same object until its coaster, or one near it, changes.
 */
export function supportsOf(coasters: readonly SupportedTrack[], land: Land): Support[][] {
  const { ground, plot, scenery } = land;
  const footprints = coasters.map((coaster) => coasters.length > 1 && footprintOf(coaster, ground));
  const frames = coasters.map((coaster) => rodsOfFrames(framesOf(coaster, coasters, ground)));
  const keys = coasters.map((coaster, index) => outlineKeyOf(coaster, frames[index]));
  const inTurn = [...coasters.keys()].sort((a, b) => (coasters[a].id < coasters[b].id ? -1 : 1));
  const laid: Support[][] = [];
  const [ofCoasters, ofSupports]: Obstruction[][] = [[], []];
  const obstructionsOf = (index: number): Obstruction[] => {
    ofCoasters[index] ??= obstructionOfCoaster(coasters[index]);
    if (!laid[index]) return [ofCoasters[index]];
    ofSupports[index] ??= obstructionOfSupports(laid[index]);
    return [ofCoasters[index], ofSupports[index]];
  };
  const framesIn = (index: number): Obstruction | [] =>
    frames[index].length > 0 ? obstructionOfRods(frames[index]) : [];
  for (const index of inTurn) {
    const { bones, network, train, zones, trackStyle: style, sections, overrides } = coasters[index];
    const own = footprints[index];
    const near = inTurn.filter((other) => other !== index && own && own.intersectsBox(footprints[other] || own));
    const inputs = [
      ground,
      JSON.stringify([plot, overrides]),
      scenery,
      keys[index],
      ...near.flatMap((other) => [coasters[other].bones, keys[other], laid[other]]),
    ];
    const last = lastLaid.get(bones);
    const isSame = last?.inputs.length === inputs.length && inputs.every((input, at) => input === last.inputs[at]);
    laid[index] = isSame
      ? last.supports
      : layOutSupports({
          bones,
          network,
          train,
          style,
          sections,
          overrides,
          ground,
          plot,
          scenery,
          stations: stationsIn(zones),
          others: [...near.flatMap(obstructionsOf), ...[index, ...near].flatMap(framesIn)],
        });
    lastLaid.set(bones, { inputs, supports: laid[index] });
  }
  return laid;
}
