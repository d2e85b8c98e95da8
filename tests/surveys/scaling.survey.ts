// The engine's time and memory grow no faster than the track's length.
import { serialize } from 'node:v8';
import { test } from '@playwright/test';
import { median } from 'd3-array';
import { rideDesign } from '../../shared/analysis/report/report';
import { designOf, device, section, station, straight } from '../support/designs';
import { report } from './figures';

const EIGHT_CARS = { cars: 8, rowsPerCar: 1, seatsPerRow: 2 };

/** The same stretch of 1.5 km, with a launch, hills, turns and inversions, as many times over as is asked. */
function repeatedCourse(times) {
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

function buildRideAndJudge({ tracks }) {
  const { track, run, trace, filtered, summary } = rideDesign(tracks[0], { operation: { trains: 1 }, checks: 'quick' });
  if (summary.outcome !== 'completed') throw new Error(`The ride ${summary.outcome}`);
  return { bones: track.bones, run, trace, filtered };
}

function meanMs(design, runs) {
  const startMs = performance.now();
  for (let run = 0; run < runs; run++) buildRideAndJudge(design);
  return (performance.now() - startMs) / runs;
}

test('scaling: 14.8 km of track against 1.5 km', () => {
  const [short, long] = [repeatedCourse(1), repeatedCourse(10)];
  const bytesOf = (design) => serialize(buildRideAndJudge(design)).length;
  report('Size of the track and the run', bytesOf(long) / bytesOf(short), '×', { atMost: 11 });
  const ratios = Array.from({ length: 25 }, () => meanMs(long, 1) / meanMs(short, 10));
  report('Time to build, ride and judge, by turns', median(ratios), '×', { atMost: 11 });
});
