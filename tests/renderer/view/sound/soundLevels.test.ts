import { expect, it } from 'vitest';
import { ON_BOARD, rideSoundAt, soundLevelsAt } from '../../../../renderer/view/sound/soundLevels';
import { designOf, device, POINT_MASS, straight } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { stored } from '../../../support/park';
import { coast, planarTrack } from '../../../support/planarTrack';
import { timesOf, viewOf, viewOfReport } from '../../../support/views';

const rolling = (speedMps, ...devices) =>
  viewOf(designOf([straight(100, ...devices)], { train: POINT_MASS, start: { speedMps } }));
const heard = (view, timeS = 0.5, rate = 1) => soundLevelsAt(view, timeS, ON_BOARD, rate);
const audible = (levels) => Object.keys(levels).filter((voice) => levels[voice].gain > 1e-6);

it('is silent at rest in the station, and within range all the way round', () => {
  const view = viewOf(stored('pendulum'));
  expect(audible(heard(view, 0))).toEqual([]);
  const levels = timesOf(view, 10).flatMap((timeS) => Object.values(heard(view, timeS, 4)));
  expect(levels.filter(({ gain, frequencyHz }) => !(gain >= 0 && gain <= 1 && frequencyHz < 20_000))).toEqual([]);
});

it('has four times the wind at twice the speed', () => {
  expectNear(heard(rolling(30)).wind.gain / heard(rolling(15)).wind.gain, 4, 1e-6);
});

it('roars louder in a valley than on the flat at the same speed', () => {
  const valley = viewOfReport(
    coast(
      planarTrack(10, () => 1 / 15),
      20,
    ),
  );
  expect(heard(valley, 0).wheels.gain).toBeGreaterThan(1.5 * heard(rolling(20), 0).wheels.gain);
});

it.each([
  ['lift', rolling(4, device('lift'))],
  ['launch', rolling(4, device('launch'))],
  ['brakes', rolling(20, device('brake'))],
  ['brakes', rolling(20, device('magneticBrake'))],
])('adds only the sound of the %s on such a device', (voice, view) => {
  expect(audible(heard(view))).toEqual(['wind', 'wheels', voice]);
});

it('hears nothing from a trim that lets a slow train pass', () => {
  expect(audible(heard(rolling(10, device('trim', { speedMps: 20 }))))).toEqual(['wind', 'wheels']);
});

it('clicks in step with the chain and with the playback rate', () => {
  const clicks = (speedMps, rate) => heard(rolling(speedMps, device('lift', { speedMps })), 1, rate).lift.frequencyHz;
  expectNear(clicks(6, 1) / clicks(3, 1), 2, 1e-6);
  expectNear(clicks(3, 0.25) / clicks(3, 1), 0.25, 1e-6);
});

it('halves with each doubling of range from the trackside, with no wind', () => {
  const [near, far] = [30, 60].map((rangeM) => soundLevelsAt(rolling(20), 1, { isCarried: false, rangeM }));
  expectNear(far.wheels.gain / near.wheels.gain, 0.5, 1e-9);
  expect(audible(near)).toEqual(['wheels']);
});

it('has another coaster’s train heard as it passes, from when it is dispatched', () => {
  const lineAt = (start) => viewOf(designOf([straight(400)], { train: POINT_MASS, start }));
  const [ridden, passing] = [lineAt({ speedMps: 1 }), lineAt({ xM: 6, zM: 200, speedMps: 20 })];
  const viewpoint = { camera: 'rider', seat: null, look: { rightDeg: 0, upDeg: 0 }, fieldOfViewDeg: 90 };
  const powerAt = (timeS, others) => rideSoundAt(ridden, others, timeS, viewpoint).wheels.gain ** 2;
  const addedAt = (timeS) => Math.sqrt(powerAt(timeS, [{ view: passing, dispatchS: 2 }]) - powerAt(timeS, []));
  expect(addedAt(1)).toBe(0);
  // It makes up 200 m at 19 m/s, after a start 2 s late. At 6 s it is 126 m behind.
  const abreastS = (200 + 2 * 20) / 19;
  expectNear(addedAt(abreastS), heard(passing).wheels.gain, 1e-3);
  expectNear(addedAt(6) / addedAt(abreastS), 14 / 126, 0.005);
});
