// Articles let go in one world, so that they can strike each other, and followed until each has met its fate.
import type { Article, ArticleSettings } from '../../design';
import { STEP_S } from '../../dynamics';
import { ParkWorld } from '../physics/ParkWorld';
import type { SolidPark } from '../physics/SolidPark';
import type { Motion } from '../physics/solid';
import { Flyer } from './Flyer';
import type { Flight } from './flight';
import { LyingStill } from './LyingStill';
import { measuresOf } from './measures';

export interface Launch {
  name: string;
  article: Article;
  step: number;
  motion: Motion;
}

export interface FlightRules extends Pick<ArticleSettings, 'collisions' | 'nearbyM'> {
  /** Whether to stop following an article that has not come to rest. */
  isOver(flyer: Flyer): boolean;
}

/** The ground may rise towards an article, so it is looked for this many steps ahead. */
const GROUND_STEPS = 3;

/** Whatever the setting, nothing falls through the ground. */
function needsSweeping(flyer: Flyer, park: SolidPark, step: number, { collisions, nearbyM }: FlightRules): boolean {
  const { position, velocityMps, body } = flyer;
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
export function fly(park: SolidPark, launches: readonly Launch[], rules: FlightRules): Flight[] {
  const world = new ParkWorld(park);
  const waiting = launches.toSorted((a, b) => a.step - b.step);
  const flyers = new Map<Launch, Flyer>();
  let flying: Flyer[] = [];
  // The clock can be put forward only for an article that is alone, and only a box is sure not to roll.
  const mayLie = launches.length === 1 && measuresOf(launches[0].article).shape === 'box';
  let lying: LyingStill | undefined;
  try {
    while (waiting.length > 0 || flying.length > 0) {
      if (flying.length === 0) world.step = waiting[0].step;
      for (const launch of waiting.splice(0, waiting.findLastIndex(({ step }) => step === world.step) + 1)) {
        const flyer = new Flyer(world, park.ground, launch.name, launch.article, launch.motion);
        flyers.set(launch, flyer);
        flying.push(flyer);
        if (mayLie) lying = new LyingStill(flyer, park.moving);
      }
      for (const flyer of flying) {
        flyer.body.isContinuous = needsSweeping(flyer, park, world.step, rules);
        flyer.beforeStep();
      }
      const contacts = world.advance();
      for (const flyer of flying) {
        flyer.afterStep(contacts);
        if (lying && !flyer.fate && !rules.isOver(flyer)) flyer.carry(lying.motionsFrom(world.step));
        if (!flyer.fate && rules.isOver(flyer)) flyer.giveUp();
      }
      flying = flying.filter(({ fate }) => fate === null);
    }
    return launches.flatMap((launch) => flyers.get(launch)?.flight() ?? []);
  } finally {
    world.free();
  }
}
