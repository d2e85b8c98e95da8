// The layout of the park round its coasters: where the track runs, and the path that goes round finished rides.

import { max, minIndex, sort, sum } from 'd3-array';
import { Vector3 } from 'three';
import type { RideView } from '../analysis';
import { evenSteps, PointGrid } from '../core';
import { stationsIn } from '../dynamics';
import { Frame, frameAt, type Span, segmentsOf } from '../geometry';
import { type Basin, type KeepOut, keepOutFinder } from '../site';
import type { Beam, Footer, Support } from '../structure';
import { envelopeBoxes, reachOf } from '../structure';

export const PATH_WIDTH_M = 5;
export const FORECOURT_RADIUS_M = 9;
export const PLAZA = { widthM: 14, offsetM: 5 };
const STALLS_M = 9;
/** From the outermost track or footer to the middle of the path. */
const PATH_OFFSET_M = 13;
const PATH_CORNERS = 48;
const SAMPLE_M = 3;
const MAX_SAMPLES = 5000;
const MAX_WALK_POINTS = 700;
/** From the trunk of the widest tree to the edge of its crown. */
export const CROWN_M = 9;
/** From a trunk to a footer or a stall. */
const TREE_CLEARANCE_M = 12;
const LAKE_CLEARANCE_M = 4;
/** From a trunk to a keep-out area or a path. */
const KEEP_OUT_CLEARANCE_M = 4;
/** Footers this near a station's track are under its platforms. */
const UNDER_STATION_M = 5.5;
/** An approach that has to miss footers may be this much longer than the straightest. */
const DETOUR_M = 60;
const APPROACH_STEP_M = 0.5;
/** Past the ends of a turntable, its frame may reach this far. */
const GANTRY_M = 4;

type LaidRide = Pick<RideView, 'bones' | 'zones' | 'train' | 'network'> & { summary: { endsInStation: boolean } };

/** A place on the path, with the way out of the park. */
export interface Waypoint {
  place: Vector3;
  outwards: Vector3;
}

/** The convex hull of the points, grown by an offset: in each direction, the farthest point and then some. */
function outlineRound(points: readonly Vector3[]): Waypoint[] {
  return Array.from({ length: PATH_CORNERS }, (_, corner) => {
    const outwards = new Vector3().setFromCylindricalCoords(1, (2 * Math.PI * corner) / PATH_CORNERS, 0);
    const farthest = points.reduce((best, point) => (point.dot(outwards) > best.dot(outwards) ? point : best));
    return { place: farthest.clone().addScaledVector(outwards, PATH_OFFSET_M), outwards };
  });
}

/** Evenly spaced along a closed outline. */
function walkRound(corners: Waypoint[]): Waypoint[] {
  const sides = corners.map((from, index) => [from, corners[(index + 1) % corners.length]]);
  const lengthM = sum(sides, ([from, to]) => from.place.distanceTo(to.place));
  const stepM = lengthM / Math.min(MAX_WALK_POINTS, Math.round(lengthM / SAMPLE_M));
  const walk: Waypoint[] = [];
  let intoSideM = stepM / 2;
  for (const [from, to] of sides) {
    const sideM = from.place.distanceTo(to.place);
    for (; intoSideM < sideM; intoSideM += stepM) {
      const share = intoSideM / sideM;
      walk.push({
        place: from.place.clone().lerp(to.place, share),
        outwards: from.outwards.clone().lerp(to.outwards, share),
      });
    }
    intoSideM -= sideM;
  }
  return walk;
}

const onPlan = (point: Vector3): Vector3 => point.clone().setY(0);

type PlanGrid = PointGrid<{ place: Vector3 }>;

const gridOf = (points: Vector3[], reachM: number): PlanGrid =>
  new PointGrid(
    points.map((point) => ({ place: onPlan(point) })),
    reachM,
  );

function pointsAlong({ bones }: LaidRide, { startM, endM }: Span): Vector3[] {
  return evenSteps(endM - startM, Math.min(MAX_SAMPLES, Math.ceil((endM - startM) / SAMPLE_M))).map(
    (intoM) => frameAt(bones, startM + intoM, new Frame()).position,
  );
}

