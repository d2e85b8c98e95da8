import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readDesign } from '../../../../shared/formats/coaster/coasterFile';
import { numbersIn } from '../../../support/numbersIn';

/** It has every kind of section and device, and every optional part. */
const TEXT = readFileSync(new URL('../../../fixtures/every-kind-v3.coaster', import.meta.url), 'utf8');
const DESIGN = JSON.parse(TEXT);
const RANGE = /^ must be a (?:whole )?number (?:from -?[\d.]+ to -?[\d.]+|within ±\d+)/;

const ownerOf = (design, path) => path.slice(0, -1).reduce((part, key) => part[key], design);

const nameOf = (path) =>
  path.map((key, depth) => (typeof key === 'number' ? `[${key}]` : depth > 0 ? `.${key}` : key)).join('');

/** The same for one field of all the sections of a kind, or of all the entries of a list. */
const declarationOf = (path) =>
  path
    .map((key, depth) => (typeof key === 'string' ? key : ownerOf(DESIGN, path.slice(0, depth + 1))[key].kind))
    .join();

const ALL_PATHS = [...numbersIn(DESIGN)].map(({ path }) => path).filter(([key]) => key !== 'version');
const PATHS = [...new Map(ALL_PATHS.map((path) => [declarationOf(path), path])).values()];

/** With `json` written into the file as it stands. Empty if the file opens. */
function complaintAbout(path, json) {
  const design = JSON.parse(TEXT);
  ownerOf(design, path)[path.at(-1)] = '@';
  try {
    readDesign(JSON.stringify(design).replace('"@"', json));
    return '';
  } catch (error) {
    return error.message;
  }
}

function unexplained(paths, json) {
  const complaints = paths.map((path) => [nameOf(path), complaintAbout(path, json)]);
  return complaints.filter(
    ([name, complaint]) => !complaint.startsWith(name) || !RANGE.test(complaint.slice(name.length)),
  );
}

describe('a design file names the field and its range', () => {
  it.each(['1e308', '-1e308', 'NaN'])('for %s in place of any number', (json) => {
    expect(PATHS.length).toBeGreaterThan(200);
    expect(unexplained(PATHS, json)).toEqual([]);
  });

  it('for any radius of zero', () => {
    const radii = PATHS.filter((path) => /radius/i.test(path.at(-1)));
    expect(radii.length).toBeGreaterThan(2);
    expect(unexplained(radii, '0')).toEqual([]);
  });

  it.each(['1000000', '2.5', '-Infinity', '1e999', '"8"'])('for %s cars', (json) => {
    expect(complaintAbout(['tracks', 0, 'train', 'cars'], json)).toBe(
      'tracks[0].train.cars must be a whole number from 1 to 40',
    );
  });
});

it('leaves NaN in a name as it is', () => {
  const name = 'Lists: NaN, [Infinity]';
  expect(readDesign(JSON.stringify({ ...DESIGN, name })).name).toBe(name);
});
