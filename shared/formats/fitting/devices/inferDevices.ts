// An export has only the rails. This finds the fewest devices, and the losses, that give the speeds they were drawn for.

import { least } from 'd3-array';
import { roundTo } from '../../../core';
import type { Train, Zone } from '../../../dynamics';
import {
  createDevice,
  type Incline,
  inclineOf,
  Losses,
  ratedLaunch,
  simulate,
  trainLengthM,
  trainSpanM,
} from '../../../dynamics';
import { apartM, type Bones, type Span } from '../../../geometry';
import { samplesOf } from './drawnSpeed';
import {
  type DeviceChoice,
  type SampledTrack,
  type SearchState,
  type Slot,
  SPEEDS_MPS,
  searchDevices,
  TYRES_MPS,
} from './search';
import { type StationSite, stationSitesOn } from './stationSites';
import { lengthOf, Survey } from './survey';
import { lastBrakeOn, zoneOf } from './zones';

type TrainLosses = Pick<Train, 'frictionModel' | 'friction' | 'dragPerM'>;

export interface Inference {
  /** In riding order from the station. On a circuit, distances run on into a second lap. */
  zones: Zone[];
  /** Set when there is no station. */
  startSpeedMps: number | null;
  /** As it was given, but for the losses and the length that suit the track. */
  train: Train;
}

const STEP_M = 2;
const MOST_SAMPLES = 1000;
const MIN_RUNWAY_M = 12;
const LOSSES_FOR_START = 4;
const MOST_NUDGES = 4;
const NUDGE = { speedMps: 0.5, accelerationG: 0.05, friction: 0.9 };
/** A short train is chosen only if it costs this much less, as where a long one's end cars feel harsh forces. */
const SHORT_TRAIN = { cars: 3, cost: 4 };
/** A start on the move is the last resort, and costs more the faster it is. */
const FLYING_START = { cost: 30, perMps: 0.25 };

/**
 * From warm wheels on a heavy train to cold ones on a light train. Friction is either constant, as FVD++ and
 * NoLimits 2 have it, or follows the load. The cost grows with the distance from the usual figures of each.
 */
const REAL_LOSSES: { losses: TrainLosses; cost: number }[] = [
  { frictionModel: 'constant' as const, frictions: [0.03, 0.025, 0.02, 0.035], dragsPerM: [2e-5, 1e-4] },
  {
    frictionModel: 'load' as const,
    frictions: [0.015, 0.012, 0.019, 0.008, 0.024],
    dragsPerM: [2.2e-4, 1.2e-4, 4e-4, 3e-5],
  },
].flatMap(({ frictionModel, frictions, dragsPerM }) =>
  frictions.flatMap((friction) =>
    dragsPerM.map((dragPerM, unusual) => ({
      losses: { frictionModel, friction, dragPerM },
      cost: 20 * Math.log(friction / frictions[0]) ** 2 + Number(unusual > 0) + Number(frictionModel === 'load') / 2,
    })),
  ),
);

/** One place to start from, and the track from there to the last brakes. */
interface SearchSetup {
  train: Train;
  site: StationSite | null;
  sampled: SampledTrack;
  /** Of the middle of the train, at the first sample. */
  startM: number;
  spans: Map<Slot, Span>;
  starts: SearchState[];
}

interface Solution {
  setup: SearchSetup;
  losses: TrainLosses;
  state: SearchState;
  cost: number;
}

function startsOf(site: StationSite | null): SearchState[] {
  const stateAt = (toMps: number, cost: number): SearchState => ({
    cost,
    squaredMps: toMps ** 2,
    choice: { kind: 'start', fromMps: 0, toMps, before: null },
    busyUntil: 0,
    walkingFrom: toMps === TYRES_MPS ? 0 : null,
  });
  if (site) return [stateAt(TYRES_MPS, site.cost)];
  return SPEEDS_MPS.map((speedMps) => stateAt(speedMps, FLYING_START.cost + FLYING_START.perMps * speedMps));
}

