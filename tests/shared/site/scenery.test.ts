import { Box3, SphereGeometry, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { fromBase64 } from '../../../shared/core/base64';
import { validateDesign } from '../../../shared/design/document/schema';
import { addScenery, changeScenery, removeScenery } from '../../../shared/design/edits/sceneryEdits';
import { withoutPlan } from '../../../shared/design/edits/siteEdits';
import { readDesign, writeDesign } from '../../../shared/formats/coaster/coasterFile';
import { importModel, readModel } from '../../../shared/formats/gltf/models';
import { outlineOf, trianglesOf } from '../../../shared/site/outline';
import { designOf, ride, straight } from '../../support/designs';
import { cubeModel } from '../../support/gltf';
import { expectNear } from '../../support/measure';
import { worded, words } from '../../support/words';

const { model: cube } = await importModel(cubeModel().bytes);
const level = designOf([straight(80)]);

describe('reading a model', () => {
  it('puts each mesh where its nodes have it, and stores what it read', async () => {
    const nodes = [
      { children: [1, 2], translation: [10, 2, 0], rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] },
      { mesh: 0, scale: [4, 3, 2] },
      { mesh: 0, translation: [0, 5, 0] },
    ];
    const { model } = await importModel(cubeModel({ nodes }).bytes);
    expect(model).toMatchObject({ footM: [10, 2, 0], sizeM: [2, 6, 4] });
    expect((await readModel(fromBase64(model.glb))).surfaces.map(({ indices }) => indices.length)).toEqual([72]);
  });

  it('takes its buffer from beside it, and lists what it leaves out', async () => {
    const { bytes, buffer } = cubeModel({
      buffers: [{ uri: 'cube.bin' }],
      meshes: [
        {
          primitives: [
            { attributes: { POSITION: 0 }, indices: 1, material: 0 },
            { attributes: { POSITION: 0 }, mode: 1 },
          ],
        },
      ],
      materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
      textures: [{ source: 0 }],
      images: [{ uri: 'brick.png' }],
    });
    await expect(importModel(bytes)).rejects.toThrow('needs “cube.bin”');
    expect((await importModel(bytes, new Map([['cube.bin', buffer]]))).omissions.map(words).join()).toMatch(
      /Lines.*“brick.png”/,
    );
  });

  const counted = (count) => ({
    accessors: cubeModel().document.accessors.map((accessor) => ({ ...accessor, count })),
  });
  it.each([
    [counted(2e9), 'limit of 1000000 triangles'],
    [counted(900), 'runs past buffer view'],
    [{ nodes: [{ mesh: 0, children: [0] }] }, 'two parents'],
    [{ extensionsRequired: ['KHR_draco_mesh_compression'] }, 'compressed'],
    [{ nodes: [{}] }, 'no triangles'],
    [{ asset: { version: '1.0' } }, 'not a sound glTF 2.0'],
  ])('declines %j', async (changes, message) => {
    await expect(importModel(cubeModel(changes).bytes)).rejects.toThrow(message);
  });

  it('simplifies a fine mesh for the clearance check, and keeps it on its surface', () => {
    const { index, attributes } = new SphereGeometry(5, 160, 120);
    const bounds = new Box3().setFromBufferAttribute(attributes.position);
    const { outline, coarsenessM } = outlineOf(
      [{ indices: index.array, positions: attributes.position.array }],
      bounds,
    );
    const { positions, indices } = trianglesOf(outline, [10, 10, 10]);
    expect(indices.length / 3).toBeLessThanOrEqual(20_000);
    expect(coarsenessM).toBeLessThan(0.5);
    for (let at = 0; at < positions.length; at += 300)
      expectNear(new Vector3().fromArray(positions, at).distanceTo(new Vector3(0, 5, 0)), 5, 1e-3);
  });
});

describe('scenery in a design', () => {
  it('is saved once a model, is ridden without its looks, and leaves nothing behind', () => {
    const design = addScenery(addScenery(level, cube, { name: 'One' }), cube, { name: 'Two' });
    expect(design.site.scenery.models).toHaveLength(1);
    expect(readDesign(writeDesign(design))).toEqual(design);
    expect(validateDesign(withoutPlan(design)).site.scenery.models[0].glb).toBeNull();
    expect(removeScenery(removeScenery(design, 0), 0)).toEqual(level);
    expect(() => validateDesign(changeScenery(design, 0, { modelId: 'none' }))).toThrow('a model for each object');
  });

  // The rails are 3 m up and run north along x = 0. Riders reach 1.44 m to each side, and from 3.15 to 5.22 m up.
  const findingsWith = (placed, model = cube) => {
    const { site } = addScenery(level, model, { name: 'Shed', zM: -40, scalePercent: 1000, ...placed });
    return ride(level, { site, speedMps: 14 }).summary.findings;
  };

  it('is in the way by as much as it reaches in, however it is turned', () => {
    expect(findingsWith({ xM: 6.5 })).toEqual([]);
    const [beside] = findingsWith({ xM: 6 });
    expect(worded(beside)).toMatchObject({
      rule: 'clearance',
      severity: 'error',
      message: expect.stringContaining('“Shed”'),
    });
    expectNear(beside.value, 0.44, 0.03);
    const [corner] = findingsWith({ xM: 8, headingDeg: 45 });
    expectNear(corner.value, 1.44 - (8 - 5 * Math.SQRT2), 0.03);
    expectNear(corner.distanceM, 40, 0.5);
  });

  it('may pass overhead, or round the track as a tunnel, but not through the spine', async () => {
    expect(findingsWith({ elevationM: 5.3 })).toEqual([]);
    const nodes = [
      { children: [1, 2] },
      ...[-0.3, 0.3].map((x) => ({ mesh: 0, scale: [0.1, 1, 1], translation: [x, 0, 0] })),
    ];
    expect(findingsWith({}, (await importModel(cubeModel({ nodes }).bytes)).model)).toEqual([]);
    expect(worded(findingsWith({ elevationM: -7.5 })[0]).message).toContain('into the track');
  });
});
