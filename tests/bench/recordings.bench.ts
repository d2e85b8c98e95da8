// How well a phone's recording of each bundled coaster gives back what went into it.
import { readdirSync } from 'node:fs';
import { test } from '@playwright/test';
import { analyseRecording } from '../../shared/analysis/recording';
import { analyse } from '../../shared/analysis/report';
import { readRecording } from '../../shared/formats/recordings';
import { fitLosses } from '../../shared/recording/fit';
import { degreesBetween } from '../../shared/recording/station';
import { asReallyRun, bundled, csvOf, phoneRecording, randomOf } from '../support/phone';
import { report } from './figures';

const STEMS = readdirSync('assets/coasters').map((name) => name.replace('.coaster', ''));
const TRIALS = 4;

/** The real train has less friction than the design, so that it still gets round, and lifts of another speed. */
function trial(design, seed) {
  const { between } = randomOf(seed);
  const [track] = design.tracks;
  const friction = between(0.7, 0.95) * track.train.friction;
  const real = analyse(asReallyRun(design, { friction }, between(0.8, 1.1)));
  const phone = phoneRecording(real.trace.forces, { seed, noiseG: between(0.03, 0.1) });
  const { axes, recording, blindSpots } = readRecording(Buffer.from(csvOf(phone.rows)), {
    seating: track.train.seating,
  });
  const recorded = { filtered: analyseRecording(recording).filtered, blindSpots };
  const { fit } = fitLosses(recorded, { design: track, options: {}, report: analyse(track) });
  return {
    axisDeg: Math.max(degreesBetween(axes.up, phone.up), degreesBetween(axes.forward, phone.forward)),
    frictionPercent: fit ? 100 * Math.abs(fit.friction / friction - 1) : Infinity,
  };
}

test('recordings: axes and friction from a phone', () => {
  for (const [index, stem] of STEMS.entries()) {
    const trials = Array.from({ length: TRIALS }, (_, run) => trial(bundled(stem), 1 + TRIALS * index + run));
    const worst = (figure) => Math.max(...trials.map((each) => each[figure]));
    report(`${stem}: worst error of up or forward`, worst('axisDeg'), '°', { atMost: 3 });
    report(`${stem}: worst error of friction`, worst('frictionPercent'), '%', { atMost: 10 });
  }
});
