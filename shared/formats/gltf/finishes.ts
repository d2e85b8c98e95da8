// A model's materials, as far as scenery shows them: a colour, and the picture that goes with it.
import { clamp, MAX_PICTURE_PIXELS, quoted } from '../../core';
import { entryOf, type GltfFile } from './GltfFile';
import type { TextureUse } from './gltfSchema';
import { pictureHeaderOf } from './pictureHeader';
import type { Finish, Picture } from './surface';

const NO_IMAGE = { uri: undefined, bufferView: undefined };
const PLAIN: Finish = { name: 'Plain', colour: [0.6, 0.6, 0.6, 1], metalness: 0, roughness: 0.9 };

export interface Dressing {
  finish: Finish;
  /** How the picture is laid on, if there is one. */
  use?: TextureUse;
}

const share = (value: number): number => clamp(value, 0, 1);

export class Finishes {
  private readonly dressings = new Map<number, Dressing>();
  private readonly pictures = new Map<number | undefined, Picture | undefined>();

  constructor(
    private readonly file: GltfFile,
    private readonly omissions: Set<string>,
  ) {}

  of(material?: number): Dressing {
    if (material === undefined) return { finish: PLAIN };
    const dressing = this.dressings.get(material) ?? this.read(material);
    this.dressings.set(material, dressing);
    return dressing;
  }

  private read(index: number): Dressing {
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
