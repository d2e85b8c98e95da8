// Surfaces as binary glTF. Three's own exporter needs a browser, and this also runs on the command line.
import {
  type Accessor,
  Document,
  type GLTF,
  Logger,
  type Material,
  type Mesh,
  type Node,
  type Texture,
  type TypedArray,
  VertexLayout,
  type vec3,
  type vec4,
  WebIO,
} from '@gltf-transform/core';
import type { Finish, Picture, Surface } from './surface';

/** The next 16-bit index means "restart". */
const MAX_SHORT_INDEX = 65_534;

export class GlbWriter {
  readonly document = new Document().setLogger(new Logger(Logger.Verbosity.SILENT));
  private readonly buffer = this.document.createBuffer();
  private readonly materials = new Map<Finish, Material>();
  private readonly textures = new Map<Picture, Texture>();

  accessor(type: GLTF.AccessorType, values: ArrayLike<number>): Accessor {
    return this.document
      .createAccessor('', this.buffer)
      .setType(type)
      .setArray(values as TypedArray);
  }

  mesh(name: string, surfaces: readonly Surface[]): Mesh {
    const mesh = this.document.createMesh(name);
    for (const { finish, indices, positions, normals, uvs, colours } of surfaces) {
      const isShort = positions.length / 3 <= MAX_SHORT_INDEX;
      const primitive = this.document
        .createPrimitive()
        .setMaterial(this.materialFor(finish))
        .setIndices(this.accessor('SCALAR', isShort ? Uint16Array.from(indices) : indices))
        .setAttribute('POSITION', this.accessor('VEC3', positions));
      if (normals) primitive.setAttribute('NORMAL', this.accessor('VEC3', normals));
      if (uvs) primitive.setAttribute('TEXCOORD_0', this.accessor('VEC2', uvs));
      if (colours) primitive.setAttribute('COLOR_0', this.accessor('VEC3', colours));
      mesh.addPrimitive(primitive);
    }
    return mesh;
  }

  write(sceneName: string, roots: readonly Node[]): Promise<Uint8Array> {
    const { document } = this;
    const scene = document.createScene(sceneName);
    for (const node of roots) scene.addChild(node);
    document.getRoot().setDefaultScene(scene).getAsset().generator = 'Camelback';
    return new WebIO().setVertexLayout(VertexLayout.SEPARATE).writeBinary(document);
  }

  private materialFor(finish: Finish): Material {
    const { name, colour, metalness, roughness, glow = [0, 0, 0], alphaMode = 'OPAQUE', picture } = finish;
    const material =
      this.materials.get(finish) ??
      this.document
        .createMaterial(name)
        .setBaseColorFactor(colour as vec4)
        .setBaseColorTexture(picture ? this.textureFor(picture) : null)
        .setMetallicFactor(metalness)
        .setRoughnessFactor(roughness)
        .setEmissiveFactor(glow as vec3)
        .setAlphaMode(alphaMode)
        .setDoubleSided(true);
    this.materials.set(finish, material);
    return material;
  }

  private textureFor(picture: Picture): Texture {
    const texture =
      this.textures.get(picture) ?? this.document.createTexture().setImage(picture.bytes).setMimeType(picture.mimeType);
    this.textures.set(picture, texture);
    return texture;
  }
}
