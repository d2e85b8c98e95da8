// The height of the land at any place: hills and a heightmap, with lakes dug into them, plus what the brushes have
// added.
import type { Vector3 } from 'three';
import { lerp, smoothstep } from '../core';
import { Basin } from './Basin';
import { reliefOf } from './heightmap';
import { fractalNoise } from './noise';
import { NODE_SPACING_M, PATCH_NODES, type Terrain } from './site';

/** Hills die away towards the origin, where a new coaster's station stands. */
const CLEARING_M = { level: 30, edge: 130 };
const HILL_OCTAVES = 3;
/** More than the patches along a side of the largest site, so that no two share a key. */
const KEY_STRIDE = 65_536;
const NODE_KEY_STRIDE = KEY_STRIDE * PATCH_NODES;
const MAX_KNOWN_NODES = 50_000;

export const patchKey = (east: number, south: number): number => east * KEY_STRIDE + south;

/** The patch that a node of the lattice is in, and its index there. */
export function placeInPatch(column: number, row: number): { east: number; south: number; node: number } {
  const [east, south] = [Math.floor(column / PATCH_NODES), Math.floor(row / PATCH_NODES)];
  return { east, south, node: (row - south * PATCH_NODES) * PATCH_NODES + column - east * PATCH_NODES };
}

function hillsOf({ seed, hillHeightM, hillWidthM }: Terrain): (xM: number, zM: number) => number {
  // A hill and its valley span two cells of the noise.
  const cellM = hillWidthM / 2;
  return (xM, zM) => {
    const share = smoothstep((Math.hypot(xM, zM) - CLEARING_M.level) / (CLEARING_M.edge - CLEARING_M.level));
    return share * hillHeightM * fractalNoise(xM / cellM, zM / cellM, seed, HILL_OCTAVES);
  };
}

export class Ground {
  /** Whether it is level at height 0 everywhere. */
  readonly isFlat: boolean;
  readonly basins: Basin[];
  private readonly layers: ((xM: number, zM: number) => number)[] = [];
  /** Caches node heights, since the clearance checks read each node under the track dozens of times. */
  private readonly knownHeightsM = new Map<number, number>();
  /** Caches the last cell, since most queries follow the track in short steps. */
  private readonly cell = { column: Number.NaN, row: Number.NaN, cornersM: new Float64Array(4) };
  private readonly risesCm = new Map<number, number[]>();

  private knownKey?: string;

  /** With no terrain, the ground is flat. */
  constructor(private readonly terrain?: Terrain) {
    if (terrain?.landform === 'hills') this.layers.push(hillsOf(terrain));
    if (terrain?.heightmap) this.layers.push(reliefOf(terrain.heightmap));
    for (const { east, south, risesCm } of terrain?.patches ?? []) this.risesCm.set(patchKey(east, south), risesCm);
    this.basins = (terrain?.lakes ?? []).map((lake) => new Basin(lake));
    this.isFlat = this.layers.length === 0 && this.risesCm.size === 0 && this.basins.length === 0;
  }

  /** Equal for grounds that are made from copies of one terrain. */
  get key(): string {
    this.knownKey ??= this.isFlat ? '' : JSON.stringify(this.terrain);
    return this.knownKey;
  }

  /** Nodes count east and south from the origin. */
  nodeHeightM(column: number, row: number): number {
    const key = column * NODE_KEY_STRIDE + row;
    const knownM = this.knownHeightsM.get(key);
    if (knownM !== undefined) return knownM;
    if (this.knownHeightsM.size >= MAX_KNOWN_NODES) this.knownHeightsM.clear();
    const heightM = this.sumOfLayersM(column, row);
    this.knownHeightsM.set(key, heightM);
    return heightM;
  }

  private sumOfLayersM(column: number, row: number): number {
    const { east, south, node } = placeInPatch(column, row);
    const [xM, zM] = [column * NODE_SPACING_M, row * NODE_SPACING_M];
    let heightM = 0;
    for (const layer of this.layers) heightM += layer(xM, zM);
    if (this.basins.length > 0) heightM = this.withLakes(xM, zM, heightM);
    return heightM + (this.risesCm.get(patchKey(east, south))?.[node] ?? 0) / 100;
  }

  /** The lake that covers a place. Where two do, it is the one that the place is farther into. */
  basinAt(xM: number, zM: number): Basin | undefined {
    let [found, farthestM]: [Basin | undefined, number] = [undefined, 0];
    for (const basin of this.basins) {
      const insideM = basin.insideM(xM, zM);
      if (insideM > farthestM) [found, farthestM] = [basin, insideM];
    }
    return found;
  }

  /** Bilinear between the four nodes around the place. */
  heightAt(xM: number, zM: number): number {
    if (this.isFlat) return 0;
    const x = xM / NODE_SPACING_M;
    const z = zM / NODE_SPACING_M;
    const column = Math.floor(x);
    const row = Math.floor(z);
    const cornersM = this.cornersOfCell(column, row);
    return lerp(lerp(cornersM[0], cornersM[1], x - column), lerp(cornersM[2], cornersM[3], x - column), z - row);
  }

  /** North-west, north-east, south-west and south-east. */
  private cornersOfCell(column: number, row: number): Float64Array {
    const { cell } = this;
    if (cell.column === column && cell.row === row) return cell.cornersM;
    cell.column = column;
    cell.row = row;
    for (let corner = 0; corner < 4; corner++) {
      cell.cornersM[corner] = this.nodeHeightM(column + (corner % 2), row + Math.floor(corner / 2));
    }
    return cell.cornersM;
  }

  /** Of the land, or of the still water over it. */
  topAt(xM: number, zM: number): number {
    return Math.max(this.heightAt(xM, zM), this.basinAt(xM, zM)?.lake.levelM ?? -Infinity);
  }

  /** How far a point is above the ground; negative below it. */
  clearanceOf({ x, y, z }: Vector3): number {
    return y - this.heightAt(x, z);
  }

  /** No lake's bank fills another lake. */
  private withLakes(xM: number, zM: number, landM: number): number {
    const own = this.basinAt(xM, zM);
    return (own ? [own] : this.basins).reduce((heightM, basin) => basin.groundAt(xM, zM, heightM), landM);
  }
}

export const FLAT_GROUND = new Ground();

const grounds = new WeakMap<Terrain, Ground>();

/** The same object for as long as the terrain is unchanged. */
export function groundOf(terrain: Terrain | undefined): Ground {
  if (!terrain) return FLAT_GROUND;
  const ground = grounds.get(terrain) ?? new Ground(terrain);
  grounds.set(terrain, ground);
  return ground;
}
