/** A unit cube that stands on the origin, as a .gltf document and its buffer. */
export function cubeModel(changes = {}) {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) => [(bits & 1) - 0.5, (bits >> 1) & 1, (bits >> 2) - 0.5]);
  const faces = ['0231', '4576', '0154', '2673', '0462', '1375'];
  const indices = faces.flatMap(([a, b, c, d]) => [a, b, c, a, c, d].map(Number));
  const buffer = Buffer.concat(
    [Float32Array.from(corners), Uint16Array.from(indices)].map((list) => Buffer.from(list.buffer)),
  );
  const document = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1 }] }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 8, type: 'VEC3' },
      { bufferView: 1, componentType: 5123, count: 36, type: 'SCALAR' },
    ],
    bufferViews: [
      { buffer: 0, byteLength: 96 },
      { buffer: 0, byteOffset: 96, byteLength: 72 },
    ],
    buffers: [{ byteLength: buffer.length, uri: `data:application/octet-stream;base64,${buffer.toString('base64')}` }],
    ...changes,
  };
  return { document, buffer, bytes: Buffer.from(JSON.stringify(document)) };
}
