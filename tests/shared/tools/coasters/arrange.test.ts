import { describe, expect, it } from 'vitest';
import { rideDesign, surroundingsOf } from '../../../../shared/analysis';
import { withFirst } from '../../../../shared/design/document/coasters';
import { createDesign } from '../../../../shared/design/document/design';
import { validateDesign } from '../../../../shared/design/document/schema';
import { removeCoaster, renameCoaster } from '../../../../shared/design/edits/coasterEdits';
import { placeCoaster } from '../../../../shared/design/edits/coasterPlacement';
import { changeSettings, insertSections } from '../../../../shared/design/edits/edits';
import { instrumentsOf, withInstruments } from '../../../../shared/design/edits/instrumentEdits';
import { changeTerrain } from '../../../../shared/design/edits/siteEdits';
import { groundOf } from '../../../../shared/site/ground';
import {
  addBlankCoaster,
  duplicateCoaster,
  insertCoasters,
  mirrorInPlace,
} from '../../../../shared/tools/coasters/arrange';
import { outlineOf } from '../../../../shared/tools/coasters/roomBeside';
import { fitLake } from '../../../../shared/tools/land/fitLake';
import { designOf, device, oval, station, straight } from '../../../support/designs';
import { HILLS, stored } from '../../../support/park';

const small = designOf(oval([station(), straight(30)]));
const namesOf = ({ tracks }) => tracks.map(({ name }) => name).sort();
const findingsOf = (design) => rideDesign(design.tracks[0], surroundingsOf(design)).summary.findings;
const eastExtentOf = (coaster) => {
  const eastM = outlineOf(coaster).map(({ x }) => x);
  return [Math.min(...eastM), Math.max(...eastM)];
};
const withSensor = (design, name) => withInstruments(design, { sensors: [{ name, car: 1, pointM: [0, 1, 0] }] });
const sensorsByCoaster = (design) =>
  design.tracks.map((_, index) => instrumentsOf(withFirst(design, index)).sensors.map(({ name }) => name));

describe('a duplicate', () => {
  it.each([
    ['timber-run', false],
    ['slingshot', true],
  ])('of %s is clear of it, and in other colours', (name, isMirrored) => {
    const pair = validateDesign(duplicateCoaster(stored(name), isMirrored));
    expect(findingsOf(pair)).toEqual([]);
    expect(pair.tracks[0].look.trainColour).not.toBe(pair.tracks[1].look.trainColour);
  });

  it('goes to the side of the plot that has room', () => {
    const boundaryM = [
      [-200, -200],
      [70, -200],
      [70, 200],
      [-200, 200],
    ];
    const [copy] = duplicateCoaster(changeSettings(small, 'plot', { boundaryM }), false).tracks;
    expect(eastExtentOf(copy)[1]).toBeLessThan(0);
  });

  it('stays clear when it is mirrored, since it keeps its strip of ground', () => {
    const pair = duplicateCoaster(small, false);
    const [is, was] = [mirrorInPlace(pair), pair].map(({ tracks }) => eastExtentOf(tracks[0]));
    expect(is).toEqual(was.map((eastM) => expect.closeTo(eastM, 2)));
  });

  it('has a name, ids and colours of its own, up to the limit', () => {
    let design = small;
    for (let count = 1; count < 8; count++) design = validateDesign(duplicateCoaster(design, false));
    expect(namesOf(design)).toEqual(['Test', ...[2, 3, 4, 5, 6, 7, 8].map((serial) => `Test ${serial}`)]);
    expect(new Set(design.tracks.map(({ look }) => look.spineColour)).size).toBe(8);
    expect(() => addBlankCoaster(design)).toThrow('at most 8 coasters');
  });
});

