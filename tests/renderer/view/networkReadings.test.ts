// What is heard and read of a ride over switches and moving track.
import { expect, it } from 'vitest';
import { bandsOf } from '../../../renderer/features/charts/bands';
import { readingsAt } from '../../../renderer/view/hud/readings';
import { axisOf } from '../../../renderer/view/plots/chartAxis';
import { rideSoundAt, soundFromAfar } from '../../../renderer/view/sound/soundLevels';
import { G } from '../../support/designs';
import { expectNear, maxOf } from '../../support/measure';
import { dropRide, swingRide } from '../../support/movingRides';
import { viewOf } from '../../support/views';

const [dropping, swinging] = [dropRide(), swingRide()];
const [drop, swing] = [dropping, swinging].map((design) => viewOf(design, { checks: 'none' }));
const releaseS = drop.moves.carriages[0].startStep / 60;
const ABOARD = { camera: 'rider', seat: null, look: { rightDeg: 0, upDeg: 0 }, fieldOfViewDeg: 90 };
const audible = (levels) => Object.keys(levels).filter((voice) => levels[voice].gain > 0.01);

it('shows the speed and the height of a free fall', () => {
  const { speedMps, heightM, manner } = readingsAt(drop, dropping, releaseS + 0.5);
  expect(manner).toBe('carried');
  expect(heightM).toBeLessThan(11.1);
  expectNear(speedMps, Math.sqrt(2 * G * (12 - heightM)), 0.02);
  expectNear(readingsAt(drop, dropping, releaseS + 2).heightM, 6, 1e-3);
});

it('says when a train goes backwards', () => {
  const backS = swing.channels.speed.findIndex((speedMps) => speedMps < -5) / 60;
  expect(readingsAt(swing, swinging, backS)).toMatchObject({ manner: 'backwards', speedMps: expect.closeTo(5, 0) });
  expect(readingsAt(swing, swinging, 3).manner).toBeNull();
});

it('has a drop silent, then unlock, rush, brake and lock', () => {
  // It falls for 0.8 s, and brakes for 0.7 s.
  const heard = [-0.5, 0.01, 0.7, 1.2, 1.6].map((afterS) => audible(rideSoundAt(drop, [], releaseS + afterS, ABOARD)));
  expect(heard).toEqual([[], ['lock'], ['wind', 'wheels'], ['wind', 'wheels', 'brakes'], ['lock']]);
});

it('hears a switch’s motor for as long as it moves, and half as loud from twice as far', () => {
  const { startStep, endStep } = swing.moves.switches.find((move) => move.endStep > 0);
  const motorAt = (step, rangeM = 30) => soundFromAfar(swing, step / 60, rangeM, 1).motor.gain;
  expect([startStep - 1, startStep + 9, endStep - 9, endStep + 1].map((step) => motorAt(step) > 0)).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expectNear(motorAt(startStep + 60, 60) / motorAt(startStep + 60), 0.5, 1e-9);
});

it.each([
  ['drop', drop],
  ['swing', swing],
])('charts a %s against the distance travelled, with no jump', (_, view) => {
  const { measure, positions } = axisOf(view, 'distance');
  expect(measure).toBe('travelled');
  const speedsMps = [...view.channels.speed].map(Math.abs);
  expect(maxOf(positions.slice(1).map((atM, step) => atM - positions[step]))).toBeLessThan(maxOf(speedsMps) / 59);
  expectNear(
    positions.at(-1),
    speedsMps.reduce((total, speedMps) => total + speedMps / 60, 0),
    0.5,
  );
});

it('lists the sections of a swing launch in the order that they are ridden', () => {
  const { sections } = swinging.tracks[0];
  const kinds = bandsOf(swing).map(({ ids: [id] }) => sections.find((each) => each.id === id).kind);
  expect(kinds.filter((kind) => kind !== 'straight').slice(0, 5)).toEqual(['hill', 'turn', 'spike', 'turn', 'hill']);
});
