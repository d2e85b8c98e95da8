// What the pointer means, as it drags a node or draws a beam.
import { Line3, type Plane, Ray, Vector3 } from 'three';
import { clamp, lerp } from '../../core';
import type { Span } from '../../geometry';
import { groundHit } from '../../site';
import { type Beam, fixedSpansOf, type SupportNode, type SupportSite, stepsAlong } from '../../structure';
import type { SupportScene } from './scene';

/** What a place has been lined up with, for the view to show. */
export type SnapGuide = 'plumb' | 'level' | 'middle' | 'grid';

export type Snap = { place: Vector3; guide?: SnapGuide } & (
  | { kind: 'node'; supportId: string; node: number }
  | { kind: 'beam'; supportId: string; beam: number; share: number }
  | { kind: 'track'; distanceM: number }
  | { kind: 'ground' }
  | { kind: 'air' }
);

export interface SnapOptions {
  /** How far the pointer may miss something that is at a place, such as the size of ten pixels there. */
  reachAtM(place: Vector3): number;
  /** All of them, if left out. */
  kinds?: readonly Snap['kind'][];
  /** Where a ray that meets nothing is in the air. Without it, the ray goes on to the ground. */
  plane?: Plane;
  /** Places to be plumb or level with: the far ends of the beams that are being drawn or dragged. */
  guides?: readonly Vector3[];
  gridM?: number;
  /** The node that is being dragged. Nothing that moves with it is snapped to. */
  dragged?: SupportNode;
}

type Pointer = Ray | Vector3;

interface SpineStep extends Span {
  line: Line3;
}

const SPINE_STEP_M = 1;
/** A guide's plumb line runs this far up and down. */
const PLUMB_M = 1000;

const spines = new WeakMap<SupportSite, SpineStep[]>();

function spineOf(site: SupportSite): SpineStep[] {
  const spine =
    spines.get(site) ??
    fixedSpansOf(site.plan).flatMap((span) => {
      const marks = stepsAlong(span, SPINE_STEP_M).map((atM) => site.attachmentAt(atM));
      return marks.slice(1).map(({ distanceM, place }, index) => ({
        startM: marks[index].distanceM,
        endM: distanceM,
        line: new Line3(marks[index].place, place),
      }));
    });
  spines.set(site, spine);
  return spine;
}

const missOfM = (pointer: Pointer, place: Vector3): number =>
  pointer instanceof Ray ? pointer.distanceToPoint(place) : pointer.distanceTo(place);

function nearestOn(line: Line3, pointer: Pointer): { place: Vector3; share: number } {
  const place = new Vector3();
  if (pointer instanceof Ray) pointer.distanceSqToSegment(line.start, line.end, undefined, place);
  else line.closestPointToPoint(pointer, true, place);
  return { place, share: line.closestPointToPointParameter(place, true) };
}

/** The one with the lowest score, if any is below `most`. */
function bestOf<Item>(items: readonly Item[], scoreOf: (item: Item) => number, most = Infinity): Item | undefined {
  let [best, least]: [Item | undefined, number] = [undefined, most];
  for (const item of items) {
    const score = scoreOf(item);
    if (score < least) [best, least] = [item, score];
  }
  return best;
}

/** The place on the back of the spine that is nearest the pointer, however far. Moving track has none. */
export function trackSnapOf(site: SupportSite, pointer: Pointer): Extract<Snap, { kind: 'track' }> | null {
  const step = bestOf(spineOf(site), ({ line }) => missOfM(pointer, nearestOn(line, pointer).place));
  if (!step) return null;
  const distanceM = lerp(step.startM, step.endM, nearestOn(step.line, pointer).share);
  return { kind: 'track', distanceM, place: site.attachmentAt(distanceM).place };
}

class Snapper {
  private readonly guides: readonly Vector3[];
  private readonly moving = new Map<Beam, boolean>();

  constructor(
    private readonly scene: SupportScene,
    private readonly pointer: Pointer,
    private readonly options: SnapOptions,
  ) {
    this.guides = options.guides ?? [];
  }

  node(): Snap | undefined {
    return this.nearest(
      this.scene.supports.flatMap(({ id: supportId, nodes }) =>
        nodes.flatMap((each, node): Snap | [] =>
          this.moves(each) ? [] : { kind: 'node', supportId, node, place: each.place },
        ),
      ),
    );
  }

  track(): Snap | undefined {
    const snap = trackSnapOf(this.scene.site, this.pointer);
    return this.nearest(snap ? [snap] : []);
  }

