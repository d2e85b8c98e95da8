// A .glb or .gltf file, and the bytes behind it. Every count is checked against the bytes that are really there.
import { z } from 'zod';
import { checkFileSize, fromBase64, InputError, quoted } from '../../core';
import { decodeText } from '../files/text';
import { type Gltf, gltfSchema } from './gltfSchema';
import { COMPONENT, GLB, WIDTHS } from './surface';

/** The files that lie beside a .gltf, by the address that it gives them. */
export type Siblings = ReadonlyMap<string, Uint8Array>;

interface Component {
  bytes: number;
  /** What stands for 1 where values are normalised. */
  full: number;
  read(view: DataView, at: number): number;
}

const COMPONENTS: Record<number, Component | undefined> = {
  [COMPONENT.byte]: { bytes: 1, full: 127, read: (view, at) => view.getInt8(at) },
  [COMPONENT.unsignedByte]: { bytes: 1, full: 255, read: (view, at) => view.getUint8(at) },
  [COMPONENT.short]: { bytes: 2, full: 32_767, read: (view, at) => view.getInt16(at, true) },
  [COMPONENT.unsignedShort]: { bytes: 2, full: 65_535, read: (view, at) => view.getUint16(at, true) },
  [COMPONENT.unsignedInt]: { bytes: 4, full: 1, read: (view, at) => view.getUint32(at, true) },
  [COMPONENT.float]: { bytes: 4, full: 1, read: (view, at) => view.getFloat32(at, true) },
};

type Values = Pick<Gltf['accessors'][number], 'byteOffset' | 'componentType' | 'normalized'> & { bufferView: number };

export const damaged = (cause: string): InputError => new InputError(`the model is damaged: ${cause}`);

export function entryOf<Entry>(list: readonly Entry[], index: number, what: string): Entry {
  if (index >= list.length) throw damaged(`it uses ${what} ${index}, which it does not have`);
  return list[index];
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** The JSON, and then the binary chunk if there is one. */
function chunksOf(bytes: Uint8Array): Uint8Array[] {
  const view = viewOf(bytes);
  if (bytes.length < 4 || view.getUint32(0, true) !== GLB.magic) return [bytes];
  const cutShort = new InputError('the model is cut short');
  if (bytes.length < GLB.headerBytes + GLB.chunkHeaderBytes) throw cutShort;
  if (view.getUint32(4, true) !== 2) throw new InputError('only glTF 2.0 can be read');
  const chunks: Uint8Array[] = [];
  for (let at = GLB.headerBytes; at + GLB.chunkHeaderBytes <= bytes.length && chunks.length < 2; ) {
    const start = at + GLB.chunkHeaderBytes;
    at = start + view.getUint32(at, true);
    if (at > bytes.length) throw cutShort;
    chunks.push(bytes.subarray(start, at));
  }
  return chunks;
}

function parsed(json: Uint8Array): Gltf {
  let document: unknown;
  try {
    document = JSON.parse(decodeText(json));
  } catch {
    throw new InputError('this is not a glTF model (.glb or .gltf), or its JSON is damaged');
  }
  const result = gltfSchema.safeParse(document);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new InputError(`this is not a sound glTF 2.0 model: ${quoted(z.core.toDotPath(path))} is wrong (${message})`);
}

export class GltfFile {
  readonly gltf: Gltf;
  private readonly binary?: Uint8Array;
  private readonly embedded = new Map<string, Uint8Array>();

  constructor(
    bytes: Uint8Array,
    private readonly siblings: Siblings = new Map(),
  ) {
    checkFileSize(bytes.length);
    const [json, binary] = chunksOf(bytes);
    this.gltf = parsed(json);
    this.binary = binary;
  }

  /** The addresses of the other files that it needs. */
  siblingUris(): string[] {
    const uris = [...this.gltf.buffers, ...this.gltf.images].flatMap(({ uri }) => uri ?? []);
    return [...new Set(uris.filter((uri) => !uri.startsWith('data:')))];
  }

  /** Undefined for a file that was not found. */
  bytesAt(uri: string): Uint8Array | undefined {
    if (!uri.startsWith('data:')) return this.siblings.get(uri);
    try {
      this.embedded.set(uri, this.embedded.get(uri) ?? fromBase64(uri.slice(uri.indexOf(',') + 1)));
    } catch {
      throw damaged('its embedded data is not base64');
    }
    return this.embedded.get(uri);
  }

  bytesOfView(index: number): Uint8Array {
    const { buffer, byteOffset, byteLength } = entryOf(this.gltf.bufferViews, index, 'buffer view');
    const { uri } = entryOf(this.gltf.buffers, buffer, 'buffer');
    const bytes = uri === undefined ? this.binary : this.bytesAt(uri);
    if (!bytes && uri) throw new InputError(`the model needs ${quoted(uri)}, which is not in its folder`);
    if (!bytes || byteOffset + byteLength > bytes.length) throw damaged(`buffer view ${index} runs past its data`);
    return bytes.subarray(byteOffset, byteOffset + byteLength);
  }

  countOf(accessor: number): number {
    return entryOf(this.gltf.accessors, accessor, 'accessor').count;
  }

  /** The first `width` numbers of each of its elements, of which it must have `count`. The caller bounds that. */
  valuesOf(index: number, width: number, count: number): Float32Array {
    const accessor = entryOf(this.gltf.accessors, index, 'accessor');
    const { bufferView, sparse, type } = accessor;
    const stored = WIDTHS[type as keyof typeof WIDTHS];
    if (!(stored >= width) || accessor.count !== count || (sparse?.count ?? 0) > count) {
      throw damaged(`accessor ${index} does not fit its mesh`);
    }
    const values =
      bufferView === undefined
        ? new Float32Array(count * width)
        : this.read({ ...accessor, bufferView }, count, width, stored);
    if (sparse) {
      const places = this.read({ ...sparse.indices, normalized: false }, sparse.count, 1, 1);
      const changes = this.read({ ...accessor, ...sparse.values }, sparse.count, width, stored);
      for (const [at, place] of places.entries()) {
        if (!(place >= 0 && place < count)) throw damaged(`accessor ${index} changes an element that it does not have`);
        values.set(changes.subarray(at * width, (at + 1) * width), place * width);
      }
    }
    if (!values.every(Number.isFinite)) throw damaged(`accessor ${index} holds something that is not a number`);
    return values;
  }

  private read(
    { bufferView, byteOffset, componentType, normalized }: Values,
    count: number,
    width: number,
    stored: number,
  ): Float32Array {
    const component = COMPONENTS[componentType];
    if (!component) throw damaged(`${componentType} is no type of number`);
    const view = viewOf(this.bytesOfView(bufferView));
    const stride = this.gltf.bufferViews[bufferView].byteStride || stored * component.bytes;
    if (byteOffset + (count - 1) * stride + stored * component.bytes > view.byteLength) {
      throw damaged(`an accessor runs past buffer view ${bufferView}`);
    }
    const full = normalized ? component.full : 1;
    const values = new Float32Array(count * width);
    for (let element = 0; element < count; element++) {
      for (let part = 0; part < width; part++) {
        values[element * width + part] =
          component.read(view, byteOffset + element * stride + part * component.bytes) / full;
      }
    }
    return values;
  }
}