function setupFrom(site: StationSite | null, incline: Incline, survey: Survey, train: Train): SearchSetup {
  const { isClosed, lengthM } = incline.bones;
  const halfM = trainLengthM(train) / 2;
  const startM = site ? site.platform.endM : trainSpanM(train) / 2;
  const lastM = isClosed ? (site?.platform.startM ?? startM) + lengthM : lengthM;
  const endM = site?.brakeRun?.startM ?? (isClosed && !site ? lastM : lastM - halfM);
  const stepM = Math.max(STEP_M, (endM - startM) / MOST_SAMPLES);
  const count = Math.max(0, Math.round((endM - startM) / stepM));
  const indexAt = (distanceM: number): number => Math.max(0, Math.min(count, Math.round((distanceM - startM) / stepM)));

  const spans = new Map<Slot, Span>();
  const offer = (kind: Slot['kind'], whole: Span, leastM: number): void => {
    const span = {
      startM: Math.max(whole.startM, site ? startM : 0),
      endM: Math.min(whole.endM, site?.brakeRun?.startM ?? lastM),
    };
    // A chain takes hold of the nose, before the middle of the train has begun to climb.
    const first = indexAt(span.startM - (kind === 'runway' ? 0 : halfM));
    const slot = { kind, first, last: indexAt(span.endM), released: indexAt(span.endM + halfM - train.carLengthM / 2) };
    if (lengthOf(span) >= leastM && slot.last > first) spans.set(slot, span);
  };
  for (const climb of survey.climbs()) offer(climb.isRamp ? 'ramp' : 'hill', climb, 1);
  for (const runway of survey.runways()) offer('runway', runway, MIN_RUNWAY_M);

  const slots = [...spans.keys()].sort((a, b) => a.first - b.first);
  const samples = samplesOf(incline, train, startM + stepM / 2, stepM, count);
  return {
    train,
    site,
    startM,
    spans,
    starts: startsOf(site),
    sampled: { samples, stepM, slots, isBanked: survey.isBanked() },
  };
}

function solutionsFor(
  setup: SearchSetup,
  { losses, cost }: (typeof REAL_LOSSES)[number],
  mostCost: number,
): Solution[] {
  const states = searchDevices(setup.sampled, setup.starts, new Losses({ ...setup.train, ...losses }), mostCost - cost);
  return states.map((state) => ({ setup, losses, state, cost: cost + state.cost }));
}

const cheapestOf = (solutions: Solution[]): Solution | undefined => least(solutions, ({ cost }) => cost);

/** The `known` one, unless one of these routes and losses does better. */
function bestOf(setups: SearchSetup[], tried: typeof REAL_LOSSES, known?: Solution): Solution | undefined {
  let best = known;
  for (const setup of setups) {
    for (const losses of tried)
      best = cheapestOf([...(best ? [best] : []), ...solutionsFor(setup, losses, best?.cost ?? Infinity)]);
  }
  return best;
}

function inferenceOf({ setup, state, losses }: Solution): Inference {
  const { site, startM, spans, sampled } = setup;
  const train = { ...setup.train, ...losses };
  const choices: DeviceChoice[] = [];
  for (let choice = state.choice; choice; choice = choice.before) choices.unshift(choice);
  const [start, ...devices] = choices;
  const zones: Zone[] = site ? [{ ...site.platform, device: createDevice('station') }] : [];
  const freeFromM = (): number => zones.at(-1)?.endM ?? 0;
  for (const [index, choice] of devices.entries()) {
    const { slot, first = 0, last = 0 } = choice;
    const next = devices[index + 1]?.slot;
    // Tyres start under the train, and give way to the device that follows.
    const span = (slot && spans.get(slot)) ?? {
      startM: startM + first * sampled.stepM - trainLengthM(train),
      endM: Math.min(startM + last * sampled.stepM, (next && spans.get(next)?.startM) ?? Infinity),
    };
    const free = { ...span, startM: Math.max(span.startM, freeFromM()) };
    if (lengthOf(free) > 0) zones.push(zoneOf(choice, free, train));
  }
  if (site?.brakeRun) zones.push(lastBrakeOn(site.brakeRun, freeFromM(), train, Math.sqrt(state.squaredMps)));
  return { zones, startSpeedMps: site ? null : start.toMps, train };
}

