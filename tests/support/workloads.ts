// The coasters and the work that the engine's speed is measured on.

import { limitFindingsOf } from '../../shared/analysis/checks/riderLimits';
import { ratingsOf } from '../../shared/analysis/ratings/ratings';
import { rideTrack } from '../../shared/analysis/report/report';
import { buildTrack } from '../../shared/build/buildTrack';
import { designOf, device, POINT_MASS, section, station, straight } from './designs';
import { force, keys } from './forceSections';
import { words } from './words';

const EIGHT_CARS = { cars: 8, rowsPerCar: 1, seatsPerRow: 2 };

/** About 1.5 km of airtime hills and banked turns in force sections, for a point mass with friction and drag. */
export function forceCourse() {
  const hill = () =>
    force({
      verticalG: keys([0.6, 2], [1.2, 2], [2, 0], [3.2, 0], [4, 2], [4.6, 2], [5.2, 1]),
      lateralG: keys([1, 0]),
      rollRate: keys([1, 0]),
    });
  const turn = (side) =>
    force({
      verticalG: keys([1.4, 1.8], [3.4, 1.8], [4.8, 1]),
      lateralG: keys([1, 0]),
      rollRate: keys([0.7, side * 86], [1.4, 0], [3.4, 0], [4.1, side * -86], [4.8, 0]),
    });
  const sections = [1, -1, 1, -1, 1, -1].flatMap((side) => [hill(), turn(side)]);
  const train = { ...POINT_MASS, friction: 0.01, dragPerM: 2e-5 };
  return designOf(sections, { train, start: { speedMps: 32, yM: 100 } });
}

/** The same stretch of 1.5 km, with a launch, hills, turns and inversions, as many times over as is asked. */
export function repeatedCourse(times) {
  const stretch = (side) => [
    straight(120, device('launch', { speedMps: 33 })),
    section('hill', { heightM: 35 }),
    section('hill', { heightM: 28 }),
    section('turn', { turnDeg: 180, radiusM: 45, bankDeg: 62, transitionM: 40, side }),
    section('loop', { heightM: 30 }),
    section('zeroGRoll'),
    section('hill', { heightM: 18 }),
    section('turn', {
      turnDeg: 180,
      radiusM: 36,
      bankDeg: 55,
      transitionM: 32,
      side: side === 'left' ? 'right' : 'left',
    }),
    section('hill', { heightM: 12 }),
    straight(228),
  ];
  const sections = Array.from({ length: times }, () => stretch('left')).flat();
  return designOf([station(), ...sections], { train: EIGHT_CARS, start: { yM: 5 } });
}

/** From nothing: builds the track, rides one train, checks the limits in every seat, and rates the ride. */
export function buildRideAndJudge(design) {
  const [trackDesign] = design.tracks;
  const { track, problem } = buildTrack(trackDesign);
  if (problem) throw new Error(words(problem.message));
  const report = rideTrack(trackDesign, track, null, { operation: { trains: 1 } });
  if (report.run.outcome !== 'completed') throw new Error(`The ride ${report.run.outcome}`);
  return { report, findings: limitFindingsOf(report), ratings: ratingsOf(report.rated) };
}