describe('coasters from another file', () => {
  const racing = (design) => changeSettings(design, 'operation', { dispatch: { group: 1, offsetS: 0 } });
  const pair = withSensor(duplicateCoaster(racing(small), true), 'Theirs');
  const joined = validateDesign(insertCoasters(withSensor(racing(small), 'Ours'), pair));

  it('keep their places among themselves, and are clear of the design’s own', () => {
    const apartM = ({ tracks: [a, b] }) => a.start.xM - b.start.xM;
    expect(apartM(joined)).toBeCloseTo(apartM(pair), 3);
    const [ours, ...theirs] = joined.tracks.toReversed().map(eastExtentOf);
    for (const [fromM, toM] of theirs) expect(Math.max(fromM - ours[1], ours[0] - toM)).toBeGreaterThan(11);
  });

  it('dispatch only with each other', () => {
    expect(joined.tracks.map(({ operation }) => operation.dispatch.group)).toEqual([2, 2, 1]);
  });

  it('bring their sensors, which go when they do', () => {
    expect(sensorsByCoaster(joined)).toEqual([['Theirs'], [], ['Ours']]);
    expect(sensorsByCoaster(validateDesign(removeCoaster(joined, joined.tracks[0].id)))).toEqual([[], ['Ours']]);
  });

  it('are not buried by the design’s hills', () => {
    const ground = groundOf(HILLS);
    const [inserted] = insertCoasters(changeTerrain(small, HILLS), small).tracks;
    const lowestM = Math.min(...outlineOf(inserted).map(({ x, y, z }) => y - ground.heightAt(x, z)));
    expect(lowestM).toBeGreaterThan(2.9);
    expect(lowestM).toBeLessThan(3.3);
  });

  it('take the place of a coaster with no track', () => {
    expect(namesOf(validateDesign(insertCoasters(createDesign('Empty'), pair)))).toEqual(['Test', 'Test 2']);
  });
});

it('a lake that two coasters float in is not levelled for one of them', () => {
  const flume = designOf([straight(40, device('channel'))]);
  const wet = fitLake(flume, 's1');
  const beside = (yM) => placeCoaster(duplicateCoaster(wet, false), { xM: 8, yM });
  const fitted = (design) => fitLake(design, design.tracks[0].sections[0].id).site.terrain.lakes;
  expect(fitted(beside(3))).toMatchObject([{ levelM: wet.site.terrain.lakes[0].levelM }]);
  expect(() => fitted(beside(5))).toThrow('A channel of “Test” shares the lake');
});

describe('a design of several coasters', () => {
  const pair = duplicateCoaster(small, false);
  const [copy, original] = pair.tracks;

  it('gives a new section an id that no coaster has', () => {
    const { tracks } = insertSections(addBlankCoaster(pair), 0, [straight(10)]);
    const ids = tracks.flatMap(({ sections }) => sections.map(({ id }) => id));
    expect(new Set(ids).size).toBe(2 * copy.sections.length + 1);
  });

  it('refuses a name that is empty or taken', () => {
    expect(() => renameCoaster(pair, copy.id, ' ')).toThrow('needs a name');
    expect(() => renameCoaster(pair, copy.id, 'test ')).toThrow('Another coaster is named');
  });

  it.each([
    [[], 'tracks must hold a coaster'],
    [Array(9).fill(copy), 'tracks must have at most 8 entries'],
    [[copy, { ...original, id: copy.id }], 'tracks[1].id is “c2”, the id of another coaster'],
    [[copy, { ...original, name: 'TEST 2' }], 'tracks[1].name is “TEST 2”, the name of another coaster'],
    [[copy, { ...original, name: '' }], 'tracks[1].name must not be empty'],
    [[original, { ...copy, sections: original.sections }], 'tracks[1].sections[0].id is “s1”, the id of a section of'],
  ])('names what is wrong in its file (%#)', (tracks, message) => {
    expect(() => validateDesign({ ...pair, tracks })).toThrow(message);
  });

  it('names a sensor that is on no coaster', () => {
    expect(() => validateDesign({ ...withSensor(pair, 'Lost'), tracks: [original] })).toThrow('sensors[0].coasterId');
  });
});
