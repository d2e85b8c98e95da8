// Brushes and earthworks. Each gives the terrain's new patches.

import { Vector3 } from 'three';
import { clamp, InputError, MAX_SCULPTED_M, MAX_TERRAIN_PATCHES, phrase, type Quantity, smoothstep } from '../../core';
import type { Train } from '../../dynamics';
import { Frame, posedFrameAt } from '../../geometry';
import {
  type Ground,
  groundOf,
  NODE_SPACING_M,
  PATCH_NODES,
  type Patch,
  patchKey,
  placeInPatch,
  type Terrain,
} from '../../site';
import { cornersOf, envelopeBounds, occupiedSpansOf, type Rails, stepsAlong } from '../../structure';

/** Changes to the heights of nodes. Patches that it does not touch stay shared with the terrain. */
class TerrainEdit {
  readonly ground: Ground;
  private readonly patches: Map<number, Patch>;
  private readonly copies = new Set<Patch>();

  constructor(terrain: Terrain) {
    this.ground = groundOf(terrain);
    this.patches = new Map(terrain.patches.map((patch) => [patchKey(patch.east, patch.south), patch]));
  }

  raise(column: number, row: number, riseM: number): void {
    const riseCm = Math.round(100 * riseM);
    if (riseCm === 0) return;
    const { east, south, node } = placeInPatch(column, row);
    const { risesCm } = this.copyOf(east, south);
    risesCm[node] = clamp(risesCm[node] + riseCm, -100 * MAX_SCULPTED_M, 100 * MAX_SCULPTED_M);
  }

  finish(): Patch[] {
    return [...this.patches.values()].filter((patch) => !this.copies.has(patch) || patch.risesCm.some(Boolean));
  }

  private copyOf(east: number, south: number): Patch {
    const patch = this.patches.get(patchKey(east, south));
    if (patch && this.copies.has(patch)) return patch;
    if (!patch && this.patches.size >= MAX_TERRAIN_PATCHES) {
      const areaKm2 = (MAX_TERRAIN_PATCHES * (PATCH_NODES * NODE_SPACING_M) ** 2) / 1e6;
      const area: Quantity = { value: areaKm2, unit: 'km²', decimals: 1 };
      throw new InputError(phrase`At most ${area} of ground can be reshaped. Use a heightmap for more.`);
    }
    const copy = { east, south, risesCm: patch ? [...patch.risesCm] : new Array<number>(PATCH_NODES ** 2).fill(0) };
    this.patches.set(patchKey(east, south), copy);
    this.copies.add(copy);
    return copy;
  }
}

function forNodesWithin(
  { x, z }: Vector3,
  radiusM: number,
  visit: (column: number, row: number, distanceM: number) => void,
): void {
  for (let row = Math.ceil((z - radiusM) / NODE_SPACING_M); row * NODE_SPACING_M < z + radiusM; row++) {
    for (let column = Math.ceil((x - radiusM) / NODE_SPACING_M); column * NODE_SPACING_M < x + radiusM; column++) {
      const distanceM = Math.hypot(column * NODE_SPACING_M - x, row * NODE_SPACING_M - z);
      if (distanceM < radiusM) visit(column, row, distanceM);
    }
  }
}

export interface Dab {
  centre: Vector3;
  radiusM: number;
  /** The most that any place moves, which is at the centre. Negative lowers the ground. */
  riseM: number;
  /** If given, the ground moves towards this height, from above or below, and stops there. */
  levelM?: number;
}

/** Flattening has its full effect over this share of the radius, so that it leaves a terrace and not a point. */
const TERRACE_SHARE = 0.5;

export function dab(terrain: Terrain, { centre, radiusM, riseM, levelM }: Dab): Patch[] {
  const edit = new TerrainEdit(terrain);
  forNodesWithin(centre, radiusM, (column, row, distanceM) => {
    const inwards = 1 - distanceM / radiusM;
    if (levelM === undefined) return edit.raise(column, row, riseM * smoothstep(inwards));
    const mostM = Math.abs(riseM) * smoothstep(inwards / (1 - TERRACE_SHARE));
    edit.raise(column, row, clamp(levelM - edit.ground.nodeHeightM(column, row), -mostM, mostM));
  });
  return edit.finish();
}

/** A cutting has a level floor below the track, and banks that steepen away from it. */
const CUTTING = { clearanceM: 0.6, floorRadiusM: 9, bankRadiusM: 60, slope: 0.25, steepeningPerM: 0.012, stepM: 2 };
/** Deeper than any style of track. */
const STRUCTURE_DEPTH_M = 0.9;

/** Cuts the ground away wherever it comes too near the track or its riders, however they move. It never adds any. */
export function digOut(terrain: Terrain, rails: Rails, train: Train): Patch[] {
  const edit = new TerrainEdit(terrain);
  const outline = envelopeBounds(train).expandByPoint(new Vector3(0, train.heartlineM < 0 ? 0 : -STRUCTURE_DEPTH_M, 0));
  const corners = cornersOf([outline]);
  const nodes = new Map<string, { column: number; row: number; heightM: number; ceilingM: number }>();
  const frames = occupiedSpansOf(rails).flatMap((span) =>
    stepsAlong(span, CUTTING.stepM).map((distanceM) => posedFrameAt(rails.bones, span, distanceM, new Frame())),
  );
  for (const frame of frames) {
    const { position } = frame;
    const floorM = position.y + Math.min(...corners.map((corner) => frame.axis(corner).y)) - CUTTING.clearanceM;
    let isBuried = false;
    forNodesWithin(position, CUTTING.floorRadiusM, (column, row) => {
      isBuried ||= edit.ground.nodeHeightM(column, row) > floorM + 0.01;
    });
    if (!isBuried) continue;
    forNodesWithin(position, CUTTING.bankRadiusM, (column, row, fromTrackM) => {
      const bankM = Math.max(0, fromTrackM - CUTTING.floorRadiusM);
      const key = `${column} ${row}`;
      const node = nodes.get(key) ?? { column, row, heightM: edit.ground.nodeHeightM(column, row), ceilingM: 1e9 };
      node.ceilingM = Math.min(node.ceilingM, floorM + bankM * (CUTTING.slope + CUTTING.steepeningPerM * bankM));
      nodes.set(key, node);
    });
  }
  for (const { column, row, heightM, ceilingM } of nodes.values()) {
    if (ceilingM < heightM) edit.raise(column, row, ceilingM - heightM);
  }
  return edit.finish();
}
