import { expect, test } from 'vitest';
import { coasterStemOf } from '../../../../shared/host/requests/fileNames';

const stemOf = (name, ...coasters) => coasterStemOf({ name, tracks: coasters.map((each) => ({ name: each })) });

test('an export bears its coaster’s name only among several', () => {
  expect(stemOf('Equinox', 'Night')).toBe('Equinox');
  expect(stemOf('Equinox', 'Night', 'Day')).toBe('Equinox - Night');
  expect(stemOf('Equinox', '../a:b', 'Day')).toBe('Equinox - a b');
});

test('a long design name does not crowd out the coaster’s', () => {
  expect(stemOf('x'.repeat(200), 'Night', 'Day')).toBe(`${'x'.repeat(72)} - Night`);
});
