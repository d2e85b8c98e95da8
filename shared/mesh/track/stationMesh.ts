// A station: two platforms on posts, a pitched roof, gates, stairs and a queue.

import { evenSteps, hashOf } from '../../core';
import type { Train } from '../../dynamics';
import { MAX_ROD_RADIUS_M, type SweptEnvelope } from '../../geometry';
import type { Ground } from '../../site';
import {
  OVERHANG_M,
  PLATFORM_WIDTH_M,
  ROOF_RISE_M,
  SLAB_M,
  STATION_BAY_M,
  type StationCrossSection,
  stationCrossSection,
} from '../../structure';
import { BOTH_SIDES, type MeshBuilder, type MeshFrame, WORLD } from '../builder/MeshBuilder';
import { type Corner, polygon, round, slab } from '../builder/outlines';
import { pointAt, type TrackSpan } from '../builder/TrackSpan';
import { addGuest } from './guests';
import { addRailing } from './railing';

const LANDING_M = STATION_BAY_M / 3;
const STAIR = { widthM: 1.6, riseM: 0.19, goingM: 0.3, railingM: 1, maxDropM: 12 };
/** Posts and walls go this far into the ground, which may slope. */
const FOUNDATION_M = 1.5;
/** A platform lower than this stands on a wall, and a higher one on its posts alone. */
const WALLED_BELOW_M = 5;

export class StationBuilding {
  private readonly section: StationCrossSection;
  private readonly bays: MeshFrame[];

  constructor(
    private readonly trackSpan: TrackSpan,
    private readonly train: Train,
    private readonly ground: Ground,
    /** Of the whole ride, which may pass under the building. */
    private readonly riders: SweptEnvelope,
  ) {
    this.section = stationCrossSection(train);
    this.bays = trackSpan.bays(STATION_BAY_M);
  }

  /** Numbers that change if the building would. */
  shape(): number[] {
    const dropsM = this.bays.flatMap((bay) => BOTH_SIDES.map((side) => this.dropM(bay, side)));
    const clearances = BOTH_SIDES.flatMap((side) => [
      this.hasRoomForWall(side),
      this.hasRoomForStairs(side),
      ...this.bays.map((bay) => this.hasRoomForPost(bay, side)),
    ]);
    return [
      ...this.trackSpan.shape(),
      ...Object.values(this.section),
      this.train.carLengthM,
      ...dropsM,
      ...clearances.map(Number),
    ];
  }

  addShell(mesh: MeshBuilder): void {
    for (const side of BOTH_SIDES) {
      this.addPlatform(mesh, side);
      this.addRoofSlope(mesh, side);
      for (const bay of this.bays) this.addFrame(mesh, bay, side);
    }
    const { eavesM } = this.section;
    mesh.paint('trim').solid(this.bays, round(0, eavesM + ROOF_RISE_M + 0.14, 0.13, 4));
  }

  addFittings(mesh: MeshBuilder): void {
    const { floorM, outerM, eavesM } = this.section;
    const posts = this.trackSpan.bays(STATION_BAY_M / 3);
    for (const side of BOTH_SIDES) {
      // The first gap is left open for the stairs.
      addRailing(mesh.paint('white'), posts.slice(1), side * (outerM - 0.08), floorM);
      if (this.hasRoomForStairs(side)) this.addStairs(mesh, side);
      for (const bay of this.bays) {
        mesh
          .at(bay)
          .paint('lamp')
          .box([side * (outerM - 2), eavesM - 0.2, 0], [1.1, 0.08, 0.2]);
      }
    }
    this.addGatesAndQueue(mesh);
  }

  /** From the platform's outer edge down to the ground. */
  private dropM(bay: MeshFrame, side: number): number {
    return this.ground.clearanceOf(pointAt(bay, side * this.section.outerM, this.section.floorM));
  }

