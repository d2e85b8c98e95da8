import { WebIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { expect, it } from 'vitest';
import { withFirst } from '../../../shared/design/document/coasters';
import { markCoaster } from '../../../shared/design/edits/coasterEdits';
import { changeSettings } from '../../../shared/design/edits/edits';
import { exportTrack } from '../../../shared/formats/exportTrack';
import { designOf, POINT_MASS, straight } from '../../support/designs';
import { expectNear } from '../../support/measure';
import { together } from '../../support/neighbours';
import { words } from '../../support/words';

function racer(xM, offsetS, spineColour) {
  const design = designOf([straight(40)], { train: POINT_MASS, start: { xM, yM: 6, speedMps: 10 } });
  return changeSettings(changeSettings(design, 'look', { spineColour }), 'operation', {
    dispatch: { group: 1, offsetS },
  });
}

const trio = together({ Empty: designOf([]), Red: racer(0, 1, '#ff0000'), Blue: racer(20, 3, '#0000ff') });
const park = markCoaster(trio, 'c3', 'isHidden', true);

it('exports each coaster as a node of its name, in its own colours, with its train on time', async () => {
  const { contents, omissions } = await exportTrack(park, 'glb');
  expect((await validateBytes(contents)).issues.messages).toEqual([]);
  expect(omissions.map(words)).toContain('“Empty”: It has no track that can be built.');

  const root = (await new WebIO().readBinary(contents)).getRoot();
  const coasters = root.getDefaultScene().listChildren();
  expect(coasters.map((node) => node.getName())).toEqual(['Red', 'Blue']);
  const spineOf = (coaster) =>
    coaster
      .listChildren()
      .flatMap((node) => node.getMesh()?.listPrimitives() ?? [])
      .map((primitive) => primitive.getMaterial())
      .find((material) => material.getName() === `${coaster.getName()} spine`);
  expect(coasters.map((coaster) => spineOf(coaster).getBaseColorFactor())).toEqual([
    [1, 0, 0, 1],
    [0, 0, 1, 1],
  ]);

  function placeAt(name, timeS) {
    const sampler = root
      .listAnimations()[0]
      .listChannels()
      .find(
        (each) => each.getTargetNode().getName() === `${name} Train 1 car 1` && each.getTargetPath() === 'translation',
      )
      .getSampler();
    const key = sampler
      .getInput()
      .getArray()
      .findIndex((atS) => atS > timeS - 1e-3);
    return sampler.getOutput().getElement(key, []);
  }
  // Both head north at 10 m/s, and Blue sets off 2 s after Red.
  expectNear(placeAt('Red', 3)[2], -30, 0.01);
  expectNear(placeAt('Blue', 1)[2], 0, 0.01);
  expectNear(placeAt('Blue', 3)[2], -10, 0.01);
  expectNear(placeAt('Blue', 5.5)[2], -35, 0.01);
  expect(Buffer.compare((await exportTrack(withFirst(park, 2), 'glb')).contents, contents)).toBe(0);
});