/** Round the circle that each turntable sweeps, outside which its frame may stand. */
const turntablesOf = (view: LaidRide): Vector3[] =>
  (view.network?.carriages ?? []).flatMap(({ motion, startM, endM }) => {
    if (!motion?.turnRad || motion.axis[1] === 0) return [];
    const [radiusM, pivot] = [(endM - startM) / 2 + GANTRY_M, new Vector3(...motion.pivotM).setY(0)];
    return evenSteps(2 * Math.PI, 12).map((rad) => new Vector3().setFromCylindricalCoords(radiusM, rad, 0).add(pivot));
  });

const isFinished = ({ zones, bones, summary }: LaidRide): boolean =>
  stationsIn(zones).length > 0 && (bones.isClosed || summary.endsInStation);

/** Riders may point any way, and the track may lie half way between two samples. */
const trackReachM = ({ train, bones }: LaidRide): number =>
  reachOf(envelopeBoxes(train)) + Math.max(SAMPLE_M, bones.lengthM / MAX_SAMPLES) / 2;

export class ParkLayout {
  /**
   * Each unbroken stretch of rails. These three keep their heights. All other places are on the ground plan, with a
   * height of 0.
   */
  readonly tracks: Vector3[][];
  readonly stations: Vector3[][];
  readonly legs: Beam[];
  readonly footers: Vector3[];
  /** Empty until every ride is finished, so that the path does not jump about during building. */
  readonly path: Waypoint[] = [];
  /** For each coaster, the index of a waypoint near its first station, and the way between them if one is clear. */
  readonly gates: number[] = [];
  readonly approaches: Vector3[][] = [];
  /** The middles of the discs that widen the path by the stations. */
  readonly plaza: Vector3[];
  private readonly keepOutNear: ReturnType<typeof keepOutFinder>;
  private readonly pathNear: ReturnType<typeof keepOutFinder>;
  private pavings?: PlanGrid[];
  private readonly obstacles: PlanGrid;
  private readonly nearTrack: PlanGrid;
  private readonly paved: PointGrid<Waypoint>;

  constructor(
    views: readonly LaidRide[],
    supports: readonly Support[],
    private readonly basins: readonly Basin[] = [],
    readonly keepOuts: readonly KeepOut[] = [],
  ) {
    this.keepOutNear = keepOutFinder(keepOuts);
    this.pathNear = keepOutFinder(keepOuts.filter(({ kind }) => kind === 'path'));
    this.footers = supports.flatMap((support) => support.footers.map(({ place }) => onPlan(place)));
    this.legs = supports.flatMap(({ beams }) => beams.filter(({ role }) => role === 'leg'));
    this.tracks = views.flatMap((view) => segmentsOf(view.bones).map((span) => pointsAlong(view, span)));
    const stations = views.map((view) => stationsIn(view.zones).map((span) => pointsAlong(view, span)));
    this.stations = stations.flat();
    const track = this.tracks.flat();
    if (views.length > 0 && views.every(isFinished)) {
      const inside = [...track.map(onPlan), ...this.footers, ...views.flatMap(turntablesOf), ...this.shoresNear(track)];
      this.path = walkRound(outlineRound(inside));
      const isWalkable = this.walkwayTest(supports.flatMap(({ footers }) => footers));
      for (const [first] of stations) this.addApproach(first, isWalkable);
    }
    const midway = this.path.filter((_, index) => this.isMidway(index));
    const outFrom = (outM: number): Vector3[] =>
      midway.map(({ place, outwards }) => place.clone().addScaledVector(outwards, outM));
    this.plaza = outFrom(PLAZA.offsetM);
    const places = [...this.footers, ...this.approaches.flat(), ...outFrom(STALLS_M)];
    this.obstacles = gridOf(places, TREE_CLEARANCE_M);
    this.nearTrack = gridOf(track, CROWN_M + (max(views, trackReachM) ?? 0));
    this.paved = new PointGrid(this.path, PATH_WIDTH_M + 1);
  }

  /** Whether a waypoint is on the busy stretch by a station, which widens into a plaza with stalls. */
  isMidway(index: number): boolean {
    return this.gates.some((gate) => {
      const apart = Math.abs(index - gate);
      return Math.min(apart, this.path.length - apart) <= 11;
    });
  }

