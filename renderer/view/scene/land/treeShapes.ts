// Trees one unit tall, made of cards that carry painted leaves.
import {
  BufferAttribute,
  type BufferGeometry,
  CanvasTexture,
  CylinderGeometry,
  DoubleSide,
  LinearMipmapNearestFilter,
  MeshLambertMaterial,
  PlaneGeometry,
  SRGBColorSpace,
  Vector3,
  type WebGLProgramParametersWithUniforms,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { seededRandom } from '../../../../shared/core';
import { mipmapsOf } from '../graphics/mipmaps';
import type { Quality } from '../graphics/quality';
import { patchShader } from '../mesh/patchShader';
import { lightAtVertices } from '../mesh/vertexLighting';

export const TREE_KINDS = ['broadleaf', 'conifer'] as const;
export type TreeKind = (typeof TREE_KINDS)[number];

/** The atlas is a row of squares. */
const TILES = ['clump', 'conifer', 'broadleaf', 'bark'] as const;
type Tile = (typeof TILES)[number];
const TILE_PX = 256;

type Brush = CanvasRenderingContext2D;
type Random = () => number;

const leafColour = (light: number, random: Random): string =>
  `hsl(${88 + 16 * random() - 14 * light} ${36 + 10 * random()}% ${18 + 22 * light + 7 * random()}%)`;

/** Leaves scattered in a circle, dark ones first and lighter towards the top. */
function paintClump(brush: Brush, random: Random, [x, y, radius]: number[], leaves: number, leafSize: number): void {
  for (let leaf = 0; leaf < leaves; leaf++) {
    const [angleRad, reach] = [2 * Math.PI * random(), random() ** 0.6];
    const ragged = radius * reach * (0.86 + 0.14 * Math.sin(5 * angleRad + 9 * x));
    brush.fillStyle = leafColour(0.6 * (leaf / leaves) + 0.2 - 0.2 * reach * Math.sin(angleRad), random);
    brush.beginPath();
    brush.ellipse(
      x + ragged * Math.cos(angleRad),
      y + ragged * Math.sin(angleRad),
      leafSize,
      0.55 * leafSize,
      7 * random(),
      0,
      7,
    );
    brush.fill();
  }
}

const PAINTERS: Record<Tile, (brush: Brush, random: Random) => void> = {
  clump: (brush, random) => paintClump(brush, random, [0.5, 0.5, 0.45], 1100, 0.03),
  broadleaf(brush, random) {
    brush.fillStyle = '#4a3b2c';
    brush.fillRect(0.475, 0.5, 0.05, 0.5);
    for (let clump = 0; clump < 16; clump++) {
      const [angleRad, reach] = [2.4 * clump, Math.sqrt(1 - clump / 16)];
      const centre = [0.5 + 0.3 * reach * Math.cos(angleRad), 0.43 + 0.25 * reach * Math.sin(angleRad)];
      paintClump(brush, random, [...centre, 0.16], 190, 0.02);
    }
  },
  conifer(brush, random) {
    brush.fillStyle = '#43362a';
    brush.fillRect(0.475, 0.3, 0.05, 0.7);
    brush.lineWidth = 0.016;
    for (let spray = 0; spray < 2600; spray++) {
      const down = Math.sqrt(random());
      // Each tier of boughs is widest at its foot.
      const out = (2 * random() - 1) * 0.44 * down * (0.62 + 0.38 * ((9 * down) % 1));
      const [x, y] = [0.5 + out, 0.03 + 0.84 * down];
      brush.strokeStyle = `hsl(${118 + 20 * random()} 30% ${13 + 12 * (spray / 2600) + 9 * ((9 * down) % 1)}%)`;
      brush.beginPath();
      brush.moveTo(x, y);
      brush.lineTo(x + 0.1 * out + 0.02 * (random() - 0.5), y + 0.025);
      brush.stroke();
    }
  },
  bark(brush) {
    brush.fillStyle = '#5a4836';
    brush.fillRect(0.1, 0, 0.8, 1);
  },
};

export function foliageAtlas(isFine: boolean): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: TILES.length * TILE_PX, height: TILE_PX });
  const brush = canvas.getContext('2d', { willReadFrequently: true }) as Brush;
  // Nearly clear green, or the smaller copies of the atlas would mix black into the edges of the leaves.
  brush.fillStyle = '#40662e14';
  brush.fillRect(0, 0, canvas.width, canvas.height);
  for (const [index, tile] of TILES.entries()) {
    brush.setTransform(TILE_PX, 0, 0, TILE_PX, index * TILE_PX, 0);
    PAINTERS[tile](brush, seededRandom(1009 * (index + 7)));
  }
  const mipmaps = mipmapsOf(brush.getImageData(0, 0, canvas.width, canvas.height)).map(
    ({ data, width, height }) => new ImageData(data, width, height),
  );
  const atlas = Object.assign(new CanvasTexture(canvas), {
    colorSpace: SRGBColorSpace,
    mipmaps,
    generateMipmaps: false,
  });
  return isFine ? atlas : Object.assign(atlas, { minFilter: LinearMipmapNearestFilter });
}

