// A scenery model on the graphics card. All the objects that use it share one.
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  MeshLambertMaterial,
  RepeatWrapping,
  SRGBColorSpace,
  Texture,
} from 'three';
import { fromBase64 } from '../../../../shared/core';
import type { Picture, Surface } from '../../../../shared/formats';
import { readModel } from '../../../../shared/formats';

const MAX_TEXTURE_PIXELS_ACROSS = 2048;
const ALPHA_CUTOFF = 0.5;

function geometryOf({ indices, positions, normals, uvs, colours }: Surface): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  geometry.setAttribute('position', new BufferAttribute(positions, 3));
  if (normals) geometry.setAttribute('normal', new BufferAttribute(normals, 3));
  if (uvs) geometry.setAttribute('uv', new BufferAttribute(uvs, 2));
  if (colours) geometry.setAttribute('color', new BufferAttribute(colours, 3));
  return geometry;
}

function materialOf({
  finish: { colour, glow = [0, 0, 0], alphaMode },
  normals,
  colours,
}: Surface): MeshLambertMaterial {
  return new MeshLambertMaterial({
    color: new Color().fromArray(colour),
    emissive: new Color().fromArray(glow),
    opacity: alphaMode === 'BLEND' ? colour[3] : 1,
    transparent: alphaMode === 'BLEND',
    alphaTest: alphaMode === 'MASK' ? ALPHA_CUTOFF : 0,
    vertexColors: colours !== undefined,
    flatShading: normals === undefined,
    side: DoubleSide,
  });
}

async function textureOf({ bytes, mimeType }: Picture): Promise<Texture<ImageBitmap>> {
  const whole = await createImageBitmap(new Blob([bytes.slice()], { type: mimeType }), { premultiplyAlpha: 'none' });
  const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((pixels) =>
    Math.min(pixels, MAX_TEXTURE_PIXELS_ACROSS),
  );
  const bitmap = await createImageBitmap(whole, {
    resizeWidth,
    resizeHeight,
    resizeQuality: 'high',
    premultiplyAlpha: 'none',
  });
  whole.close();
  const settings = {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    colorSpace: SRGBColorSpace,
    flipY: false,
    anisotropy: 4,
  };
  return Object.assign(new Texture(bitmap), settings, { needsUpdate: true });
}

export class DrawnModel {
  readonly parts: { geometry: BufferGeometry; material: MeshLambertMaterial; picture?: Picture }[];
  private readonly textures: Texture<ImageBitmap>[] = [];
  private isDisposed = false;

  /** Rejects if the model is damaged. */
  static async read(glb: string): Promise<DrawnModel> {
    return new DrawnModel((await readModel(fromBase64(glb))).surfaces);
  }

  private constructor(surfaces: Surface[]) {
    this.parts = surfaces.map((surface) => ({
      geometry: geometryOf(surface),
      material: materialOf(surface),
      picture: surface.uvs && surface.finish.picture,
    }));
  }

  /** One at a time, to bound the memory that decoding takes. Rejects if a picture is damaged. */
  async loadTextures(onChange: () => void): Promise<void> {
    for (const picture of new Set(this.parts.flatMap((part) => part.picture ?? []))) {
      const map = await textureOf(picture);
      if (this.isDisposed) return map.image.close();
      this.textures.push(map);
      for (const part of this.parts)
        if (part.picture === picture) Object.assign(part.material, { map, needsUpdate: true });
      onChange();
    }
  }

  dispose(): void {
    this.isDisposed = true;
    for (const { geometry, material } of this.parts) for (const resource of [geometry, material]) resource.dispose();
    for (const texture of this.textures) {
      texture.dispose();
      texture.image.close();
    }
  }
}