/** The search rides in coarse steps. Where the real ride falls just short, it gets a little more speed. */
function nudgedUntilComplete(
  inference: Inference,
  incline: Incline,
  areLossesGiven: boolean,
  tries = MOST_NUDGES,
): Inference {
  const { zones, startSpeedMps, train } = inference;
  const setup = { train, startSpeedMps: startSpeedMps ?? 0, startsInStation: true, endsAtRollback: true };
  if (tries === 0 || simulate({ incline, zones }, setup).outcome === 'completed') return inference;
  const faster = (speedMps: number): number => Math.min(SPEEDS_MPS[SPEEDS_MPS.length - 1], speedMps + NUDGE.speedMps);
  const nudged: Inference = {
    zones: zones.map(({ device, ...span }) => ({
      ...span,
      device:
        device.kind === 'launch'
          ? {
              ...device,
              ...ratedLaunch(train, faster(device.speedMps), Math.min(4, device.accelerationG + NUDGE.accelerationG)),
            }
          : device,
    })),
    startSpeedMps: startSpeedMps && faster(startSpeedMps),
    train: areLossesGiven ? train : { ...train, friction: roundTo(NUDGE.friction * train.friction, 4) },
  };
  return nudgedUntilComplete(nudged, incline, areLossesGiven, tries - 1);
}

/** The values of the train that the user has `given` are not changed. */
export function inferDevices(bones: Bones, train: Train, given: Partial<Train> = {}, hasBank = true): Inference {
  const [incline, survey] = [inclineOf(bones), new Survey(bones, hasBank)];
  const { frictionModel, friction, dragPerM } = train;
  const areLossesGiven = [given.frictionModel, given.friction, given.dragPerM].some((value) => value !== undefined);
  const allLosses = areLossesGiven ? [{ losses: { frictionModel, friction, dragPerM }, cost: 0 }] : REAL_LOSSES;
  const setupsFor = (riding: Train): SearchSetup[] =>
    stationSitesOn(bones, survey, trainLengthM(riding)).map((site) => setupFrom(site, incline, survey, riding));

  // The start is chosen first, with a few kinds of loss, since to try every start with them all would take too long.
  const someLosses = allLosses.filter((_, index) => index % Math.ceil(allLosses.length / LOSSES_FOR_START) === 0);
  let best = bestOf(setupsFor(train), someLosses);
  // Open track may be one element, whose first straight is no station. A circuit gets a station wherever one fits.
  if (!best || (!bones.isClosed && best.cost > FLYING_START.cost)) {
    const flying = bestOf([setupFrom(null, incline, survey, train)], someLosses);
    best = cheapestOf([best ?? [], flying ?? []].flat());
  }
  best =
    best &&
    bestOf(
      [best.setup],
      allLosses.filter((losses) => !someLosses.includes(losses)),
      best,
    );
  if (!best) return { zones: [], startSpeedMps: SPEEDS_MPS[SPEEDS_MPS.length - 1], train };

  const platform = best.setup.site?.platform;
  const mayShorten = given.cars === undefined && train.cars > SHORT_TRAIN.cars;
  const inSameStation = ({ site }: SearchSetup): boolean =>
    !!site && !!platform && apartM(bones, site.platform.endM, platform.endM) < lengthOf(platform);
  const short = mayShorten
    ? bestOf(setupsFor({ ...train, cars: SHORT_TRAIN.cars }).filter(inSameStation), [best])
    : undefined;
  return nudgedUntilComplete(
    inferenceOf(short && short.state.cost + SHORT_TRAIN.cost < best.state.cost ? short : best),
    incline,
    areLossesGiven,
  );
}
