// What a route must keep clear of, as seen from a single place. A search asks this thousands of times before any track
// exists, so each outline is taken as one box. The track that comes of it is then checked by its exact gaps.

import { Box3, Matrix4, Vector3 } from 'three';
import { type GapKind, ridersAndTrack, type SitedTrack, type StandingTrack } from '../../../analysis';
import { clamp, distanceInside, evenSteps, PointGrid } from '../../../core';
import { stationsIn, zonesOf } from '../../../dynamics';
import { FORWARD, Frame, frameAt, isOnSpan, LEFT, posedFrameAt, UP } from '../../../geometry';
import { occupiedSpansOf, reachOf, type Solid, solidsOn, stationOutline, stepsAlong } from '../../../structure';
import { type Ends, fromEndsOf, openEndsOf } from '../../checks/clearance';

/** Wider gaps than this are of no interest. */
export const NEAR_M = 1;
/** Places this close along the track are neighbours, not a crossing. */
export const NEIGHBOUR_M = 12;
const SAMPLE_M = 1;
const SLOPE_STEP_M = 0.05;
const DOWN = UP.clone().negate();

/** A place on the heartline, with the track's axes there. */
export interface Post {
  place: Vector3;
  forward: Vector3;
  left: Vector3;
  up: Vector3;
}

export interface Contact {
  kind: GapKind;
  /** Below 0 in a clash. */
  gapM: number;
  /** A unit vector that widens the gap. */
  away: Vector3;
}

interface TrackPost extends Post {
  /** Below 0 on the run-in. */
  distanceM: number;
  /** Along the rails, from the two ends of the track that the route is to join. */
  fromStartM: number;
  toEndM: number;
}

/** An outline that is swept through some posts. */
interface Structure {
  kind: GapKind;
  outline: Box3;
  grid: PointGrid<TrackPost>;
}

export const postOf = (frame: Frame): Post => ({
  place: frame.position.clone(),
  forward: frame.axis(FORWARD),
  left: frame.axis(LEFT),
  up: frame.axis(UP),
});

export const postAhead = (post: Post, aheadM: number): Post => ({
  ...post,
  place: post.place.clone().addScaledVector(post.forward, aheadM),
});

/** How far a box on a post's axes reaches along a direction. */
function extentAlong({ min, max }: Box3, { left, up }: Post, direction: Vector3, sign: 1 | -1): number {
  const upward = sign * direction.dot(up);
  return max.x * Math.abs(direction.dot(left)) + Math.max(min.y * upward, max.y * upward);
}

/** A coaster as posts, with boxes from its heartline round its riders and track, and round its stations. */
function shapeOf(
  sited: StandingTrack,
  heartlineM: number,
  ends = openEndsOf(sited.track),
): Record<'outline' | 'building', Box3> & Record<'posts' | 'indoors', TrackPost[]> {
  const { track } = sited;
  const { bones } = track;
  const fromHeartline = (box: Box3): Box3 => box.translate(new Vector3(0, -heartlineM, 0));
  const apartM = fromEndsOf(track, ends);
  const posts = occupiedSpansOf(track).flatMap((span) =>
    stepsAlong(span, SAMPLE_M).map((distanceM) => ({
      ...postOf(posedFrameAt(bones, span, distanceM, new Frame()).raise(heartlineM)),
      distanceM,
      fromStartM: apartM.home(distanceM),
      toEndM: apartM.end(distanceM),
    })),
  );
  const stations = stationsIn(zonesOf(track));
  return {
    outline: fromHeartline(ridersAndTrack(sited).reduce((all, box) => all.union(box), new Box3())),
    building: fromHeartline(new Box3().setFromPoints(stationOutline(sited.train))),
    posts,
    indoors: posts.filter(({ distanceM }) => stations.some((station) => isOnSpan(bones, station, distanceM))),
  };
}

const [inModel, toWorld] = [new Vector3(), new Matrix4()];

export class Obstacles {
  /** Round the riders and the track, from the heartline. */
  private readonly outline: Box3;
  private readonly structures: Structure[];
  private readonly solids: Solid[];
  /** No two stretches of track that are farther apart than this are near each other. */
  readonly reachM: number;

