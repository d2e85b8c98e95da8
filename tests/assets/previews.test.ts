import { expect, it } from 'vitest';
import previews from '../../assets/previews.json';
import { railLengthOf } from '../../shared/geometry/bones';
import { trackOf } from '../support/designs';
import { EXAMPLE_NAMES, example } from '../support/examples';

it.each(EXAMPLE_NAMES)('the welcome screen has a picture of %s, and states its length', (name) => {
  expect(previews[name]?.lengthM, 'Run `npm run previews`').toBeCloseTo(railLengthOf(trackOf(example(name)).bones), 0);
});
