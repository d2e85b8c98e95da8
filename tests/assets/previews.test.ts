import { expect, it } from 'vitest';
import previews from '../../assets/previews.json';
import { trackOf } from '../support/designs';
import { BUNDLED_NAMES, bundled } from '../support/park';

it.each(BUNDLED_NAMES)('the welcome screen has a picture of %s, and states its length', (name) => {
  expect(previews[name]?.lengthM, 'Run `npm run previews`').toBeCloseTo(trackOf(bundled(name)).bones.lengthM, 0);
});
