// What the land forbids to supports: the plot's boundary, keep-out areas, paths and scenery.
import { Box3, Line3, Ray, type Triangle, Vector3 } from 'three';
import { comesNearLine, distanceInside, evenSteps } from '../../core';
import type { Rod } from '../../geometry';
import { type Corner, distanceFromKeepOut, type KeepOut, keepOutFinder, PATH_HEADROOM_M } from '../../site';
import { type Solid, solidsOn } from '../outlines/scenery';
import { reachOfFooter } from './obstructions';
import type { LandRefusal } from './refusal';
import { FOOTER_HEIGHT_M, type Footer, type Land } from './support';

const OVER_PATH_STEP_M = 0.25;

type Path = KeepOut & { kind: 'path' };

/** The track that a support holds. */
export interface Held {
  place: Vector3;
  /** Track that is past the boundary has a finding of its own, and its supports may follow it. */
  isInPlot: boolean;
}

const inPlan = ({ x, z }: Vector3): Corner => [x, z];

export class LandRules {
  /** The boundary, back to its first corner. */
  private readonly fenceM: Corner[] | null;
  private readonly keepOutNear: ReturnType<typeof keepOutFinder>;
  private readonly paths: Path[];
  private readonly solids: ReturnType<typeof solidsOn>;

  constructor(private readonly land: Land) {
    const { boundaryM, keepOuts = [] } = land.plot ?? {};
    this.fenceM = boundaryM ? [...boundaryM, boundaryM[0]] : null;
    this.keepOutNear = keepOutFinder(keepOuts);
    this.paths = keepOuts.filter((keepOut) => keepOut.kind === 'path');
    this.solids = solidsOn(land);
  }

  get forbidsNothing(): boolean {
    return !this.fenceM && !this.land.plot?.keepOuts?.length && this.solids.length === 0;
  }

  isInPlot({ x, z }: Vector3, marginM = 0): boolean {
    return !this.fenceM || distanceInside(this.fenceM, x, z) >= marginM;
  }

  refusalOfBeam(rod: Rod, held: Held): LandRefusal | null {
    const { fenceM } = this;
    if (fenceM && held.isInPlot) {
      const leaves = comesNearLine(fenceM, inPlan(rod.from), inPlan(rod.to), rod.radiusM) || !this.isInPlot(rod.from);
      if (leaves) return { kind: 'boundary' };
    }
    const path = this.paths.find((each) => this.isLowOver(each, rod));
    return path ? { kind: 'path', name: path.name } : this.sceneryCutBy(rod, held);
  }

  refusalOfFooter(footer: Footer, held: Held): LandRefusal | null {
    const [{ place }, radiusM] = [footer, reachOfFooter(footer)];
    if (held.isInPlot && !this.isInPlot(place, radiusM)) return { kind: 'boundary' };
    const keepOut = this.keepOutNear(place.x, place.z, radiusM);
    if (keepOut) return { kind: keepOut.kind === 'path' ? 'path' : 'keepOut', name: keepOut.name };
    return this.sceneryCutBy({ from: place, to: place.clone().setY(place.y + FOOTER_HEIGHT_M), radiusM }, held);
  }

  private isLowOver(path: Path, { from, to, radiusM }: Rod): boolean {
    if (!comesNearLine(path.cornersM, inPlan(from), inPlan(to), path.widthM / 2 + radiusM)) return false;
    const point = new Vector3();
    return evenSteps(1, Math.max(1, Math.ceil(from.distanceTo(to) / OVER_PATH_STEP_M))).some(
      (share) =>
        this.land.ground.clearanceOf(point.lerpVectors(from, to, share)) < PATH_HEADROOM_M + radiusM &&
        distanceFromKeepOut(path, point.x, point.z) < radiusM,
    );
  }

  private sceneryCutBy(rod: Rod, held: Held): LandRefusal | null {
    if (this.solids.length === 0) return null;
    const around = new Box3().setFromPoints([rod.from, rod.to]).expandByScalar(rod.radiusM);
    const solid = this.solids.find((each) => each.bounds.intersectsBox(around) && this.cuts(each, rod, held));
    return solid ? { kind: 'scenery', name: solid.name } : null;
  }

  /** Track that runs through a building stands on its floor. */
  private cuts({ bounds, toModel, triangles }: Solid, { from, to, radiusM }: Rod, held: Held): boolean {
    const core = new Line3(from.clone(), to.clone()).applyMatrix4(toModel);
    const reach = radiusM * toModel.getMaxScaleOnAxis();
    const around = new Box3().setFromPoints([core.start, core.end]).expandByScalar(reach);
    const [ray, point] = [new Ray(core.start, core.delta(new Vector3()).normalize()), new Vector3()];
    const toWorld = bounds.containsPoint(held.place) && toModel.clone().invert();
    const isFloor = ({ a, b, c }: Triangle): boolean =>
      toWorld &&
      [a, b, c].every(
        (corner) => this.land.ground.clearanceOf(point.copy(corner).applyMatrix4(toWorld)) < FOOTER_HEIGHT_M,
      );
    const pierces = ({ a, b, c }: Triangle): boolean =>
      ray.intersectTriangle(a, b, c, false, point) !== null && point.distanceTo(core.start) <= core.distance();
    const isCut = triangles()?.shapecast({
      intersectsBounds: (box) => box.intersectsBox(around),
      // The distance is to the triangle's sides and from the rod's ends, which misses a rod that goes right through.
      intersectsTriangle: (triangle) =>
        (pierces(triangle) || triangle.closestPointToSegment(core) < reach) && !isFloor(triangle),
    });
    return isCut ?? false;
  }
}