  /** Whether a place is on any path, the plaza, or a station's forecourt. */
  isPaved(anywhere: Vector3): boolean {
    const place = onPlan(anywhere);
    this.pavings ??= [
      gridOf([...this.path.map((waypoint) => waypoint.place), ...this.approaches.flat()], PATH_WIDTH_M / 2),
      gridOf(this.plaza, PLAZA.widthM / 2),
      gridOf(this.stations.flat(), FORECOURT_RADIUS_M),
    ];
    return this.pavings.some((grid) => grid.hasNear(place)) || this.pathNear(place.x, place.z, 0) !== undefined;
  }

  /** Whether something that reaches so far from a place keeps off the site's keep-out areas and paths. */
  hasRoomAt({ x, z }: Vector3, reachM: number): boolean {
    return this.keepOutNear(x, z, reachM) === undefined;
  }

  hasRoomForTree(place: Vector3): boolean {
    const isDry = this.basins.every((basin) => basin.insideM(place.x, place.z) < -LAKE_CLEARANCE_M);
    if (!this.hasRoomAt(place, KEEP_OUT_CLEARANCE_M)) return false;
    return isDry && !this.nearTrack.hasNear(place) && !this.obstacles.hasNear(place) && !this.paved.hasNear(place);
  }

  /** Whether the path's whole width keeps off footers and keep-out areas, at a place on its middle. */
  private walkwayTest(footers: readonly Footer[]): (place: Vector3) => boolean {
    const underStation = gridOf(this.stations.flat(), UNDER_STATION_M);
    const standing = footers
      .map(({ place, radiusM }) => ({ place: onPlan(place), reachM: radiusM + PATH_WIDTH_M / 2 + APPROACH_STEP_M / 2 }))
      .filter(({ place }) => !underStation.hasNear(place));
    const grid = new PointGrid(standing, max(standing, ({ reachM }) => reachM) ?? PATH_WIDTH_M);
    const areaNear = keepOutFinder(this.keepOuts.filter(({ kind }) => kind === 'area'));
    return (place) =>
      !grid.hasNear(place, (footer) => footer.place.distanceTo(place) < footer.reachM) &&
      !areaNear(place.x, place.z, PATH_WIDTH_M / 2);
  }

  /** The shortest straight way that is clear. A station that footers hem in has a gate, but no paving to it. */
  private addApproach(station: readonly Vector3[], isWalkable: (place: Vector3) => boolean): void {
    const middle = onPlan(station[station.length >> 1]);
    const nearest = minIndex(this.path, ({ place }) => place.distanceTo(middle));
    const ways = station.map(onPlan).flatMap((from) =>
      this.path.map(({ place: to }, gate) => ({
        from,
        to,
        gate,
        walkM: middle.distanceTo(from) + from.distanceTo(to),
      })),
    );
    const longestM = this.path[nearest].place.distanceTo(middle) + DETOUR_M;
    const point = new Vector3();
    const clear = sort(
      ways.filter(({ walkM }) => walkM < longestM),
      ({ walkM }) => walkM,
    ).find(({ from, to }) =>
      evenSteps(1, Math.ceil(from.distanceTo(to) / APPROACH_STEP_M)).every((share) =>
        isWalkable(point.lerpVectors(from, to, share)),
      ),
    );
    this.gates.push(clear?.gate ?? nearest);
    const steps = clear && Math.max(12, Math.ceil(clear.from.distanceTo(clear.to) / SAMPLE_M));
    this.approaches.push(steps ? evenSteps(1, steps).map((share) => clear.from.clone().lerp(clear.to, share)) : []);
  }

  /** Of the lakes that the path would otherwise wade through. */
  private shoresNear(track: readonly Vector3[]): Vector3[] {
    const near = this.basins.filter((basin) => track.some(({ x, z }) => basin.insideM(x, z) > -3 * PATH_OFFSET_M));
    return near.flatMap((basin) =>
      basin.shore(PATH_CORNERS, -LAKE_CLEARANCE_M).map(({ x, y }) => new Vector3(x, 0, y)),
    );
  }
}
