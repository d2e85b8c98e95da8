import { Vector2 } from 'three';
import { expect, test } from 'vitest';
import { labelSideOf, placeKnob } from '../../renderer/viewport/knobPlaces';

const VIEW = { width: 700, height: 440 };
const UP = new Vector2(0, -1);
const KNOB_PX = 26;

test('a knob with room stands straight out from its anchor', () => {
  const knob = placeKnob(new Vector2(300, 300), UP, [], VIEW);
  expect(knob.x).toBe(300);
  expect(knob.y).toBeLessThan(300 - KNOB_PX);
});

test.each([
  [350, -500],
  [-90, 200],
  [5000, 5000],
  [350, 120],
])('knobs that share an anchor at %d, %d are whole, and apart', (x, y) => {
  const knobs = [];
  for (let count = 0; count < 4; count++) knobs.push(placeKnob(new Vector2(x, y), UP, knobs, VIEW));
  for (const [index, knob] of knobs.entries()) {
    expect(Math.min(knob.x, knob.y, VIEW.width - knob.x, VIEW.height - knob.y)).toBeGreaterThan(KNOB_PX / 2);
    for (const other of knobs.slice(0, index)) expect(knob.distanceTo(other)).toBeGreaterThan(KNOB_PX);
  }
});

test('a reading goes above its knob, unless another knob or the edge is in the way', () => {
  const knob = new Vector2(300, 200);
  const [over, beside] = [new Vector2(300, 168), new Vector2(350, 200)];
  expect(labelSideOf(knob, [], VIEW)).toBe('above');
  expect(labelSideOf(knob, [over], VIEW)).toBe('right');
  expect(labelSideOf(knob, [over, beside], VIEW)).toBe('left');
  expect(labelSideOf(new Vector2(680, 200), [], VIEW)).toBe('left');
});
