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
