import { expect, it } from 'vitest';
import { validateDesign } from '../../../../shared/design/document/schema';
import { changeSettings, sectionsOf } from '../../../../shared/design/edits/edits';
import { lakesOf } from '../../../../shared/design/edits/lakeEdits';
import { TRAIN_PRESETS } from '../../../../shared/dynamics/train/trainPresets';
import { fitLake } from '../../../../shared/tools/land/fitLake';
import { addPiece } from '../../../../shared/tools/pieces/addPiece';
import { designOf, device, ride, section, station } from '../../../support/designs';

const add = (design, piece, side = 'right') => addPiece(design, { piece, side, index: sectionsOf(design).length });
const findingsOf = (design) => ride(validateDesign(design), { site: design.site }).summary.findings;
const refitted = (design) => fitLake(design, sectionsOf(design).at(-1).id);

function splashingFrom(heightM, headingDeg) {
  const lift = section('ramp', { heightM, devices: [device('lift')] });
  return add(designOf([station(), lift], { train: TRAIN_PRESETS.boat.train, start: { headingDeg } }), 'splashdown');
}

it.each([
  [4, 0],
  [12, 37],
  [20, 250],
])('a splashdown from %i m comes with a channel and a lake, and nothing to mend', (heightM, headingDeg) => {
  const design = splashingFrom(heightM, headingDeg);
  expect(lakesOf(design)).toHaveLength(1);
  expect(findingsOf(design)).toEqual([]);
});

it('a lake follows a channel that has grown, or risen', () => {
  const longer = add(add(splashingFrom(12, 0), 'channelTurn', 'left'), 'channel');
  expect(findingsOf(longer)).toEqual([]);
  const lowered = changeSettings(longer, 'start', { yM: 2.7 });
  expect(findingsOf(lowered).map(({ rule }) => rule)).toContain('channel-level');
  expect(lakesOf(refitted(lowered))).toHaveLength(1);
  expect(findingsOf(refitted(lowered))).toEqual([]);
});

it('a section with no channel is refused', () => {
  expect(() => refitted(designOf([station()]))).toThrow(/no water channel/);
});

it.each([
  [{ yM: 2000 }, /too high or low for a lake, whose level is within ±1000 m/],
  [{ xM: 1_000_000, headingDeg: 90 }, /too far out for a lake, which lies within ±1000 km/],
])('a channel where no lake can be is refused, from a start at %o', (start, message) => {
  expect(() => refitted(changeSettings(splashingFrom(4, 0), 'start', start))).toThrow(message);
});
