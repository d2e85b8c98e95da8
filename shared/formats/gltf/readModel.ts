// A glTF model as it stands still: every mesh in its place, and all of one finish together.

import { BufferAttribute, Matrix3, Matrix4, Quaternion, Vector3 } from 'three';
import { InputError, kilometres, MAX_COORDINATE_M, MAX_MODEL_TRIANGLES, type Phrase, phrase } from '../../core';
import { type AccessorUse, decodeAccessors } from './accessors';
import { Finishes, type TexturedFinish } from './finishes';
import { damaged, entryOf, GltfFile, type Siblings } from './GltfFile';
import type { Gltf, Primitive, TextureUse } from './gltfSchema';
import { joinedByFinish } from './joinSurfaces';
import type { Surface } from './surface';

const MODE = { triangles: 4, strip: 5, fan: 6 };
const COMPRESSIONS = /draco|meshopt/;
const MAX_INSTANCES = 200_000;

/** One use of one primitive. */
interface Instance {
  primitive: Primitive;
  matrix: Matrix4;
}

export interface Model {
  surfaces: Surface[];
  omissions: Phrase[];
}

function rootsOf({ scenes, scene, nodes }: Gltf): number[] {
  if (scenes.length > 0) return entryOf(scenes, scene, 'scene').nodes;
  const children = new Set(nodes.flatMap((node) => node.children));
  return [...nodes.keys()].filter((node) => !children.has(node));
}

function instancesOf(gltf: Gltf): Instance[] {
  const instances: Instance[] = [];
  const seen = new Set<number>();
  const waiting = rootsOf(gltf).map((index) => ({ index, parent: new Matrix4() }));
  for (const { index, parent } of waiting) {
    if (seen.has(index)) throw damaged(`node ${index} has two parents`);
    seen.add(index);
    const node = entryOf(gltf.nodes, index, 'node');
    const matrix = new Matrix4();
    if (node.matrix) matrix.fromArray(node.matrix);
    else matrix.compose(new Vector3(...node.translation), new Quaternion(...node.rotation), new Vector3(...node.scale));
    matrix.premultiply(parent);
    for (const child of node.children) waiting.push({ index: child, parent: matrix });
    if (node.mesh === undefined) continue;
    for (const primitive of entryOf(gltf.meshes, node.mesh, 'mesh').primitives) instances.push({ primitive, matrix });
    if (instances.length > MAX_INSTANCES)
      throw new InputError(`the model has more than the limit of ${MAX_INSTANCES} parts`);
  }
  return instances;
}

const hasTriangles = ({ primitive }: Instance): boolean =>
  Object.values(MODE).includes(primitive.mode) && 'POSITION' in primitive.attributes;

function trianglesIn(cornerCount: number, mode: number): number {
  return mode === MODE.triangles ? Math.floor(cornerCount / 3) : Math.max(0, cornerCount - 2);
}

/** From the counts alone, before anything is allocated for them. */
function checkSize(file: GltfFile, instances: Instance[]): void {
  let [triangles, vertices] = [0, 0];
  for (const { primitive } of instances) {
    vertices += file.countOf(primitive.attributes.POSITION);
    triangles += trianglesIn(file.countOf(primitive.indices ?? primitive.attributes.POSITION), primitive.mode);
  }
  if (Math.max(triangles, vertices / 3) > MAX_MODEL_TRIANGLES) {
    throw new InputError(`the model has more than the limit of ${MAX_MODEL_TRIANGLES} triangles`);
  }
}

function indicesOf(
  { primitive: { mode }, matrix }: Instance,
  vertexCount: number,
  corners?: Float32Array,
): Uint32Array {
  if (corners?.some((vertex) => vertex < 0 || vertex >= vertexCount))
    throw damaged('a triangle has a corner that does not exist');
  const triangles = new Uint32Array(3 * trianglesIn(corners?.length ?? vertexCount, mode));
  const isMirrored = matrix.determinant() < 0;
  for (let at = 0; 3 * at < triangles.length; at++) {
    const first = mode === MODE.triangles ? 3 * at : at;
    const own = [mode === MODE.fan ? 0 : first, first + 1, first + 2];
    if (isMirrored !== (mode === MODE.strip && at % 2 === 1)) own.reverse();
    for (const [side, corner] of own.entries()) triangles[3 * at + side] = corners?.[corner] ?? corner;
  }
  return triangles;
}

