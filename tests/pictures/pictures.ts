// Every picture in the manual, by the name of its file in docs/pictures. Each takes the steps that its page describes.
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import Papa from 'papaparse';
import { storedText } from '../support/park';
import { csvOf, phoneRecording } from '../support/phone';
import { TRACING_PICTURES } from './tracing';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const FIRECREST = inProject('assets/coasters/firecrest.coaster');
const camelback = (...args) =>
  execFileSync(process.execPath, [inProject('out/cli/camelback.js'), ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });

async function startFirstCoaster({ app }) {
  await app.addPieces('Basics', 'Station', 'Lift hill');
  await app.button('Add a drop').click();
  await app.section('Drop').waitFor();
  await app.idle();
}

/** It is built for the first picture that needs it, and opened from its file for all of them. */
async function openFirstCoaster(studio) {
  const { app } = studio;
  const name = 'First coaster.coaster';
  if (!existsSync(app.path(name))) {
    await startFirstCoaster(studio);
    await app.addPieces('Inversions', 'Loop');
    await app.addPieces('Elements', 'Airtime hill', 'Banked turn');
    await app.button('Close circuit').click();
    await studio.page.getByText('Completes the circuit').waitFor();
    await app.saveAs(name);
    await studio.reset();
  }
  await app.chooseFile(name);
  await app.menu('open');
  await app.section('Loop').waitFor();
  await app.idle();
}

/** Nightjar, with a loop that is too tight for its speed. */
async function openFailingRide(studio) {
  await studio.openExample('nightjar');
  await studio.select('Loop');
  await studio.app.type('Height', '13');
  await studio.region('First finding').waitFor();
  await studio.app.idle();
}

/** What a phone would record on Firecrest, were its friction lower than the design says. */
async function openRecording(studio) {
  const { app } = studio;
  const csv = camelback('analyze', FIRECREST, '--friction', '0.012', '--csv', '-');
  const { data } = Papa.parse(csv, { header: true, dynamicTyping: true, skipEmptyLines: true });
  const axes = ['vertical', 'lateral', 'longitudinal'].map((axis) => [axis, data.map((row) => row[`g_${axis}`])]);
  writeFileSync(app.path('phone.csv'), csvOf(phoneRecording(Object.fromEntries(axes)).rows));
  await app.chooseFile('phone.csv');
  await studio.run('openRecording');
  await app.page.getByRole('radio', { name: 'Over the design' }).waitFor();
}

async function ride(studio, example, camera) {
  await studio.openExample(example);
  await studio.run('ride', 'play', `camera-${camera}`);
}

