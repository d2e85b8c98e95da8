import fc from 'fast-check';
import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { ShownNumber } from '../../../renderer/kit/widgets/shownNumber';
import { downsample } from '../../../renderer/view/plots/downsample';
import { FIELD_OF_VIEW_DEG, poseToFit, withRoomAbove } from '../../../renderer/view/viewport/framing';
import { Units } from '../../../shared/core';
import { metres, phrase, speed } from '../../../shared/core/phrase';
import { TRAIN_FIELDS } from '../../../shared/dynamics/train/trainFields';
import { START_FIELDS } from '../../../shared/sections/joints/start';
import { words } from '../../support/words';

const METRIC = new Units('metric');
const IMPERIAL = new Units('imperial');

describe('number fields', () => {
  test('take a decimal comma, and the unit', () => {
    const carLength = new ShownNumber(TRAIN_FIELDS.carLengthM, METRIC);
    expect(['2,5', ' 2.5 m', '25e-1'].map((text) => carLength.parse(text))).toEqual([2.5, 2.5, 2.5]);
  });

  test('do not guess whether a comma groups thousands', () => {
    const carLength = new ShownNumber(TRAIN_FIELDS.carLengthM, METRIC);
    expect(carLength.parse('2,500 m')).toContain('could be 2500 or 2.500');
    expect(new ShownNumber(TRAIN_FIELDS.friction, METRIC).parse('0,015')).toBe(0.015);
  });

  test('convert to SI, and show what was typed', () => {
    const speed = new ShownNumber(START_FIELDS.speedMps, IMPERIAL);
    expect(speed.parse('60')).toBeCloseTo((60 * 1609.344) / 3600, 6);
    expect(speed.text(speed.parse('61.3'))).toBe('61.3');
    expect(new ShownNumber(START_FIELDS.speedMps, METRIC).parse('90')).toBe(25);
  });

  test.each(['', 'abc', 'NaN', '1e308', '0', '2.5', '0x10'])('answer %j with the field and its range', (text) => {
    expect(new ShownNumber(TRAIN_FIELDS.cars, METRIC).parse(text)).toBe('Cars must be a whole number from 1 to 40.');
  });

  test('step without a trail of digits, and stop at the limit', () => {
    const friction = new ShownNumber(TRAIN_FIELDS.friction, METRIC);
    expect(friction.stepped(0.015, 3)).toBe(0.018);
    expect(friction.stepped(0.015, -100)).toBe(0);
  });
});

test('a phrase is worded in the chosen units, with as many decimals as a limit needs', () => {
  const text = phrase`At ${metres(100, 0)} in “10 m hill”, ${metres(3, 1)} or ${speed(100 / 3.6)} short of ${metres(0.25)}`;
  expect(IMPERIAL.word(text)).toBe('At 328 ft in “10 m hill”, 9.8 ft or 62 mph short of 0.82 ft');
  expect(words(text)).toBe('At 100 m in “10 m hill”, 3.0 m or 100 km/h short of 0.25 m');
});

test('downsampling keeps both extremes, in time order, within its budget', () => {
  const property = fc.property(fc.array(fc.integer(), { minLength: 1, maxLength: 3000, size: 'max' }), (column) => {
    const points = downsample(column, 50);
    const values = points.map(({ value }) => value);
    const times = points.map(({ timeS }) => timeS);
    expect([Math.min(...values), Math.max(...values)]).toEqual([Math.min(...column), Math.max(...column)]);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(points.length).toBeLessThanOrEqual(102);
  });
  fc.assert(property, { seed: 5, numRuns: 50 });
});

test('framing puts every point in view', () => {
  const coordinate = fc.integer({ min: -400, max: 400 });
  const point = fc.tuple(coordinate, coordinate, coordinate).map((xyz) => new Vector3(...xyz));
  const property = fc.property(fc.array(point, { minLength: 2, maxLength: 30 }), (points) => {
    const { target, toEye, distanceM } = poseToFit(points, new Vector3(2, 1, 2).normalize(), 1.6, false);
    const camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, 1.6);
    camera.position.copy(target).addScaledVector(toEye, distanceM);
    camera.lookAt(target);
    camera.updateMatrixWorld();
    for (const { x, y } of points.map((each) => each.clone().project(camera))) {
      expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(1);
    }
  });
  fc.assert(property, { seed: 8, numRuns: 100 });
});

test('framing can leave room over a tall section, however low the view', () => {
  const tower = [new Vector3(0, 0, 0), new Vector3(0, 50, 0)];
  for (const heightPx of [300, 450, 900]) {
    const { target, distanceM } = poseToFit(withRoomAbove(tower, 80, heightPx), new Vector3(0, 0, 1), 1.6, true);
    const pxPerM = heightPx / (2 * distanceM * Math.tan((FIELD_OF_VIEW_DEG * Math.PI) / 360));
    expect(heightPx / 2 - (50 - target.y) * pxPerM).toBeGreaterThan(80);
  }
});
