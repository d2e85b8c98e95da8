import { expect, test } from 'vitest';
import { bandsOf, withSwingsJoined } from '../../../../renderer/features/charts/bands';
import { designOf, liftLayout, section } from '../../../support/designs';
import { viewOf } from '../../../support/views';

test('a ride that gets through has a band for each section', () => {
  const view = viewOf(designOf(liftLayout()));
  expect(withSwingsJoined(bandsOf(view)).map(({ ids }) => ids)).toEqual(view.sections.map(({ id }) => [id]));
});

test('the swings after a stall are one band, until few of them are on show', () => {
  // The hill is higher than the lift.
  const view = viewOf(designOf([...liftLayout().slice(0, 3), section('hill', { heightM: 40 })]));
  const [station, lift, drop, hill] = view.sections.map(({ id }) => id);
  const bands = bandsOf(view);
  const joined = withSwingsJoined(bands);
  expect(joined.map(({ ids }) => ids)).toEqual([[station], [lift], [drop], [hill], [drop, hill]]);
  expect(joined.at(-1)).toMatchObject({ startS: joined.at(-2).endS, endS: bands.at(-1).endS });
  expect(withSwingsJoined(bands.slice(3, 8))).toEqual(bands.slice(3, 8));
});
