// A model's materials, as far as scenery shows them: a colour, and the picture that goes with it.

import { ImageUtils } from '@gltf-transform/core';
import { clamp, MAX_PICTURE_PIXELS, quoted } from '../../core';
import { entryOf, type GltfFile } from './GltfFile';
import type { TextureUse } from './gltfSchema';
import type { Finish, Picture } from './surface';

const NO_IMAGE = { uri: undefined, bufferView: undefined };
const PLAIN: Finish = { name: 'Plain', colour: [0.6, 0.6, 0.6, 1], metalness: 0, roughness: 0.9 };

export interface TexturedFinish {
  finish: Finish;
  /** How the picture is laid on, if there is one. */
  use?: TextureUse;
}

const share = (value: number): number => clamp(value, 0, 1);

/** From its first bytes, so that a picture that is too large is never decoded. Null unless it is a sound PNG or JPEG. */
function pictureHeaderOf(bytes: Uint8Array): { mimeType: string; pixels: number } | null {
  try {
    const mimeType = ImageUtils.getMimeType(bytes);
    const size = mimeType && ImageUtils.getSize(bytes, mimeType);
    return size ? { mimeType, pixels: size[0] * size[1] } : null;
  } catch {
    return null;
  }
}

export class Finishes {
  private readonly finishes = new Map<number, TexturedFinish>();
  private readonly pictures = new Map<number | undefined, Picture | undefined>();

  constructor(
    private readonly file: GltfFile,
    private readonly omissions: Set<string>,
  ) {}

  of(material?: number): TexturedFinish {
    if (material === undefined) return { finish: PLAIN };
    const textured = this.finishes.get(material) ?? this.read(material);
    this.finishes.set(material, textured);
    return textured;
  }

  private read(index: number): TexturedFinish {
    const material = entryOf(this.file.gltf.materials, index, 'material');
    const {
      baseColorFactor,
      baseColorTexture,
      metallicFactor = 1,
      roughnessFactor = 1,
    } = material.pbrMetallicRoughness;
    const older = material.extensions?.KHR_materials_pbrSpecularGlossiness;
    const use = baseColorTexture ?? older?.diffuseTexture;
    if (material.normalTexture || material.emissiveTexture)
      this.omissions.add('Textures other than colour, such as normal maps.');
    const finish = {
      name: material.name,
      colour: (baseColorFactor ?? older?.diffuseFactor ?? [1, 1, 1, 1]).map(share),
      metalness: share(metallicFactor),
      roughness: share(roughnessFactor),
      glow: material.emissiveTexture ? undefined : material.emissiveFactor?.map(share),
      alphaMode: material.alphaMode,
      picture: use && this.pictureOf(entryOf(this.file.gltf.textures, use.index, 'texture').source),
    };
    return { finish, use: finish.picture && use };
  }

  private pictureOf(source?: number): Picture | undefined {
    if (this.pictures.has(source)) return this.pictures.get(source);
    const { uri, bufferView } = source === undefined ? NO_IMAGE : entryOf(this.file.gltf.images, source, 'image');
    const bytes = bufferView === undefined ? uri && this.file.bytesAt(uri) : this.file.bytesOfView(bufferView);
    const header = bytes && pictureHeaderOf(bytes);
    const isUsable = header && header.pixels <= MAX_PICTURE_PIXELS;
    if (uri && !bytes) this.omissions.add(`The texture ${quoted(uri)}, which is not in the model’s folder.`);
    else if (!isUsable)
      this.omissions.add(`Textures that are not PNG or JPEG of up to ${MAX_PICTURE_PIXELS / 1e6} million pixels.`);
    this.pictures.set(source, isUsable ? { bytes, mimeType: header.mimeType } : undefined);
    return this.pictures.get(source);
  }
}
