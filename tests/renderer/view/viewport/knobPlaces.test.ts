import { Box2, Vector2 } from 'three';
import { expect, test } from 'vitest';
import { columnFor, columnsIn } from '../../../../renderer/shell/noticePlaces';
import { KNOB_PX, placeKnob, placeReading } from '../../../../renderer/view/handles/knobPlaces';
import { boxAt } from '../../../../renderer/view/viewport/freePlace';
import { placeMarkers } from '../../../../renderer/view/viewport/markerPlaces';

const UP = new Vector2(0, -1);
const box = (left, top, right, bottom) => new Box2(new Vector2(left, top), new Vector2(right, bottom));
const VIEW = box(0, 0, 700, 440);
/** Two toolbars, and a card in the corner. */
const PANELS = [box(10, 10, 320, 44), box(580, 10, 690, 44), box(370, 130, 690, 430)];
const roomWith = (taken) => ({ width: 700, height: 440, taken });

function expectWholeAndApart(boxes) {
  for (const [index, each] of boxes.entries()) {
    expect(VIEW.containsBox(each)).toBe(true);
    expect(boxes.slice(0, index).filter((other) => other.intersectsBox(each))).toEqual([]);
  }
}

test('a knob with room stands straight out from its anchor', () => {
  const knob = placeKnob(new Vector2(300, 300), UP, roomWith(PANELS));
  expect(knob.x).toBe(300);
  expect(knob.y).toBeLessThan(300 - KNOB_PX.y);
});

test.each([
  [350, -500],
  [-90, 200],
  [5000, 5000],
  [200, 80],
  [500, 300],
])('knobs that share an anchor at %d, %d are whole, and cover nothing', (x, y) => {
  const taken = [...PANELS];
  for (let count = 0; count < 5; count++) taken.push(boxAt(placeKnob(new Vector2(x, y), UP, roomWith(taken)), KNOB_PX));
  expectWholeAndApart(taken);
});

test('a reading goes above its knob, unless another knob or the edge is in the way', () => {
  const knob = new Vector2(300, 200);
  const [over, beside] = [new Vector2(300, 168), new Vector2(350, 200)].map((at) => boxAt(at, KNOB_PX));
  const wayFrom = (at, taken) => placeReading(at, new Vector2(150, 24), roomWith(taken)).sub(at).normalize().toArray();
  expect(wayFrom(knob, [])).toEqual([0, -1]);
  expect(wayFrom(knob, [over])).toEqual([1, 0]);
  expect(wayFrom(knob, [over, beside])).toEqual([-1, 0]);
  expect(wayFrom(new Vector2(680, 200), [])).toEqual([-1, 0]);
});

test('a crowd of findings has four labels, and dots for the rest, all apart', () => {
  const markers = Array.from({ length: 12 }, (_, at) => ({
    anchor: new Vector2(200 + at, 100 + 20 * at),
    labelWidthPx: 180,
  }));
  const [unseen, ...places] = placeMarkers([{ anchor: null, labelWidthPx: 180 }, ...markers], roomWith(PANELS));
  expect(unseen).toBeNull();
  expect(places.filter(({ hasLabel }) => hasLabel)).toHaveLength(4);
  expectWholeAndApart([...PANELS, ...places.map((place) => place.box)]);
});

test.each([60, 200, 2000])('notices %d px high stand clear of the toolbars and the card', (heightPx) => {
  const column = columnFor(columnsIn(VIEW, PANELS), () => heightPx);
  expectWholeAndApart([...PANELS, column]);
  expect(column.max.y - column.min.y).toBeGreaterThan(Math.min(heightPx, 350));
});
