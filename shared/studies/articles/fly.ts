// Articles let go in one world, so that they can strike each other, and followed until each comes to rest or its time is up.
import type { Article, ArticleSettings } from '../../design';
import { STEP_S } from '../../dynamics';
import { ParkWorld } from '../physics/ParkWorld';
import type { SolidPark } from '../physics/SolidPark';
import type { Motion } from '../physics/solid';
import { dimensionsOf } from './dimensions';
import { FlyingArticle } from './FlyingArticle';
import type { Flight } from './flight';
import { RestingInCar } from './RestingInCar';

export interface FlightStart {
  name: string;
  article: Article;
  step: number;
  motion: Motion;
}

export interface FlightRules extends Pick<ArticleSettings, 'collisions' | 'nearbyM'> {
  /** Whether to stop following an article that has not come to rest. */
  isOver(flying: FlyingArticle): boolean;
}

/** The ground may rise towards an article, so it is looked for this many steps ahead. */
const GROUND_STEPS = 3;

/** Whatever the setting, nothing falls through the ground. */
function needsSweeping(
  flying: FlyingArticle,
  park: SolidPark,
  step: number,
  { collisions, nearbyM }: FlightRules,
): boolean {
  const { position, velocityMps, body } = flying;
  if (collisions === 'all') return true;
  if (park.ground.clearanceOf(position) < body.radiusM + GROUND_STEPS * STEP_S * velocityMps.length()) return true;
  return (
    collisions === 'nearby' &&
    park.moving.some(
      (car) => !car.isFarFrom?.(position, nearbyM, step) && car.motionAt(step).position.distanceTo(position) < nearbyM,
    )
  );
}

/** The flights are in the order of the launches. */
export function fly(park: SolidPark, starts: readonly FlightStart[], rules: FlightRules): Flight[] {
  const world = new ParkWorld(park);
  const waiting = starts.toSorted((a, b) => a.step - b.step);
  const articlesByStart = new Map<FlightStart, FlyingArticle>();
  let inFlight: FlyingArticle[] = [];
  // The clock can be put forward only for an article that is alone, and only a box is sure not to roll.
  const mayRest = starts.length === 1 && dimensionsOf(starts[0].article).shape === 'box';
  let resting: RestingInCar | undefined;
  try {
    while (waiting.length > 0 || inFlight.length > 0) {
      if (inFlight.length === 0) world.step = waiting[0].step;
      for (const start of waiting.splice(0, waiting.findLastIndex(({ step }) => step === world.step) + 1)) {
        const flying = new FlyingArticle(world, park.ground, start.name, start.article, start.motion);
        articlesByStart.set(start, flying);
        inFlight.push(flying);
        if (mayRest) resting = new RestingInCar(flying, park.moving);
      }
      for (const flying of inFlight) {
        flying.body.isContinuous = needsSweeping(flying, park, world.step, rules);
        flying.beforeStep();
      }
      const contacts = world.advance();
      for (const flying of inFlight) {
        flying.afterStep(contacts);
        if (resting && !flying.fate && !rules.isOver(flying)) flying.carry(resting.motionsFrom(world.step));
        if (!flying.fate && rules.isOver(flying)) flying.giveUp();
      }
      inFlight = inFlight.filter(({ fate }) => fate === null);
    }
    return starts.flatMap((start) => articlesByStart.get(start)?.flight() ?? []);
  } finally {
    world.free();
  }
}
