// The ground as it is drawn: a grid that is fine under the coaster and ever coarser out to the horizon.
import { Box2, type Box3, BufferAttribute, BufferGeometry, Color, Vector2 } from 'three';
import { clamp, intervalOf, lerp, smoothstep } from '../../../../shared/core';
import type { Basin, KeepOut } from '../../../../shared/site';
import { fractalNoise, groundOf, NODE_SPACING_M, PATCH_NODES, type Terrain } from '../../../../shared/site';

const HORIZON_M = 4600;
const PATCH_M = NODE_SPACING_M * PATCH_NODES;
/** The fine grid has this many cells along a side at most, when they are the lattice's own size. */
const MAX_CELLS = 260;
const FLAT_SPACING_M = 32;
const LAKESIDE_M = 30;
/** Paths are painted on a map of the site, which would be too coarse if it followed them any farther from the track. */
const PAVED_TO_M = 400;
const BEACH_M = 6;
/** Scenery only: a ring of hills that begins this far from the site and closes the view. */
const FAR_HILLS = { fromM: 700, byM: 3800, heightM: 260, widthM: 1500 };

const COLOURS = {
  grass: new Color('#628a40'),
  meadow: new Color('#8c9c48'),
  wood: new Color('#35542b'),
  distance: new Color('#587a40'),
  sand: new Color('#b3a274'),
  earth: new Color('#8a7658'),
};

/** From 0 in the open to 1 in the thick of a wood. */
export function woodlandAt(xM: number, zM: number, treesPercent: number): number {
  return smoothstep(2.6 * fractalNoise(xM / 190, zM / 190, 11, 2) + 0.022 * treesPercent - 0.7);
}

/** The coaster and all shaped or marked ground, out to whole patches so that most edits leave it the same. */
export function siteOf(track: Box3, terrain: Terrain, keepOuts: readonly KeepOut[] = []): Box2 {
  const { patches, heightmap } = terrain;
  const site = new Box2(new Vector2(track.min.x, track.min.z), new Vector2(track.max.x, track.max.z)).expandByScalar(
    30,
  );
  const nearRide = site.clone().expandByScalar(PAVED_TO_M);
  for (const corner of keepOuts.flatMap(({ cornersM }) => cornersM))
    site.expandByPoint(nearRide.clampPoint(new Vector2(...corner), new Vector2()));
  for (const { east, south } of patches) {
    site.expandByPoint(new Vector2(east, south).multiplyScalar(PATCH_M));
    site.expandByPoint(new Vector2(east + 1, south + 1).multiplyScalar(PATCH_M).subScalar(1));
  }
  for (const basin of groundOf(terrain).basins) site.union(new Box2().setFromPoints(basin.shore(16, LAKESIDE_M)));
  if (heightmap) {
    const { xM, zM, widthM, columns, rows } = heightmap;
    // Of a large map, only the part near the coaster is drawn finely.
    const map = new Box2().setFromCenterAndSize(new Vector2(xM, zM), new Vector2(widthM, (widthM * rows) / columns));
    site.union(map.intersect(site.clone().expandByScalar(200)));
  }
  site.min.divideScalar(PATCH_M).floor().multiplyScalar(PATCH_M);
  site.max.divideScalar(PATCH_M).ceil().multiplyScalar(PATCH_M);
  return site;
}

function farHillsAt(xM: number, zM: number, fromSiteM: number): number {
  const { fromM, byM, heightM, widthM } = FAR_HILLS;
  if (fromSiteM <= fromM) return 0;
  const share = smoothstep((fromSiteM - fromM) / (byM - fromM));
  return share * heightM * (0.45 + fractalNoise(xM / widthM, zM / widthM, 3, 2));
}

function gridLines(fromM: number, toM: number, spacingM: number, finestM: number): number[] {
  const growth = 1 + finestM ** 1.5 / 44;
  const maxStepM = Math.max(spacingM, 10 * finestM ** 2);
  const lines = Array.from({ length: Math.ceil((toM - fromM) / spacingM) + 1 }, (_, line) => fromM + line * spacingM);
  for (let stepM = spacingM * growth; fromM - lines[0] < HORIZON_M; stepM = Math.min(stepM * growth, maxStepM)) {
    lines.unshift(lines[0] - stepM);
    lines.push(lines[lines.length - 1] + stepM);
  }
  return lines;
}

