import { expect, test } from 'vitest';
import { importModel } from '../../../../shared/formats';

/** A triangle 1 m wide and 1 m tall, with one of its corners moved to 3 m up. */
function withCornerMoved(corner) {
  const numbers = Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 3, 0);
  const bytes = Buffer.concat([Buffer.from(numbers.buffer), Buffer.from(Uint16Array.of(corner).buffer)]);
  const sparse = { count: 1, values: { bufferView: 1 }, indices: { bufferView: 2, componentType: 5123 } };
  const gltf = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', sparse }],
    bufferViews: [
      [0, 36],
      [36, 12],
      [48, 2],
    ].map(([byteOffset, byteLength]) => ({ buffer: 0, byteOffset, byteLength })),
    buffers: [{ uri: 'corners.bin', byteLength: bytes.length }],
  };
  return importModel(Buffer.from(JSON.stringify(gltf)), new Map([['corners.bin', bytes]]));
}

test('a sparse accessor moves a corner, and is refused if there is no such corner', async () => {
  expect((await withCornerMoved(2)).model.sizeM).toEqual([1, 3, 0]);
  await expect(withCornerMoved(256)).rejects.toThrow('changes an element that it does not have');
});
