// The fields of glTF 2.0 that scenery needs. All others are passed over.
import { z } from 'zod';

const index = z.int().min(0);
const numbers = (length: number): z.ZodType<number[]> => z.array(z.number()).length(length);
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);

const located = { bufferView: index, byteOffset: index.default(0) };

const accessor = z.object({
  ...located,
  bufferView: index.optional(),
  componentType: z.int(),
  normalized: z.boolean().default(false),
  count: index,
  type: z.string(),
  sparse: z
    .object({ count: index, indices: z.object({ ...located, componentType: z.int() }), values: z.object(located) })
    .optional(),
});

const textureUse = z.object({
  index,
  texCoord: index.default(0),
  extensions: z
    .object({
      KHR_texture_transform: z
        .object({
          offset: numbers(2).default([0, 0]),
          scale: numbers(2).default([1, 1]),
          rotation: z.number().default(0),
        })
        .optional(),
    })
    .optional(),
});

const material = z.object({
  name: z.string().default(''),
  pbrMetallicRoughness: z
    .object({
      baseColorFactor: numbers(4).optional(),
      baseColorTexture: textureUse.optional(),
      metallicFactor: z.number().optional(),
      roughnessFactor: z.number().optional(),
    })
    .default({}),
  emissiveFactor: numbers(3).optional(),
  emissiveTexture: z.unknown().optional(),
  normalTexture: z.unknown().optional(),
  alphaMode: z.literal(['OPAQUE', 'MASK', 'BLEND']).optional(),
  extensions: z
    .object({
      KHR_materials_pbrSpecularGlossiness: z
        .object({ diffuseFactor: numbers(4).optional(), diffuseTexture: textureUse.optional() })
        .optional(),
    })
    .optional(),
});

const primitive = z.object({
  attributes: z.record(z.string(), index),
  indices: index.optional(),
  material: index.optional(),
  mode: index.default(4),
});

const node = z.object({
  mesh: index.optional(),
  children: listOf(index),
  matrix: numbers(16).optional(),
  translation: numbers(3).default([0, 0, 0]),
  rotation: numbers(4).default([0, 0, 0, 1]),
  scale: numbers(3).default([1, 1, 1]),
});

export const gltfSchema = z.object({
  asset: z.object({ version: z.string().startsWith('2.', 'must be 2.0') }),
  extensionsUsed: listOf(z.string()),
  extensionsRequired: listOf(z.string()),
  scene: index.default(0),
  scenes: listOf(z.object({ nodes: listOf(index) })),
  nodes: listOf(node),
  meshes: listOf(z.object({ primitives: listOf(primitive) })),
  materials: listOf(material),
  textures: listOf(z.object({ source: index.optional() })),
  images: listOf(z.object({ uri: z.string().optional(), bufferView: index.optional() })),
  accessors: listOf(accessor),
  bufferViews: listOf(
    z.object({ buffer: index, byteOffset: index.default(0), byteLength: index, byteStride: index.optional() }),
  ),
  buffers: listOf(z.object({ uri: z.string().optional() })),
  animations: listOf(z.unknown()),
  skins: listOf(z.unknown()),
});

export type Gltf = z.infer<typeof gltfSchema>;
export type Primitive = z.infer<typeof primitive>;
export type TextureUse = z.infer<typeof textureUse>;
