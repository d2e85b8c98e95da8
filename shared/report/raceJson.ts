// A race for scripts. Each pair of values is in the order of `coasters`, and times are from the shared signal.
import { isCollision, type NearMiss, type Race } from '../analysis';

function nearMissJson({ timeS, kind, gapM, closingMps, positionM: [xM, yM, zM], places }: NearMiss, names: string[]) {
  return {
    time_s: timeS,
    kind,
    gap_m: gapM,
    closing_speed_mps: closingMps,
    x_m: xM,
    y_m: yM,
    z_m: zM,
    places: places.map(({ section, distanceM, car }, side) => ({
      coaster: names[side],
      section,
      distance_m: distanceM,
      car,
    })),
  };
}

export function raceJson({ entrants, heats }: Race) {
  const names = entrants.map(({ name }) => name);
  return {
    coasters: names,
    dispatch_s: entrants.map(({ dispatchS }) => dispatchS),
    heats: heats.map(({ loads, finishesS, winner, marginS, spells, nearMisses }) => ({
      loads,
      finish_s: finishesS,
      winner: winner === null ? null : names[winner],
      margin_s: marginS,
      leads: spells.map(({ leader, fromS, toS }) => ({ coaster: names[leader], from_s: fromS, to_s: toS })),
      near_misses: nearMisses.filter((one) => !isCollision(one)).map((one) => nearMissJson(one, names)),
      collisions: nearMisses.filter(isCollision).map((one) => nearMissJson(one, names)),
    })),
  };
}
