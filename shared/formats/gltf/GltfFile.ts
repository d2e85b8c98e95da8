// A .glb or .gltf file, and the bytes behind it. The glTF library trusts every count and offset, and allocates for all
// of them at once, so a file is checked here first, and the library is given only the parts that are used.
import { z } from 'zod';
import { checkFileSize, fromBase64, InputError, quoted } from '../../core';
import { decodeText } from '../files/text';
import { type Gltf, gltfSchema } from './gltfSchema';

/** The files that lie beside a .gltf, by the address that it gives them. */
export type Siblings = ReadonlyMap<string, Uint8Array>;

const GLB = { magic: 0x46546c67, headerBytes: 12, chunkHeaderBytes: 8 };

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
}
