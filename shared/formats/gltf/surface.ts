// The part of glTF that Camelback reads and writes: triangles, each with a colour and perhaps a picture.

export interface Picture {
  bytes: Uint8Array;
  mimeType: string;
}

export interface Finish {
  name: string;
  /** Linear red, green, blue and alpha. */
  colour: number[];
  metalness: number;
  roughness: number;
  /** Linear red, green and blue. */
  glow?: number[];
  alphaMode?: 'OPAQUE' | 'MASK' | 'BLEND';
  picture?: Picture;
}

/** Triangles of one finish. */
export interface Surface {
  finish: Finish;
  indices: Uint32Array;
  positions: Float32Array;
  normals?: Float32Array;
  uvs?: Float32Array;
  /** Red, green and blue, which multiply the finish's. */
  colours?: Float32Array;
}

export const GLB = {
  magic: 0x46546c67,
  jsonChunk: 0x4e4f534a,
  binaryChunk: 0x004e4942,
  headerBytes: 12,
  chunkHeaderBytes: 8,
};

export const COMPONENT = {
  byte: 5120,
  unsignedByte: 5121,
  short: 5122,
  unsignedShort: 5123,
  unsignedInt: 5125,
  float: 5126,
};

export const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 };

export const triangleCount = (surfaces: readonly Surface[]): number =>
  surfaces.reduce((total, { indices }) => total + indices.length / 3, 0);
