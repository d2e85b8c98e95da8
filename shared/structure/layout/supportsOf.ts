// The supports of all the coasters on a site.

import { Box3, Vector3 } from 'three';
import { liftsIn, stationsIn } from '../../dynamics';
import { type Bones, Frame, inSinglePrecision, posedFrameAt, type Rod, type Span } from '../../geometry';
import { type Ground, NO_SCENERY } from '../../site';
import type { Obstruction } from '../frames/member';
import { envelopeBoxes, reachOf } from '../outlines/envelope';
import { stationOutline } from '../outlines/station';
import { occupiedSpansOf, stepsAlong } from '../rails/occupiedSpans';
import { decksOf, framesOf, rodsOfFrames } from '../supports/framesOf';
import { withHolds } from '../supports/holds';
import {
  obstructionOfCoaster,
  obstructionOfRods,
  obstructionOfStations,
  obstructionOfSupports,
} from '../supports/obstructions';
import { type Barrier, barrierOf, type Refusal } from '../supports/refusal';
import { type SupportPlan, SupportSite } from '../supports/SupportSite';
import type { Land, Support, SupportedTrack } from '../supports/support';
import { applyOverrides } from './applyOverrides';
import { layOutSupports } from './layOutSupports';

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
const outlineKeyOf = ({ id, train, zones, trackStyle, network }: SupportedTrack, frames: Rod[]): string =>
  JSON.stringify([
    id,
    frames,
    trackStyle,
    train.heartlineM,
    envelopeBoxes(train),
    stationOutline(train),
    [stationsIn(zones), liftsIn(zones)].map((spans) => spans.map(({ startM, endM }) => [startM, endM])),
    network && [network.switches, network.carriages, network.joins],
  ]);

/** Text, so that a copy of the design gives the same. What is only drawn is left out, as is the height cap. */
const landKeysOf = ({ ground, plot, scenery = NO_SCENERY }: Land): string[] => [
  ground.key,
  JSON.stringify([plot?.boundaryM ?? null, plot?.keepOuts ?? [], scenery.objects]),
  ...scenery.models.flatMap(({ id, sizeM, outline }) => [JSON.stringify([id, sizeM]), outline]),
];

const viewedBones = new WeakMap<Bones, Bones>();

/** To about a micrometre. */
const rounded = <Each extends Span>(span: Each): Each => ({
  ...span,
  startM: Math.round(span.startM * 2 ** 20) / 2 ** 20,
  endM: Math.round(span.endM * 2 ** 20) / 2 ** 20,
});

/**
 * No near miss may be decided two ways. Views hold bones in single precision, so every caller lays from those. Engines
 * differ in the last digits of a sine, and so in whether a straight is just over or just under a whole number of
 * spacings.
 */
function asViewed(coaster: SupportedTrack): SupportedTrack {
  const isViewed = coaster.bones.data instanceof Float32Array;
  const bones = isViewed ? coaster.bones : (viewedBones.get(coaster.bones) ?? inSinglePrecision(coaster.bones));
  viewedBones.set(coaster.bones, bones);
  return { ...coaster, bones, sections: coaster.sections.map(rounded), zones: coaster.zones.map(rounded) };
}

type Cache = WeakMap<Bones, { inputs: unknown[]; supports: Support[] }>;

/** They are apart, so that an edit by hand does not lay the automatic supports again. */
const [lastAutomatic, lastOverridden]: Cache[] = [new WeakMap(), new WeakMap()];

function cached(cache: Cache, bones: Bones, inputs: unknown[], lay: () => Support[]): Support[] {
  const last = cache.get(bones);
  const isSame = last?.inputs.length === inputs.length && inputs.every((input, at) => input === last.inputs[at]);
  const supports = isSame ? last.supports : lay();
  cache.set(bones, { inputs, supports });
  return supports;
}

const automaticOn = (plan: SupportPlan): Support[] => withHolds(new SupportSite(plan), layOutSupports(plan));

/** The coasters of a site, which get their supports in the order of their ids. */
class Park {
  readonly laid: Support[][] = [];
  private readonly inTurn: number[];
  private readonly footprints: (Box3 | false)[];
  private readonly frames: Rod[][];
  private readonly barriers = new Map<string, Barrier>();

