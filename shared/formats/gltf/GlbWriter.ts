// Binary glTF 2.0. Three's own exporter needs a browser, and this runs in the worker and on the command line.
import { COMPONENT, type Finish, GLB, type Picture, type Surface, WIDTHS } from './surface';

const TARGET = { vertices: 34962, indices: 34963 };
/** The next index means "restart". */
const MAX_SHORT_INDEX = 65_534;
const SPACE = 0x20;

export interface GltfNode {
  name: string;
  mesh?: number;
  camera?: number;
  children?: number[];
  translation?: number[];
  rotation?: number[];
}

/** A node's place at each time: three numbers for a translation, and four for a rotation. */
export interface Movement {
  node: number;
  translations: Float32Array;
  rotations: Float32Array;
}

type ListName =
  'nodes' | 'meshes' | 'materials' | 'textures' | 'images' | 'cameras' | 'animations' | 'accessors' | 'bufferViews';

const padded = (byteCount: number): number => 4 * Math.ceil(byteCount / 4);

function boundsOf(values: Float32Array, width: number): { min: number[]; max: number[] } {
  const [min, max] = [Array.from(values.subarray(0, width)), Array.from(values.subarray(0, width))];
  for (let index = 0; index < values.length; index++) {
    min[index % width] = Math.min(min[index % width], values[index]);
    max[index % width] = Math.max(max[index % width], values[index]);
  }
  return { min, max };
}

export class GlbWriter {
  /** glTF allows no empty list, so each is made with its first entry. */
  private readonly lists: Partial<Record<ListName, object[]>> = {};
  private readonly pieces: { bytes: Uint8Array; offset: number }[] = [];
  private readonly written = new Map<Finish | Picture, number>();
  /** So far. Nothing is copied until the file is finished. */
  binaryBytes = 0;

  addNode(node: GltfNode): number {
    return this.add('nodes', node);
  }

  addCamera(name: string, fieldOfViewRad: number): number {
    return this.add('cameras', {
      name,
      type: 'perspective',
      perspective: { yfov: fieldOfViewRad, znear: 0.1, zfar: 5000 },
    });
  }

  addMesh(name: string, surfaces: readonly Surface[]): number {
    const primitives = surfaces.map(({ finish, indices, positions, normals, uvs, colours }) => {
      const isShort = positions.length / 3 <= MAX_SHORT_INDEX;
      return {
        material: this.once(finish, () => this.addMaterial(finish)),
        indices: this.addAccessor(isShort ? Uint16Array.from(indices) : indices, 'SCALAR', TARGET.indices),
        attributes: {
          POSITION: this.addAccessor(positions, 'VEC3', TARGET.vertices, boundsOf(positions, 3)),
          NORMAL: normals && this.addAccessor(normals, 'VEC3', TARGET.vertices),
          TEXCOORD_0: uvs && this.addAccessor(uvs, 'VEC2', TARGET.vertices),
          COLOR_0: colours && this.addAccessor(colours, 'VEC3', TARGET.vertices),
        },
      };
    });
    return this.add('meshes', { name, primitives });
  }

  addAnimation(name: string, timesS: Float32Array, movements: readonly Movement[]): void {
    const input = this.addAccessor(timesS, 'SCALAR', undefined, boundsOf(timesS, 1));
    const tracks = movements.flatMap(({ node, translations, rotations }) => [
      { target: { node, path: 'translation' }, output: this.addAccessor(translations, 'VEC3') },
      { target: { node, path: 'rotation' }, output: this.addAccessor(rotations, 'VEC4') },
    ]);
    this.add('animations', {
      name,
      samplers: tracks.map(({ output }) => ({ input, output })),
      channels: tracks.map(({ target }, sampler) => ({ sampler, target })),
    });
  }

  finish(sceneName: string, rootNodes: number[]): Uint8Array {
    const json = new TextEncoder().encode(
      JSON.stringify({
        asset: { version: '2.0', generator: 'Camelback' },
        scene: 0,
        scenes: [{ name: sceneName, nodes: rootNodes }],
        ...this.lists,
        buffers: [{ byteLength: this.binaryBytes }],
      }),
    );
    const jsonAt = GLB.headerBytes + GLB.chunkHeaderBytes;
    const binaryAt = jsonAt + padded(json.length) + GLB.chunkHeaderBytes;
    const file = new Uint8Array(binaryAt + this.binaryBytes);
    const view = new DataView(file.buffer);
    const writeWords = (offset: number, words: number[]): void => {
      for (const [index, word] of words.entries()) view.setUint32(offset + 4 * index, word, true);
    };
    writeWords(0, [GLB.magic, 2, file.length, padded(json.length), GLB.jsonChunk]);
    file.fill(SPACE, jsonAt, binaryAt).set(json, jsonAt);
    writeWords(binaryAt - GLB.chunkHeaderBytes, [this.binaryBytes, GLB.binaryChunk]);
    for (const { bytes, offset } of this.pieces) file.set(bytes, binaryAt + offset);
    return file;
  }

  private add(list: ListName, entry: object): number {
    this.lists[list] ??= [];
    return this.lists[list].push(entry) - 1;
  }

  private once(key: Finish | Picture, write: () => number): number {
    const index = this.written.get(key) ?? write();
    this.written.set(key, index);
    return index;
  }

  private addMaterial({ name, colour, metalness, roughness, glow, alphaMode, picture }: Finish): number {
    const addTexture = ({ bytes, mimeType }: Picture): number =>
      this.add('textures', { source: this.add('images', { mimeType, bufferView: this.addView(bytes) }) });
    const pbrMetallicRoughness = {
      baseColorFactor: colour,
      baseColorTexture: picture && { index: this.once(picture, () => addTexture(picture)) },
      metallicFactor: metalness,
      roughnessFactor: roughness,
    };
    return this.add('materials', { name, pbrMetallicRoughness, emissiveFactor: glow, alphaMode, doubleSided: true });
  }

  private addView({ buffer, byteOffset, byteLength }: ArrayBufferView, target?: number): number {
    const offset = this.binaryBytes;
    this.pieces.push({ bytes: new Uint8Array(buffer, byteOffset, byteLength), offset });
    this.binaryBytes += padded(byteLength);
    return this.add('bufferViews', { buffer: 0, byteOffset: offset, byteLength, target });
  }

  private addAccessor(
    values: Float32Array | Uint16Array | Uint32Array,
    type: keyof typeof WIDTHS,
    target?: number,
    bounds?: object,
  ): number {
    const wholeType = values instanceof Uint16Array ? COMPONENT.unsignedShort : COMPONENT.unsignedInt;
    return this.add('accessors', {
      bufferView: this.addView(values, target),
      componentType: values instanceof Float32Array ? COMPONENT.float : wholeType,
      count: values.length / WIDTHS[type],
      type,
      ...bounds,
    });
  }
}
