// Force sections, the solver and pins, measured in Node.
import { test } from '@playwright/test';
import { Bench } from 'tinybench';
import { rideDesign } from '../../shared/analysis/report/report';
import { curvesViewsOf } from '../../shared/analysis/views/curvesView';
import { BuildCache } from '../../shared/build/buildCache';
import { buildTrack } from '../../shared/build/buildTrack';
import { seededRandom } from '../../shared/core/math/random';
import { sectionsOf } from '../../shared/design/edits/edits';
import { rowCount } from '../../shared/dynamics/train/train';
import { TRAIN_PRESETS } from '../../shared/dynamics/train/trainPresets';
import { measureDesign, solve } from '../../shared/tools/solve/solve';
import { designOf, device, section, station, straight } from '../support/designs';
import { CIRCUITS, surveyEdits } from '../support/editSurvey';
import { force, keys } from '../support/forceSections';
import { bundled } from '../support/park';
import { report } from './figures';

const SOLVES = [
  ['A height, by one keyframe', 'Ejector hill', ['verticalG.4.value'], { exitHeight: 4.5 }],
  [
    'Height, pitch and crest speed, by four values',
    'Ejector hill',
    ['verticalG.0.at', 'verticalG.2.at', 'verticalG.4.at', 'extent'],
    { exitPitch: 0, exitHeight: 3.5, crestSpeed: 18 },
  ],
  [
    'Height, pitch, heading and position, by six values',
    'Cutback',
    ['extent', 'rollRate.0.value', 'rollRate.2.value', 'verticalG.0.value', 'verticalG.1.value', 'verticalG.2.value'],
    { exitPitch: 0, exitHeight: 5, exitHeading: 172, exitEast: 40 },
  ],
];

test('shaping: building and solving', async () => {
  const design = bundled('featherweight');
  const built = await new Bench({ time: 2000 }).add('Building Featherweight', () => buildTrack(design.tracks[0])).run();
  report(`${built[0].name} from nothing (median)`, built[0].result.latency.p50, 'ms');

  const bench = new Bench({ iterations: 7, time: 0, warmupIterations: 1, warmupTime: 0 });
  for (const [label, name, free, targets] of SOLVES) {
    const sectionId = sectionsOf(design).find((each) => each.name === name).id;
    const parameters = free.map((key) => ({ sectionId, key }));
    const goals = Object.entries(targets).map(([measure, target]) => ({ sectionId, measure, target }));
    let cache = new BuildCache();
    // As in the app, where the dialog measures the design before anything is solved.
    const beforeEach = () => {
      cache = new BuildCache();
      measureDesign(design, undefined, cache);
    };
    const solveOnce = () => {
      if (!solve(design, { parameters, goals }, cache).design) throw new Error(`${label} was not solved`);
    };
    bench.add(label, solveOnce, { beforeEach });
  }
  for (const { name, result } of await bench.run())
    report(`${name} (median)`, result.latency.p50, 'ms', { atMost: 1000 });
});

/** Two sections of random curves after a 49 m drop, for the front, the back or any row of each preset train. */
function randomLayout(index, random) {
  const between = (min, max) => min + (max - min) * random();
  const { train } = Object.values(TRAIN_PRESETS)[index % Object.keys(TRAIN_PRESETS).length];
  const row = [1, rowCount(train), Math.ceil(between(0, rowCount(train)))][index % 3];
  const curves = (durationS) =>
    force({
      row,
      endsLevel: random() < 0.4,
      verticalG: keys(...[0.3, 0.65, 1].map((share) => [share * durationS, between(-0.5, 3)])),
      lateralG: keys([durationS / 2, between(-0.4, 0.4)], [durationS, 0]),
      rollRate: keys([0.3 * durationS, between(-90, 90)], [0.6 * durationS, 0]),
    });
  const drop = [
    station(),
    section('ramp', { heightM: 50, devices: [device('lift')] }),
    section('drop', { heightM: 49 }),
  ];
  return designOf([...drop, curves(between(2, 4.5)), curves(between(2, 4.5)), straight(30)], { train });
}

test('shaping: how true force sections are', () => {
  const random = seededRandom(1);
  const missesG = [];
  for (let index = 0; index < 200; index++) {
    const [design] = randomLayout(index, random).tracks;
    if (buildTrack(design).problem) continue;
    const ride = rideDesign(design, { endsAtRollback: true });
    missesG.push(Math.max(...ride.track.sections.map(curvesViewsOf(ride)).map((view) => view?.offCurvesG ?? 0)));
  }
  missesG.sort((a, b) => a - b);
  report('Random layouts that have the speed, of 200', missesG.length);
  report('The most that the row is off its curves, median layout', 1000 * missesG[missesG.length >> 1], 'mg');
  report('The same in the worst layout', 1000 * missesG.at(-1), 'mg', { atMost: 50 });
});

test('shaping: early edits to circuits', () => {
  for (const stem of CIRCUITS) {
    const edits = [...surveyEdits(bundled(stem), 3, 100)];
    const worst = (figure) => Math.max(...edits.map((edit) => edit[figure]));
    const isGood = ({ outcome, errors }) => outcome === 'completed' && errors.length === 0;
    report(`${stem}: laps with no error, of 100`, edits.filter(isGood).length, '', { atLeast: 90 });
    report(
      `${stem}: failed laps with no finding`,
      edits.filter((edit) => !isGood(edit) && edit.errors.length === 0).length,
      '',
      { atMost: 0 },
    );
    report(`${stem}: widest gap`, 1e6 * worst('gapM'), 'µm', { atMost: 1000 });
    report(`${stem}: largest step in force`, 1000 * worst('stepG'), 'mg', { atMost: 50 });
  }
});
