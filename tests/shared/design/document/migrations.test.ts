import { describe, expect, it } from 'vitest';
import { createDesign } from '../../../../shared/design/document/design';
import { validateDesign } from '../../../../shared/design/document/schema';
import { presetOf, TRAIN_PRESETS } from '../../../../shared/dynamics/train/trainPresets';
import { groundOf } from '../../../../shared/site/ground';

const TRAIN_KEYS_IN_FORMAT_1 = [
  'cars',
  'carLengthM',
  'rowsPerCar',
  'seatsPerRow',
  'seating',
  'carMassKg',
  'loadPercent',
  'heartlineM',
  'frictionModel',
  'friction',
  'dragPerM',
];

function inFormat1(train) {
  const { designedFor, start } = createDesign('').tracks[0];
  const oldTrain = Object.fromEntries(TRAIN_KEYS_IN_FORMAT_1.map((key) => [key, train[key]]));
  return {
    format: 'camelback',
    version: 1,
    name: 'Old',
    tracks: [{ designedFor, train: oldTrain, start, sections: [] }],
  };
}

describe('from format 1', () => {
  const onRails = Object.keys(TRAIN_PRESETS).filter((name) => !TRAIN_PRESETS[name].train.body);

  it.each(onRails)('a %s train is still that preset', (name) => {
    expect(presetOf(validateDesign(inFormat1(TRAIN_PRESETS[name].train)).tracks[0].train)).toBe(name);
  });

  it('a changed train keeps its figures', () => {
    const old = inFormat1({ ...TRAIN_PRESETS.hyper.train, cars: 11, carLengthM: 3.3, friction: 0.04 });
    expect(validateDesign(old).tracks[0].train).toMatchObject(old.tracks[0].train);
  });

  it('one train runs, on a plot with no bounds', () => {
    const { tracks, site } = validateDesign(inFormat1(TRAIN_PRESETS.hyper.train));
    expect({ trains: tracks[0].operation.trains, plot: site.plot }).toEqual({
      trains: 1,
      plot: { boundaryM: null, heightCapM: null },
    });
  });

  it('a wooden train gets wooden track, and the ground stays flat', () => {
    const { tracks, site } = validateDesign(inFormat1(TRAIN_PRESETS.wooden.train));
    expect(tracks[0].look.trackStyle).toBe('wooden');
    expect(groundOf(site.terrain).isFlat).toBe(true);
  });

  it.each([
    [{ tracks: 5 }, 'tracks must be a list'],
    [{ tracks: [null] }, 'tracks[0]'],
    [{ colour: 'red' }, 'unknown field, “colour”'],
  ])('a fault is still named (%#)', (changes, message) => {
    expect(() => validateDesign({ ...inFormat1(TRAIN_PRESETS.sitDown.train), ...changes })).toThrow(message);
  });
});