export class Landform {
  private readonly basins: Basin[];
  private readonly xsM: number[];
  private readonly zsM: number[];
  private readonly heightsM: Float32Array;

  constructor(
    terrain: Terrain,
    readonly site: Box2,
    finestM: number,
  ) {
    const ground = groundOf(terrain);
    this.basins = ground.basins;
    const { x: widthM, y: depthM } = site.getSize(new Vector2());
    const fitsM = (Math.max(widthM, depthM) / MAX_CELLS) * (finestM / NODE_SPACING_M) ** 1.5;
    const spacingM = Math.max(
      ground.isFlat ? FLAT_SPACING_M : finestM,
      NODE_SPACING_M * Math.ceil(fitsM / NODE_SPACING_M),
    );
    this.xsM = gridLines(site.min.x, site.max.x, spacingM, finestM);
    this.zsM = gridLines(site.min.y, site.max.y, spacingM, finestM);
    this.heightsM = new Float32Array(this.xsM.length * this.zsM.length);
    const place = new Vector2();
    this.forEachNode((xM, zM, node) => {
      const ownM = ground.nodeHeightM(Math.round(xM / NODE_SPACING_M), Math.round(zM / NODE_SPACING_M));
      this.heightsM[node] = ownM + farHillsAt(xM, zM, site.distanceToPoint(place.set(xM, zM)));
    });
  }

  /** Of the drawn surface, which scenery stands on. */
  heightAt(xM: number, zM: number): number {
    const { xsM, zsM, heightsM } = this;
    const [column, row] = [intervalOf(xsM, xM), intervalOf(zsM, zM)];
    const across = clamp((xM - xsM[column]) / (xsM[column + 1] - xsM[column]), 0, 1);
    const down = clamp((zM - zsM[row]) / (zsM[row + 1] - zsM[row]), 0, 1);
    const [north, south] = [row * xsM.length + column, (row + 1) * xsM.length + column];
    return lerp(
      lerp(heightsM[north], heightsM[north + 1], across),
      lerp(heightsM[south], heightsM[south + 1], across),
      down,
    );
  }

  toGeometry(treesPercent: number): BufferGeometry {
    const columns = this.xsM.length;
    const positions = new Float32Array(3 * this.heightsM.length);
    const indices: number[] = [];
    this.forEachNode((xM, zM, node) => {
      positions.set([xM, this.heightsM[node], zM], 3 * node);
      if (node % columns === 0 || node < columns) return;
      indices.push(node - columns - 1, node - 1, node, node - columns - 1, node, node - columns);
    });
    const geometry = new BufferGeometry().setIndex(indices).setAttribute('position', new BufferAttribute(positions, 3));
    geometry.computeVertexNormals();

    const colours = new Float32Array(positions.length);
    const [colour, place] = [new Color(), new Vector2()];
    this.forEachNode((xM, zM, node) => {
      const awayM = this.site.distanceToPoint(place.set(xM, zM));
      const wildness = smoothstep(awayM / 150);
      const steepness = smoothstep((0.88 - geometry.attributes.normal.getY(node)) / 0.16);
      colour.lerpColors(COLOURS.grass, COLOURS.meadow, smoothstep(0.35 + 1.3 * fractalNoise(xM / 130, zM / 130, 5, 2)));
      colour
        .lerp(COLOURS.wood, (0.2 + 0.5 * wildness) * woodlandAt(xM, zM, treesPercent))
        .lerp(COLOURS.earth, steepness);
      const inLakeM = Math.max(...this.basins.map((basin) => basin.insideM(xM, zM)));
      colour.lerp(COLOURS.sand, smoothstep(1 + inLakeM / BEACH_M));
      // Far cells are too long to carry the pattern, which would show as streaks.
      colour.lerp(COLOURS.distance, smoothstep((awayM - 300) / 400));
      colour.toArray(colours, 3 * node);
    });
    return geometry.setAttribute('color', new BufferAttribute(colours, 3));
  }

  private forEachNode(visit: (xM: number, zM: number, node: number) => void): void {
    let node = 0;
    for (const zM of this.zsM) for (const xM of this.xsM) visit(xM, zM, node++);
  }
}