function uvMatrixOf({ extensions }: TextureUse): Matrix3 {
  const { offset = [0, 0], scale = [1, 1], rotation = 0 } = extensions?.KHR_texture_transform ?? {};
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return new Matrix3(scale[0] * cos, scale[1] * sin, offset[0], -scale[0] * sin, scale[1] * cos, offset[1], 0, 0, 1);
}

/** The accessors that a surface is made from. */
type Arrays = { positions: AccessorUse } & Partial<Record<'corners' | 'normals' | 'uvs' | 'colours', AccessorUse>>;

function arraysOf(file: GltfFile, { attributes, indices }: Primitive, texture?: TextureUse): Arrays {
  const count = file.countOf(attributes.POSITION);
  const attribute = (name: string, width: number): AccessorUse | undefined =>
    name in attributes ? { index: attributes[name], width, count } : undefined;
  return {
    positions: { index: attributes.POSITION, width: 3, count },
    corners: indices === undefined ? undefined : { index: indices, width: 1, count: file.countOf(indices) },
    normals: attribute('NORMAL', 3),
    uvs: texture && attribute(`TEXCOORD_${texture.texCoord}`, 2),
    colours: attribute('COLOR_0', 3),
  };
}

function surfaceOf(
  instance: Instance,
  { finish, use }: TexturedFinish,
  arrays: Arrays,
  read: (use: AccessorUse) => Float32Array,
): Surface {
  const { matrix } = instance;
  const positions = read(arrays.positions);
  const [corners, normals, uvs, colours] = [arrays.corners, arrays.normals, arrays.uvs, arrays.colours].map(
    (array) => array && read(array),
  );
  new BufferAttribute(positions, 3).applyMatrix4(matrix);
  if (!positions.every((value) => Math.abs(value) <= MAX_COORDINATE_M)) {
    throw new InputError(phrase`the model must lie within ${kilometres(MAX_COORDINATE_M)} of its origin`);
  }
  if (normals) new BufferAttribute(normals, 3).applyNormalMatrix(new Matrix3().getNormalMatrix(matrix));
  if (use && uvs) new BufferAttribute(uvs, 2).applyMatrix3(uvMatrixOf(use));
  const sound = (values?: Float32Array): Float32Array | undefined =>
    values?.every(Number.isFinite) ? values : undefined;
  const indices = indicesOf(instance, arrays.positions.count, corners);
  return { finish, indices, positions, normals: sound(normals), uvs: sound(uvs), colours };
}

export async function surfacesIn(bytes: Uint8Array, siblings?: Siblings): Promise<Model> {
  const file = new GltfFile(bytes, siblings);
  const { gltf } = file;
  if (gltf.extensionsRequired.some((name) => COMPRESSIONS.test(name))) {
    throw new InputError('the model’s meshes are compressed (Draco or meshopt). Export it again without compression');
  }
  const all = instancesOf(gltf);
  const instances = all.filter(hasTriangles);
  checkSize(file, instances);

  const omissions = new Set<string>();
  if (instances.length < all.length) omissions.add('Lines and points.');
  if (gltf.animations.length + gltf.skins.length > 0) omissions.add('Animation. The model stands still.');
  if (gltf.extensionsUsed.includes('EXT_mesh_gpu_instancing')) omissions.add('Instances. Each mesh stands once.');
  const finishes = new Finishes(file, omissions);
  const textured = instances.map(({ primitive }) => finishes.of(primitive.material));
  const arrays = instances.map(({ primitive }, at) => arraysOf(file, primitive, textured[at].use));
  const read = await decodeAccessors(file, arrays.flatMap((each) => Object.values(each)).filter(Boolean));
  const surfaces = joinedByFinish(instances.map((instance, at) => surfaceOf(instance, textured[at], arrays[at], read)));
  if (surfaces.length === 0) throw new InputError('the model has no triangles');
  return { surfaces, omissions: [...omissions] };
}
