// Flights in words.

import { metres, type Phrase, phrase, type Quantity, quoted, sentences, speed } from '../../core';
import { ARTICLE_KINDS, type Article } from '../../design';
import { STEP_S } from '../../dynamics';
import { type Flight, type Hit, landingOf, POSE_STRIDE, type Release, type Struck } from './flight';

export const ARTICLES_CAVEAT =
  'A sample of what can happen, in still air, with plain shapes and no lift. A bounce is chaotic: read the pattern, not one dot.';

export const NEVER_LOOSE = 'No seat that is taken lets an article go, anywhere on the ride.';

/** Such as "Phone 2". Drops count from 0. */
export const nameOf = ({ kind }: Article, index: number): string => `${ARTICLE_KINDS[kind].label} ${index + 1}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const describeEnergy = (energyJ: number): Quantity => ({
  value: energyJ,
  unit: 'J',
  decimals: energyJ < 10 ? 1 : 0,
});

export function describeStruck(struck: Struck): Phrase {
  const of = struck.neighbour ? ` of ${quoted(struck.neighbour.name)}` : '';
  const ofTrain = (train: number): string => of || (train > 0 ? ' of another train' : '');
  switch (struck.kind) {
    case 'ground':
    case 'water':
    case 'station':
      return `the ${struck.kind}${of}`;
    case 'stationRoof':
      return of ? `the station roof${of}` : 'the station’s roof';
    case 'support':
      return `a support${of}`;
    case 'track':
      return phrase`the track${of} at ${metres(struck.distanceM, 0)}`;
    case 'scenery':
      return quoted(struck.name);
    case 'car':
      return `car ${struck.car + 1}${ofTrain(struck.train)}`;
    case 'rider':
      return `the rider in row ${struck.row}, seat ${struck.seat}${ofTrain(struck.train)}`;
    case 'body':
      return struck.name;
  }
}

/** Such as "the ground at 80 km/h, with 47 J". */
export const describeHit = ({ struck, speedMps, energyJ }: Hit): Phrase =>
  phrase`${describeStruck(struck)} at ${speed(speedMps)}, with ${describeEnergy(energyJ)}`;

function describeFate({ fate, lastOn, poses }: Flight): Phrase {
  const [end, start] = [poses.subarray(-POSE_STRIDE), poses];
  const away = phrase`${metres(Math.hypot(end[0] - start[0], end[2] - start[2]), 0)} from where it was let go`;
  switch (fate) {
    case 'resting':
      return phrase`It comes to rest on ${lastOn && lastOn.kind !== 'track' ? describeStruck(lastOn) : 'the track'}, ${away}.`;
    case 'floating':
      return phrase`It floats, ${away}.`;
    case 'sunk':
      return phrase`It sinks, ${away}.`;
    case 'carried':
      return 'It stays aboard the train.';
    case 'moving':
      return 'It is still moving when its time is up.';
  }
}

export const describeRelease = ({ row, seat }: Release, { startStep, startSpeedMps }: Flight): Phrase =>
  phrase`Let go from row ${row}, seat ${seat} at ${(startStep * STEP_S).toFixed(1)} s and ${speed(startSpeedMps)}.`;

/**
 * A sentence or three: its worst hit on a rider or else the hardest on its way down, where it comes down, and what
 * becomes of it.
 */
export function describeFlight(flight: Flight): Phrase {
  const landing = landingOf(flight);
  const hardestFirst = flight.hits.toSorted((a, b) => b.energyJ - a.energyJ);
  const onTheWay = landing && hardestFirst.find((hit) => hit.timeS < landing.timeS && hit.energyJ > landing.energyJ);
  const notable = hardestFirst.find(({ struck }) => struck.kind === 'rider') ?? onTheWay;
  return sentences(
    notable && phrase`It strikes ${describeHit(notable)}.`,
    landing &&
      phrase`After ${(landing.timeS - flight.startStep * STEP_S).toFixed(1)} s it hits ${describeHit(landing)}.`,
    describeFate(flight),
  );
}