  /**
   * Whether a plumb line to the ground, from under the floor or from a height above it, keeps a metre from every rider.
   */
  private isClearBelow(place: MeshFrame, xM: number, zM = 0, topM = -SLAB_M): boolean {
    const from = pointAt(place, xM, this.section.floorM + topM - MAX_ROD_RADIUS_M, zM);
    const to = from.clone().setY(Math.min(from.y, this.ground.heightAt(from.x, from.z)));
    return this.riders.cutBy({ from, to, radiusM: MAX_ROD_RADIUS_M }) === null;
  }

  private hasRoomForPost(bay: MeshFrame, side: number): boolean {
    return this.isClearBelow(bay, side * this.section.outerM);
  }

  private hasRoomForWall(side: number): boolean {
    const { outerM } = this.section;
    const facesM = [outerM, outerM - PLATFORM_WIDTH_M / 2];
    return this.trackSpan.bays(2).every((place) => facesM.every((xM) => this.isClearBelow(place, side * xM)));
  }

  private hasRoomForStairs(side: number): boolean {
    const dropM = this.dropM(this.bays[0], side);
    if (dropM < STAIR.riseM || dropM > STAIR.maxDropM) return false;
    const flightM = evenSteps(LANDING_M + (dropM * STAIR.goingM) / STAIR.riseM, 10);
    const middleM = side * (this.section.outerM + STAIR.widthM / 2);
    return flightM.every((zM) => this.isClearBelow(this.bays[0], middleM, zM, STAIR.railingM));
  }

  private addPlatform(mesh: MeshBuilder, side: number): void {
    const { floorM, innerM, outerM } = this.section;
    const edgeM = outerM - PLATFORM_WIDTH_M;
    mesh.paint('planks').solid(this.bays, slab(side * innerM, floorM - SLAB_M, side * outerM, floorM));
    mesh.paint('roof').solid(this.bays, slab(side * outerM, floorM - SLAB_M - 0.1, side * (outerM + 0.06), floorM));
    mesh.paint('warning').solid(this.bays, slab(side * (edgeM + 0.05), floorM, side * (edgeM + 0.3), floorM + 0.012));
    const dropM = Math.max(...this.bays.map((bay) => this.dropM(bay, side)));
    if (dropM < SLAB_M || dropM > WALLED_BELOW_M || !this.hasRoomForWall(side)) return;
    const wall = slab(side * (edgeM + 0.3), floorM - dropM - FOUNDATION_M, side * (outerM - 0.45), floorM - SLAB_M);
    mesh.paint('stone').solid(this.bays, wall);
  }

  private addRoofSlope(mesh: MeshBuilder, side: number): void {
    const { eavesM, outerM } = this.section;
    const edgeM = side * (outerM + OVERHANG_M);
    const layer = (aboveM: number, thicknessM: number): Corner[] => [
      [0, eavesM + ROOF_RISE_M + aboveM],
      [edgeM, eavesM + aboveM],
      [edgeM, eavesM + aboveM + thicknessM],
      [0, eavesM + ROOF_RISE_M + aboveM + thicknessM],
    ];
    mesh.paint('planks', 1.5).solid(this.bays, polygon(layer(0, 0.06)));
    mesh.paint('roof', 0.8).solid(this.bays, polygon(layer(0.06, 0.08)));
    mesh.paint('trim').solid(this.bays, slab(edgeM, eavesM - 0.16, edgeM + side * 0.06, eavesM + 0.16));
    mesh.paint('roof', 0.55);
    for (const seam of this.trackSpan.bays(STATION_BAY_M / 4)) {
      mesh.at(seam).rod([0, eavesM + ROOF_RISE_M + 0.15, 0], [edgeM, eavesM + 0.15, 0], 0.04, 3);
    }
  }