  beam(): Snap | undefined {
    const found = this.nearest(
      this.scene.supports.flatMap(({ id: supportId, beams }) =>
        beams.flatMap((each, beam) => {
          const line = new Line3(each.from, each.to);
          return this.carries(each) ? [] : { supportId, beam, line, ...nearestOn(line, this.pointer) };
        }),
      ),
    );
    if (!found) return undefined;
    const { line, ...on } = found;
    const riseM = line.end.y - line.start.y;
    const markAt = (share: number, guide: SnapGuide) => ({ share, guide, place: line.at(share, new Vector3()) });
    const levels = this.guides.map(({ y }) => (y - line.start.y) / riseM).filter((share) => share > 0 && share < 1);
    const mark = this.nearest(levels.map((share) => markAt(share, 'level'))) ?? this.nearest([markAt(0.5, 'middle')]);
    return { kind: 'beam', ...on, ...mark };
  }

  air(): Snap | undefined {
    const { pointer, options } = this;
    const free =
      pointer instanceof Ray ? options.plane && pointer.intersectPlane(options.plane, new Vector3()) : pointer;
    const isOffGround = (place: Vector3): boolean =>
      this.scene.site.plan.ground.clearanceOf(place) > (this.allows('ground') ? options.reachAtM(place) : 0);
    if (!free || !isOffGround(free)) return undefined;
    const plumbs = this.guides.map(({ x, y, z }) => {
      const line = new Line3(new Vector3(x, y - PLUMB_M, z), new Vector3(x, y + PLUMB_M, z));
      // Seen from above, the whole line is under the pointer, and the height must stay as it is.
      const isEndOn = pointer instanceof Ray && Math.abs(pointer.direction.y) > 0.95;
      return { place: isEndOn ? new Vector3(x, free.y, z) : nearestOn(line, pointer).place };
    });
    const plumb = this.nearest(plumbs.filter(({ place }) => isOffGround(place)));
    const place = plumb?.place ?? this.onGrid(free);
    const level = this.guides.find(({ y }) => Math.abs(y - (plumb?.place ?? free).y) < options.reachAtM(free));
    const guide = plumb ? 'plumb' : level ? 'level' : options.gridM ? 'grid' : undefined;
    return { kind: 'air', place: level ? place.setY(level.y) : place, guide };
  }

  ground(): Snap | undefined {
    const { pointer, options } = this;
    const { ground } = this.scene.site.plan;
    const grounded = ({ x, z }: Vector3): Vector3 => new Vector3(x, ground.heightAt(x, z), z);
    // A level ray, as in a side view, passes over the ground, and means the place under it in the plane.
    const inPlane = (ray: Ray): Vector3 | null =>
      options.plane ? ray.intersectPlane(options.plane, new Vector3()) : null;
    const isLevel = pointer instanceof Ray && Math.abs(pointer.direction.y) < 1e-6;
    const hit = pointer instanceof Ray ? (isLevel ? inPlane(pointer) : groundHit(ground, pointer)) : pointer;
    if (!hit) return undefined;
    const plumb = this.nearest(this.guides.map((guide) => ({ place: grounded(guide) })));
    if (plumb) return { kind: 'ground', place: plumb.place, guide: 'plumb' };
    return { kind: 'ground', place: grounded(this.onGrid(hit)), guide: options.gridM ? 'grid' : undefined };
  }

  allows(kind: Snap['kind']): boolean {
    return this.options.kinds?.includes(kind) ?? true;
  }

  /** Of those within reach, the one that looks nearest. */
  private nearest<Item extends { place: Vector3 }>(items: readonly Item[]): Item | undefined {
    return bestOf(items, ({ place }) => missOfM(this.pointer, place) / this.options.reachAtM(place), 1);
  }

  private onGrid(place: Vector3): Vector3 {
    const { gridM } = this.options;
    return gridM ? place.clone().divideScalar(gridM).round().multiplyScalar(gridM) : place.clone();
  }

  private moves(node: SupportNode): boolean {
    return node === this.options.dragged || (node.kind === 'onBeam' && this.carries(node.beam));
  }

  private carries(beam: Beam): boolean {
    const answer = this.moving.get(beam) ?? beam.ends.some((end) => this.moves(end));
    this.moving.set(beam, answer);
    return answer;
  }
}

const IN_TURN = ['node', 'track', 'beam', 'air', 'ground'] as const;

/** Null where a ray meets nothing at all, as when it points at the sky. */
export function snapOf(scene: SupportScene, pointer: Pointer, options: SnapOptions): Snap | null {
  const snapper = new Snapper(scene, pointer, options);
  for (const kind of IN_TURN) {
    const snap = snapper.allows(kind) && snapper[kind]();
    if (snap) return snap;
  }
  return null;
}

/** The nearest place to a distance at which a support can hold the track: not on moving track, nor past an end. */
export function holdableAt(site: SupportSite, distanceM: number): number {
  const places = fixedSpansOf(site.plan).map(({ startM, endM }) => clamp(distanceM, startM, endM));
  return bestOf(places, (atM) => Math.abs(atM - distanceM)) ?? distanceM;
}