export const PICTURES = {
  ...TRACING_PICTURES,

  async editor(studio) {
    await studio.openExample('firecrest');
    await studio.select('Cobra roll');
    await studio.run('frame');
    return studio.photograph();
  },

  async elements(studio) {
    await studio.openExample('ironbark');
    await studio.select('Wave turn');
    await studio.tab('Elements');
    await studio.run('frame');
    return studio.photograph();
  },

  async 'first-piece'(studio) {
    await startFirstCoaster(studio);
    await studio.run('frameAll', 'selectNone');
    await studio.tab('Inversions');
    await studio.app.button('Add Loop').hover();
    return studio.photographAsPointed();
  },

  async 'first-coaster'(studio) {
    await openFirstCoaster(studio);
    await studio.run('frameAll');
    return studio.photograph();
  },

  async handles(studio) {
    await openFirstCoaster(studio);
    await studio.select('Loop');
    await studio.run('frame');
    return studio.photograph(studio.view);
  },

  async supports(studio) {
    await studio.openExample('firecrest');
    await studio.select('Lift hill');
    await studio.run('nextSupport', 'nextSupport', 'nextSupport', 'nextSupport', 'frame');
    await studio.page.getByText('Working out the loads…').waitFor({ state: 'hidden' });
    return studio.photograph(studio.view, studio.inspector);
  },

  async stall(studio) {
    await openFirstCoaster(studio);
    await studio.select('Loop');
    await studio.app.type('Height', '36');
    await studio.region('First finding').waitFor();
    await studio.run('frame');
    return studio.photograph(studio.view, studio.inspector);
  },

  async spline(studio) {
    await studio.openExample('slingshot');
    await studio.select('Outward-banked hill');
    await studio.run('toSpline');
    await studio.run('frame');
    return studio.photograph(studio.view);
  },

  async pins(studio) {
    await studio.openExample('firecrest');
    await studio.select('Loop');
    await studio.run('frame');
    return studio.photograph();
  },

  async launch(studio) {
    await studio.openExample('slingshot');
    await studio.select('Launch');
    await studio.run('frame');
    return studio.photograph(studio.view, studio.inspector);
  },

  async shuttle(studio) {
    await studio.openExample('pendulum');
    await studio.run('frameAll');
    return studio.photograph(studio.view);
  },

  async 'curve-editor'(studio) {
    await studio.openExample('featherweight');
    await studio.select('Floater hill');
    await studio.run('frame');
    return studio.photograph();
  },

  async solve(studio) {
    await studio.openExample('featherweight');
    await studio.select('Floater hill');
    await studio.run('solve');
    return studio.photograph(studio.dialog);
  },

  async water(studio) {
    await ride(studio, 'kingfisher', 'orbit');
    await studio.seek('Splash', 0.1);
    return studio.photograph(studio.view);
  },

  async spinning(studio) {
    await ride(studio, 'whirligig', 'chase');
    await studio.seek('Horseshoe', 0.5);
    return studio.photograph(studio.view);
  },

  async park(studio) {
    await studio.openExample('timber-run');
    await studio.tab('Site');
    await studio.run('frameAll');
    return studio.photograph(studio.view, studio.inspector);
  },

  async envelope(studio) {
    await openFirstCoaster(studio);
    await studio.select('Loop');
    await studio.run('frame', 'selectNone', 'envelope');
    return studio.photograph(studio.view);
  },

  async riding(studio) {
    await ride(studio, 'long-horizon', 'rider');
    await studio.seek('First drop', 0.2);
    return studio.photograph(studio.view);
  },

  async energy(studio) {
    await ride(studio, 'firecrest', 'orbit');
    await studio.run('energyBars', 'forceArrows');
    await studio.seek('Loop', 0.2);
    return studio.photograph(studio.view);
  },

  async charts(studio) {
    await studio.openExample('long-horizon');
    await studio.seek('Big camelback', 0.5);
    return studio.photograph(studio.charts);
  },

  async 'frozen-run'(studio) {
    await openFirstCoaster(studio);
    await studio.select('Loop');
    await studio.run('freezeRun', 'chartDistance');
    await studio.app.type('Height', '18');
    await studio.run('chartSelection');
    return studio.photograph(studio.charts);
  },

  async 'heat-map'(studio) {
    await openFirstCoaster(studio);
    await studio.select('Loop');
    await studio.run('frame', 'zoomOut', 'selectNone', 'heat-vertical');
    return studio.photograph(studio.view);
  },

  async structure(studio) {
    await studio.openExample('firecrest');
    await studio.run('review-structure', 'frameAll', 'heat-utilisation');
    await studio.region('Footers').waitFor();
    return studio.photograph(studio.view, studio.region('Review'));
  },

  async findings(studio) {
    await openFailingRide(studio);
    await studio.run('review-findings', 'nextFinding');
    return studio.photograph();
  },

  async fix(studio) {
    await openFailingRide(studio);
    await studio.app.button('Fix it').click();
    await studio.region('Fix').getByRole('button', { name: 'Apply' }).waitFor({ timeout: 300_000 });
    return studio.photograph(studio.view);
  },

  async limits(studio) {
    await openFailingRide(studio);
    await studio.run('review-limits');
    return studio.photograph(studio.region('Review'));
  },

  async comparing(studio) {
    await studio.app.chooseFile('slingshot.coaster');
    writeFileSync(studio.app.path('slingshot.coaster'), storedText('slingshot'));
    await studio.run('open');
    await studio.app.section('Top hat').waitFor();
    await studio.run('review-realRides', 'frameAll');
    await studio.page.getByRole('slider', { name: 'Highest force of the real rides' }).press('End');
    await studio.app.idle();
    return studio.photograph();
  },

  async capacity(studio) {
    await studio.openExample('plumb-line');
    await studio.run('review-capacity', 'frameAll');
    await studio.page.getByRole('figure', { name: 'Blocks against time' }).scrollIntoViewIfNeeded();
    await studio.app.idle();
    return studio.photograph();
  },

  async switches(studio) {
    await studio.openExample('backlash');
    await studio.page.getByText('Route', { exact: true }).click();
    await studio.run('frameAll');
    return studio.photograph();
  },

  async race(studio) {
    await studio.openExample('equinox');
    await studio.resize(1340, 1020);
    await studio.run('review-race');
    await studio.page.getByRole('table', { name: 'Near misses' }).getByRole('button').nth(1).click();
    await studio.app.idle();
    return studio.photograph();
  },

  async articles(studio) {
    await studio.openExample('slingshot');
    await studio.run('review-articles', 'frameAll');
    await studio.app.button('Run study').click();
    await studio.page.getByRole('table', { name: 'Hardest landings' }).waitFor({ timeout: 300_000 });
    return studio.photograph();
  },

  async explore(studio) {
    await studio.openExample('firecrest');
    await studio.select('Loop');
    await studio.app.menu('explore');
    await studio.page.getByRole('region', { name: 'Underfoot' }).waitFor();
    return studio.photograph(studio.view);
  },

  async import(studio) {
    camelback('convert', FIRECREST, studio.app.path('spline.csv'));
    await studio.app.chooseFile('spline.csv');
    await studio.app.menu('importTrack');
    await studio.app.button('Open').click({ trial: true });
    return studio.photograph(studio.dialog);
  },

  async 'recording-set-up'(studio) {
    await studio.openExample('firecrest');
    await openRecording(studio);
    await studio.app.menu('setUpRecording');
    await studio.page.locator('.trim-plot').waitFor();
    return studio.photograph(studio.dialog);
  },

  async 'recording-over-design'(studio) {
    await studio.openExample('firecrest');
    await openRecording(studio);
    await studio.page.getByRole('radio', { name: 'Over the design' }).click();
    await studio.app.button('Fit').click();
    await studio.app.button('Apply').click({ trial: true });
    return studio.photograph();
  },

  async ride(studio) {
    await studio.resize(1024, 680);
    await ride(studio, 'firecrest', 'chase');
    await studio.seek('First drop', 0.6);
    return studio.film({ durationS: 7.4, framesPerS: 15 });
  },
};
