// Where a track's station and its last brakes could be.
import { clamp } from '../../../core';
import type { Bones, Span } from '../../../geometry';
import { lengthOf, type Survey } from './survey';

const MIN_STRAIGHT_M = 10;
/** A platform is this much longer than its train, room allowing. */
const PLATFORM_SPARE_M = { least: 1, most: 3 };
const BRAKE_RUN_M = { least: 25, usual: 40, most: 80 };
const MOST_STRAIGHTS = 3;
/** Most programs start their track at the station, so any other place has to explain the ride this much better. */
const AWAY_FROM_START_COST = 14;

export interface StationSite {
  platform: Span;
  /** On a circuit it ends at the platform, a lap later. */
  brakeRun: Span | null;
  cost: number;
}

function brakeRunBefore(endM: number, platform: Span, bones: Bones, survey: Survey): Span | null {
  const runway = survey.runways().find((span) => span.startM < endM && span.endM >= endM - 2);
  const runwayM = runway ? endM - runway.startM : 0;
  if (!bones.isClosed && runwayM < BRAKE_RUN_M.least) return null;
  const startM = endM - clamp(runwayM, BRAKE_RUN_M.least, BRAKE_RUN_M.most);
  return startM > platform.endM + BRAKE_RUN_M.least ? { startM, endM } : null;
}

/** One straight often holds the brakes, the station and a launch. */
function platformsOn(straight: Span, { lengthM }: Bones, trainM: number): { platform: Span; cost: number }[] {
  const platformM = trainM + clamp(lengthOf(straight) - trainM, PLATFORM_SPARE_M.least, PLATFORM_SPARE_M.most);
  const lastStartM = straight.endM - platformM;
  const from = (startM: number, cost: number): { platform: Span; cost: number } => ({
    platform: { startM, endM: startM + platformM },
    cost,
  });
  const holdsStart = straight.startM <= lengthM + 1 && straight.endM >= lengthM - 1;
  const afterBrakesM = straight.startM + Math.min(BRAKE_RUN_M.usual, (lastStartM - straight.startM) / 3);
  const others = [lastStartM, ...(lastStartM - afterBrakesM > MIN_STRAIGHT_M ? [afterBrakesM] : [])];
  const away = others.map((startM) => from(startM, holdsStart ? 1 : AWAY_FROM_START_COST));
  return holdsStart ? [from(Math.min(lengthM, lastStartM), 0), ...away] : away;
}

/** On open track, the level straight that it starts with. On a circuit, any long one. */
export function stationSitesOn(bones: Bones, survey: Survey, trainM: number): StationSite[] {
  const { isClosed, lengthM } = bones;
  const straights = survey.levelStraights().filter((span) => lengthOf(span) >= MIN_STRAIGHT_M);
  if (!isClosed) {
    const first = straights.find(({ startM }) => startM < MIN_STRAIGHT_M);
    if (!first || lengthM < first.startM + 2 * trainM) return [];
    const spareM = clamp(lengthOf(first) - trainM, PLATFORM_SPARE_M.least, PLATFORM_SPARE_M.most);
    const platform = { startM: first.startM, endM: first.startM + trainM + spareM };
    return [{ platform, brakeRun: brakeRunBefore(lengthM, platform, bones, survey), cost: 0 }];
  }
  // The second lap's copy of a straight that crosses the seam is the whole one.
  const whole = straights.filter(({ startM }) => startM > 0 && startM <= lengthM + 1);
  const worth = (span: Span): number => (span.endM >= lengthM - 1 ? Infinity : lengthOf(span));
  const likeliest = whole.toSorted((a, b) => worth(b) - worth(a)).slice(0, MOST_STRAIGHTS);
  return likeliest
    .flatMap((straight) => platformsOn(straight, bones, trainM))
    .map(({ platform: { startM, endM }, cost }) => {
      // The survey covers two laps, and a ride from here must end within them.
      const backM = startM > lengthM - 1 ? lengthM : startM < 0 ? -lengthM : 0;
      const platform = { startM: startM - backM, endM: endM - backM };
      return { platform, brakeRun: brakeRunBefore(platform.startM + lengthM, platform, bones, survey), cost };
    });
}