  constructor(
    private readonly coasters: readonly SupportedTrack[],
    private readonly land: Land,
  ) {
    this.inTurn = [...coasters.keys()].sort((a, b) => (coasters[a].id < coasters[b].id ? -1 : 1));
    this.footprints = coasters.map((coaster) => coasters.length > 1 && footprintOf(coaster, land.ground));
    this.frames = coasters.map((coaster) =>
      rodsOfFrames([...framesOf(coaster, coasters, land.ground), ...decksOf(coaster, land.ground)]),
    );
  }

  layOut(): Support[][] {
    const { coasters, laid } = this;
    const keys = coasters.map((coaster, index) => outlineKeyOf(coaster, this.frames[index]));
    const landKeys = landKeysOf(this.land);
    for (const index of this.inTurn) {
      const { bones, sections, overrides } = coasters[index];
      const inputs = [
        ...landKeys,
        JSON.stringify([overrides?.styles ?? [], sections.map(({ id, startM, endM }) => [id, startM, endM])]),
        keys[index],
        ...this.near(index).flatMap((other) => [coasters[other].bones, keys[other], laid[other]]),
      ];
      const automatic = cached(lastAutomatic, bones, inputs, () => automaticOn(this.planOf(index)));
      laid[index] = overrides
        ? cached(lastOverridden, bones, [automatic, JSON.stringify(overrides)], () =>
            applyOverrides(this.planOf(index), automatic),
          )
        : automatic;
    }
    return laid;
  }

  /** Among the supports that other coasters have so far. */
  planOf(index: number): SupportPlan {
    const { bones, network, train, zones, trackStyle: style, sections, overrides } = this.coasters[index];
    const { ground, plot, scenery } = this.land;
    const near = this.near(index);
    return {
      ...{ bones, network, train, style, sections, overrides, ground, plot, scenery },
      stations: stationsIn(zones),
      lifts: liftsIn(zones),
      others: [...near.flatMap((other) => this.barriersOf(other)), ...this.framesIn(index, undefined)],
      otherStations: near.map((other) => this.stationsOf(other)),
    };
  }

  private near(index: number): number[] {
    const own = this.footprints[index];
    return this.inTurn.filter((other) => other !== index && own && own.intersectsBox(this.footprints[other] || own));
  }

  private barriersOf(index: number): Barrier[] {
    const [coaster, supports] = [this.coasters[index], this.laid[index]];
    const coasterId = coaster.id;
    return [
      this.kept(`track ${index}`, () => obstructionOfCoaster(coaster), { kind: 'coaster', coasterId }),
      ...(supports
        ? [this.kept(`supports ${index}`, () => obstructionOfSupports(supports), { kind: 'support', coasterId })]
        : []),
      ...this.framesIn(index, coasterId),
    ];
  }

  private stationsOf(index: number): Barrier {
    const coaster = this.coasters[index];
    return this.kept(`stations ${index}`, () => obstructionOfStations(coaster), {
      kind: 'coaster',
      coasterId: coaster.id,
    });
  }

  private framesIn(index: number, coasterId: string | undefined): Barrier[] {
    const rods = this.frames[index];
    return rods.length > 0 ? [barrierOf(obstructionOfRods(rods), { kind: 'frame', coasterId })] : [];
  }

  /** Each is built once, however many coasters have to keep out of it. */
  private kept(key: string, build: () => Obstruction, refusal: Refusal): Barrier {
    const barrier = this.barriers.get(key) ?? barrierOf(build(), refusal);
    this.barriers.set(key, barrier);
    return barrier;
  }
}

/**
 * A list for each coaster. The view, the clearance check and the exports all get their supports here, so they agree.
 * Each keeps out of all frames, every other coaster, and the supports of those with a lower id, so their order makes no
 * difference. A list is the same object until its coaster, or one near it, changes.
 */
export const supportsOf = (coasters: readonly SupportedTrack[], land: Land): Support[][] =>
  new Park(coasters.map(asViewed), land).layOut();

/** All that one coaster's supports have to keep out of, but for each other. It is built afresh for each caller. */
export function siteOf(coasters: readonly SupportedTrack[], index: number, land: Land): SupportSite {
  const park = new Park(coasters.map(asViewed), land);
  if (coasters.length > 1) park.layOut();
  return new SupportSite(park.planOf(index));
}