export function foliageMaterial(atlas: CanvasTexture, { hasMultisampling, isGlossy }: Quality): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ map: atlas, vertexColors: true, side: DoubleSide, alphaTest: 0.42 });
  material.alphaToCoverage = hasMultisampling;
  material.onBeforeCompile = isGlossy ? lightBothSidesAlike : lightAtVertices;
  return material;
}

/** A card is lit as the crown that it is part of, from whichever side it is seen. */
function lightBothSidesAlike(shader: WebGLProgramParametersWithUniforms): void {
  shader.fragmentShader = patchShader(shader.fragmentShader, { normal_fragment_begin: '$&\nnormal *= faceDirection;' });
}

/** Puts a tile on a shape, and lights the shape as part of a crown that is darker low down. */
function withTile(shape: BufferGeometry, tile: Tile): BufferGeometry {
  const { position, normal, uv } = shape.attributes;
  const shades = new Float32Array(3 * position.count);
  const outwards = new Vector3();
  for (let vertex = 0; vertex < position.count; vertex++) {
    uv.setX(vertex, (TILES.indexOf(tile) + (tile === 'bark' ? 0.5 : uv.getX(vertex))) / TILES.length);
    outwards.fromBufferAttribute(position, vertex);
    shades.fill(0.45 + 0.85 * outwards.y, 3 * vertex, 3 * vertex + 3);
    if (tile !== 'bark')
      normal.setXYZ(
        vertex,
        ...outwards
          .setY(0.6 * outwards.y)
          .normalize()
          .toArray(),
      );
  }
  return shape.setAttribute('color', new BufferAttribute(shades, 3));
}

function crossedCards(tile: Tile, width: number, cards: number): BufferGeometry[] {
  return Array.from({ length: cards }, (_, card) =>
    withTile(new PlaneGeometry(width, 1).translate(0, 0.5, 0).rotateY((Math.PI * card) / cards), tile),
  );
}

/** Seen from above, crossed cards are only lines. This closes them. */
const lid = (width: number, height: number): BufferGeometry =>
  withTile(new PlaneGeometry(width, width).rotateX(-Math.PI / 2).translate(0, height, 0), 'clump');

function leafyTree(): BufferGeometry[] {
  const random = seededRandom(4441);
  const clumps = 26;
  const crown = Array.from({ length: clumps }, (_, clump) => {
    // A golden-angle spiral covers a sphere evenly.
    const outwards = new Vector3().setFromSphericalCoords(
      1,
      Math.acos(1 - (1.8 * (clump + 0.5)) / clumps),
      2.4 * clump,
    );
    const size = 0.36 + 0.14 * random();
    const card = new PlaneGeometry(size, size).rotateZ(random() - 0.5);
    card.lookAt(outwards.clone().add(new Vector3(random(), random(), random()).subScalar(0.5).multiplyScalar(1.6)));
    outwards.multiplyScalar(0.16 + 0.14 * random());
    return withTile(card.translate(outwards.x, 0.58 + outwards.y, outwards.z), 'clump');
  });
  return [...crown, withTile(new CylinderGeometry(0.014, 0.028, 0.6, 5, 1, true).translate(0, 0.3, 0), 'bark')];
}

export function treeGeometry(kind: TreeKind, isFine: boolean): BufferGeometry {
  if (kind === 'conifer') return mergeGeometries(crossedCards('conifer', 0.52, isFine ? 4 : 2));
  return mergeGeometries(isFine ? leafyTree() : [...crossedCards('broadleaf', 0.95, 2), lid(0.7, 0.58)]);
}