  /** A post from the ground to the eaves, and half of a roof truss. */
  private addFrame(mesh: MeshBuilder, bay: MeshFrame, side: number): void {
    const { eavesM, outerM, floorM } = this.section;
    const postM = side * (outerM - 0.25);
    const ridgeM = eavesM + ROOF_RISE_M - 0.1;
    mesh
      .at(bay)
      .paint('white')
      .bar([postM, floorM, 0], [postM, eavesM + 0.2, 0], 0.24, 0.24);
    mesh.bar([postM, eavesM, 0], [0, eavesM, 0], 0.14, 0.2);
    mesh.bar([side * (outerM + OVERHANG_M), eavesM - 0.08, 0], [0, ridgeM, 0], 0.16, 0.2);
    mesh.bar([postM, eavesM - 0.9, 0], [postM - side * 0.9, eavesM, 0], 0.1, 0.1);
    mesh.bar([postM / 2, eavesM, 0], [0, ridgeM, 0], 0.1, 0.1);
    if (!this.hasRoomForPost(bay, side)) return;
    const head = pointAt(bay, postM, floorM - 0.05);
    const footM = Math.min(head.y, this.ground.heightAt(head.x, head.z)) - FOUNDATION_M;
    mesh.at(WORLD).paint('concrete').bar(head.toArray(), [head.x, footM, head.z], 0.55, 0.55);
  }

  /** From a landing at the back of the platform, down alongside it. */
  private addStairs(mesh: MeshBuilder, side: number): void {
    const { floorM, outerM } = this.section;
    const dropM = this.dropM(this.bays[0], side);
    const [middleM, railM] = [side * (outerM + STAIR.widthM / 2), side * (outerM + STAIR.widthM)];
    const steps = Math.ceil(dropM / STAIR.riseM);
    mesh.at(this.bays[0]).paint('planks');
    mesh.box([middleM, floorM - 0.1, LANDING_M / 2], [STAIR.widthM, 0.2, LANDING_M]);
    for (let step = 1; step <= steps; step++) {
      mesh.box(
        [middleM, floorM - step * STAIR.riseM - 0.1, LANDING_M + (step - 0.5) * STAIR.goingM],
        [STAIR.widthM, 0.2, STAIR.goingM],
      );
    }
    const [footM, endM] = [floorM - steps * STAIR.riseM, LANDING_M + steps * STAIR.goingM];
    mesh.paint('white');
    for (const aboveM of [-0.15, STAIR.railingM / 2, STAIR.railingM]) {
      mesh.bar([railM, floorM + aboveM, 0], [railM, floorM + aboveM, LANDING_M], 0.06, 0.08);
      mesh.bar([railM, floorM + aboveM, LANDING_M], [railM, footM + aboveM, endM], 0.06, 0.08);
    }
    for (const zM of [0, LANDING_M]) mesh.bar([railM, footM - FOUNDATION_M, zM], [railM, floorM + 1, zM], 0.1, 0.1);
    mesh.bar([railM, footM - FOUNDATION_M, endM], [railM, footM + 1, endM], 0.1, 0.1);
  }

  /** A lane for each car on the left platform, with people waiting in it. */
  private addGatesAndQueue(mesh: MeshBuilder): void {
    const { floorM, outerM } = this.section;
    const [gateM, backM] = [outerM - 2.7, outerM - 1.3];
    const lanes = this.trackSpan.bays(Math.max(1.2, this.train.carLengthM / 2)).slice(1, -1);
    for (const [index, lane] of lanes.entries()) {
      mesh.at(lane).paint('galvanised', 1.2);
      for (const xM of [gateM, backM]) mesh.rod([xM, floorM, 0], [xM, floorM + 1, 0], 0.03, 4);
      mesh.rod([gateM, floorM + 1, 0], [backM, floorM + 1, 0], 0.03, 4);
      mesh.paint('trim').box([gateM, floorM + 0.72, 0.42], [0.03, 0.36, 0.76]);
      if (hashOf(index, 3) < 0.6)
        addGuest(mesh, pointAt(lane, gateM + 0.4 + 0.8 * hashOf(index, 4), floorM, 0.55), index);
    }
  }
}