  /** `stepM` is the length of route that each post stands for. The straight run-in before the start counts as track. */
  constructor(
    private readonly sited: SitedTrack,
    ends: Ends,
    heartlineM: number,
    private readonly stepM: number,
    private readonly runInM = 0,
  ) {
    const own = shapeOf(sited, heartlineM, ends);
    this.outline = own.outline;
    const reachTo = (outline: Box3): number => reachOf([outline]) + reachOf([this.outline]) + NEAR_M + stepM / 2;
    this.reachM = reachTo(this.outline);

    const start = postOf(frameAt(sited.track.bones, ends.homeM, new Frame()).raise(heartlineM));
    const runIn = evenSteps(runInM, Math.ceil(runInM / SAMPLE_M) || 1).map((behindM) => ({
      ...postAhead(start, -behindM),
      distanceM: -behindM,
      fromStartM: -behindM,
      toEndM: sited.track.bones.lengthM + behindM,
    }));
    const structureOf = (kind: GapKind, outline: Box3, posts: TrackPost[]): Structure => ({
      kind,
      outline,
      grid: new PointGrid(posts, reachTo(outline)),
    });
    this.structures = [
      structureOf('track', own.outline, [...runIn, ...own.posts]),
      structureOf('station', own.building, own.indoors),
      ...sited.neighbours.coasters.flatMap((neighbour) => {
        const standing = { ...neighbour, ground: sited.ground };
        const { outline, posts, building, indoors } = shapeOf(standing, neighbour.train.heartlineM);
        return [structureOf('coaster', outline, posts), structureOf('coaster', building, indoors)];
      }),
    ];
    this.solids = solidsOn(sited);
  }

  /** For a post that is `fromEndM` past the end of the track, and has `toGoM` to go to the run-in. */
  contactsAt(post: Post, fromEndM: number, toGoM: number): Contact[] {
    const contacts = this.surfacesAt(post);
    if (this.solids.length > 0) contacts.push(...this.sceneryAt(post));
    const isOther = ({ fromStartM, toEndM }: TrackPost): boolean =>
      Math.min(toEndM + fromEndM, toGoM + this.runInM + fromStartM) > NEIGHBOUR_M;
    for (const { kind, outline, grid } of this.structures) {
      // The nearest place of each stretch that passes.
      let near = grid.near(post.place, kind === 'coaster' ? () => true : isOther);
      while (near.length > 0) {
        const apart = ({ place }: Post): number => place.distanceToSquared(post.place);
        const nearest = near.reduce((best, other) => (apart(other) < apart(best) ? other : best));
        contacts.push(this.contactWith(post, nearest, kind, outline));
        near = near.filter(({ distanceM }) => Math.abs(distanceM - nearest.distanceM) > NEIGHBOUR_M);
      }
    }
    return contacts.filter(({ gapM }) => gapM < NEAR_M);
  }

  contactWith(post: Post, other: Post, kind: GapKind = 'track', outline = this.outline): Contact {
    const contact = this.contactWithPoint(post, other.place, kind);
    contact.gapM -= extentAlong(outline, other, contact.away, 1);
    return contact;
  }

  private contactWithPoint(post: Post, point: Vector3, kind: GapKind): Contact {
    const away = post.place.clone().sub(point);
    away.addScaledVector(post.forward, -clamp(away.dot(post.forward), -this.stepM / 2, this.stepM / 2));
    const apartM = away.length();
    return this.contactAlong(post, apartM > 1e-6 ? away.divideScalar(apartM) : UP, apartM, kind);
  }

  private contactAlong(post: Post, away: Vector3, apartM: number, kind: GapKind): Contact {
    return { kind, away, gapM: apartM - extentAlong(this.outline, post, away, -1) };
  }

  private surfacesAt(post: Post): Contact[] {
    const { ground, plot } = this.sited;
    const { boundaryM, heightCapM } = plot;
    const { x, z } = post.place;
    const aboveM = ground.clearanceOf(post.place);
    const contacts: Contact[] = [];
    if (aboveM < 2 * this.reachM) {
      const slopeTo = (eastM: number, southM: number): number =>
        (ground.heightAt(x + eastM, z + southM) - (post.place.y - aboveM)) / SLOPE_STEP_M;
      const normal = new Vector3(-slopeTo(SLOPE_STEP_M, 0), 1, -slopeTo(0, SLOPE_STEP_M)).normalize();
      contacts.push(this.contactAlong(post, normal, aboveM * normal.y, 'ground'));
    }
    if (heightCapM !== null) contacts.push(this.contactAlong(post, DOWN, heightCapM - aboveM, 'heightCap'));
    const insideM = boundaryM ? distanceInside(boundaryM, x, z) : Infinity;
    if (boundaryM && insideM < this.reachM) {
      const inward = new Vector3(
        distanceInside(boundaryM, x + SLOPE_STEP_M, z) - insideM,
        0,
        distanceInside(boundaryM, x, z + SLOPE_STEP_M) - insideM,
      );
      contacts.push(this.contactAlong(post, inward.normalize(), insideM, 'boundary'));
    }
    return contacts;
  }

  private sceneryAt(post: Post): Contact[] {
    return this.solids.flatMap(({ bounds, toModel, triangles }) => {
      if (bounds.distanceToPoint(post.place) > this.reachM) return [];
      const withinM = this.reachM * toModel.getMaxScaleOnAxis();
      const hit = triangles()?.closestPointToPoint(
        inModel.copy(post.place).applyMatrix4(toModel),
        undefined,
        0,
        withinM,
      );
      return hit ? this.contactWithPoint(post, hit.point.applyMatrix4(toWorld.copy(toModel).invert()), 'scenery') : [];
    });
  }
}
