// A model's arrays of numbers. The glTF library decodes them: interleaved, sparse or normalised.
import { type Accessor, type GLTF, Logger, WebIO } from '@gltf-transform/core';
import { damaged, entryOf, type GltfFile } from './GltfFile';

/** A mesh needs the first `width` numbers of each element of an accessor, which must have `count` elements. */
export interface AccessorUse {
  index: number;
  width: number;
  count: number;
}

const WIDTHS: Record<string, number> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 };
/** By glTF's number for each type: signed and unsigned bytes and shorts, unsigned integers, and floats. */
const COMPONENT_BYTES: Record<number, number> = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 };

interface Stored {
  bufferView: number;
  byteOffset: number;
  componentType: number;
}

/** The library passes over a change to an element that is not there. */
function checkSparseIndices(file: GltfFile, stored: Stored, changeCount: number, { index, count }: AccessorUse): void {
  const bytes = file.bytesOfView(stored.bufferView).subarray(stored.byteOffset);
  const size = COMPONENT_BYTES[stored.componentType];
  for (let at = 0; at < changeCount * size; at += size) {
    const element = bytes.subarray(at, at + size).reduceRight((value, byte) => 256 * value + byte, 0);
    if (element >= count) throw damaged(`accessor ${index} changes an element that it does not have`);
  }
}

/** Returns the buffer views that the accessor reads. */
function checkedViewsOf(file: GltfFile, use: AccessorUse): number[] {
  const { index, width, count } = use;
  const accessor = entryOf(file.gltf.accessors, index, 'accessor');
  const { bufferView, sparse, type } = accessor;
  if (!(WIDTHS[type] >= width) || accessor.count !== count || (sparse?.count ?? 0) > count)
    throw damaged(`accessor ${index} does not fit its mesh`);
  const bytesOf = (componentType: number): number => {
    if (componentType in COMPONENT_BYTES) return COMPONENT_BYTES[componentType];
    throw damaged(`${componentType} is no type of number`);
  };
  const checked = (stored: Stored, elements: number, numbers: number): number => {
    const elementBytes = numbers * bytesOf(stored.componentType);
    const { length } = file.bytesOfView(stored.bufferView);
    const stride = file.gltf.bufferViews[stored.bufferView].byteStride || elementBytes;
    if (stored.byteOffset + (elements - 1) * stride + elementBytes <= length) return stored.bufferView;
    throw damaged(`an accessor runs past buffer view ${stored.bufferView}`);
  };
  bytesOf(accessor.componentType);
  const views = [
    ...(bufferView === undefined ? [] : [checked({ ...accessor, bufferView }, count, WIDTHS[type])]),
    ...(sparse
      ? [
          checked(sparse.indices, sparse.count, 1),
          checked({ ...accessor, ...sparse.values }, sparse.count, WIDTHS[type]),
        ]
      : []),
  ];
  if (sparse) checkSparseIndices(file, sparse.indices, sparse.count, use);
  return views;
}

function valuesOf(accessor: Accessor, { index, width, count }: AccessorUse): Float32Array {
  const values = new Float32Array(count * width);
  const element: number[] = [];
  for (let at = 0; at < count; at++) {
    accessor.getElement(at, element);
    for (let part = 0; part < width; part++) values[at * width + part] = element[part];
  }
  if (!values.every(Number.isFinite)) throw damaged(`accessor ${index} holds something that is not a number`);
  return values;
}

/** The caller bounds the counts. Returns a function that gives a new array of values for any of these uses. */
export async function decodeAccessors(
  file: GltfFile,
  uses: AccessorUse[],
): Promise<(use: AccessorUse) => Float32Array> {
  const views = new Set(uses.flatMap((use) => checkedViewsOf(file, use)));
  const indices = [...new Set(uses.map(({ index }) => index))];
  // Each view is given a buffer of its own, which is empty unless it has been checked.
  const resources = file.gltf.bufferViews.map((_, view) =>
    views.has(view) ? file.bytesOfView(view) : new Uint8Array(),
  );
  const json = {
    asset: { version: '2.0' },
    buffers: resources.map(({ length }, view) => ({ uri: `${view}`, byteLength: length })),
    bufferViews: file.gltf.bufferViews.map(({ byteStride }, view) => ({
      buffer: view,
      byteLength: resources[view].length,
      byteStride: byteStride || undefined,
    })),
    accessors: indices.map((index) => {
      const accessor = file.gltf.accessors[index];
      // Only bytes and shorts can be normalised.
      return {
        ...accessor,
        normalized: accessor.normalized && COMPONENT_BYTES[accessor.componentType] < 4,
      } as GLTF.IAccessor;
    }),
  };
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  const document = await io.readJSON({
    json,
    resources: Object.fromEntries(resources.entries()) as Record<string, Uint8Array<ArrayBuffer>>,
  });
  const decoded = new Map(
    document
      .getRoot()
      .listAccessors()
      .map((accessor, at) => [indices[at], accessor]),
  );
  return (use) => valuesOf(decoded.get(use.index) as Accessor, use);
}
