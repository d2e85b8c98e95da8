// A coaster's track and supports, as the nodes and elements of one frame.
import { Vector3 } from 'three';
import { FORWARD, Frame, frameAt, LEFT, type Span, UP } from '../../geometry';
import { BeamElement } from '../statics/BeamElement';
import type { Framework } from '../statics/FrameSolver';
import { PROFILES, type Profile } from '../statics/profiles';
import type { Beam, Support, SupportedTrack, SupportNode } from '../supports/support';
import { SAME_NODE_M, Spine } from './Spine';
import { TRACK_BEAMS } from './trackProfiles';

/** From the track's axis to where a support takes hold. It is stiff, weighs nothing, and is not checked. */
const LINK: Profile = { ...PROFILES['610x25'], name: 'Link', massKgPerM: 0, dragWidthM: 0 };
const PLUMB_COSINE = 0.999;

/** The track from one support to the next, which has one profile. */
export interface Bay {
  pieces: (Span & { element: BeamElement })[];
}

/** Sets of nodes that are joined, each named by one of its nodes. */
class Parts {
  private readonly parents: number[] = [];

  of(node: number): number {
    let root = node;
    while (this.parents[root] !== undefined) root = this.parents[root];
    for (let at = node; at !== root; ) [this.parents[at], at] = [root, this.parents[at]];
    return root;
  }

  join(one: number, other: number): void {
    const [first, second] = [this.of(one), this.of(other)];
    if (first !== second) this.parents[Math.max(first, second)] = Math.min(first, second);
  }
}

export class CoasterFrame {
  /** Only what leads to a footer. The other nodes keep their numbers, and are fixed. */
  readonly framework: Framework;
  readonly spine: Spine;
  readonly bays: Bay[] = [];
  /** Each beam is cut wherever another ends on it. */
  readonly elementsOf = new Map<Beam, BeamElement[]>();
  /** The footers come first among the fixed nodes, in the order of their supports. */
  readonly footerCount: number;
  private readonly places: Vector3[] = [];
  private readonly elements: BeamElement[] = [];
  private readonly numbers = new Map<SupportNode, number>();
  /** For each beam, the nodes that are part of the way along it. */
  private readonly cuts = new Map<Beam, { share: number; node: number }[]>();
  private readonly standing: Set<BeamElement>;

  constructor(
    readonly track: SupportedTrack,
    readonly supports: readonly Support[],
  ) {
    const nodes = supports.flatMap((support) => support.nodes);
    const holds = nodes.filter((node) => node.kind === 'track');
    this.spine = new Spine(
      track,
      holds.map(({ distanceM }) => distanceM),
      this.places,
    );
    for (const node of nodes) this.numberOf(node);
    this.addTrack();
    for (const hold of holds) this.add(this.spine.nearest(hold.distanceM).node, this.numberOf(hold), LINK);
    for (const support of supports) this.addBeams(support);

    const footers = supports.flatMap((support) => support.footers.map((footer) => this.numberOf(footer)));
    const parts = new Parts();
    for (const { from, to } of this.elements) parts.join(from, to);
    const grounded = new Set(footers.map((node) => parts.of(node)));
    const loose = [...this.places.keys()].filter((node) => !grounded.has(parts.of(node)));
    this.standing = new Set(this.elements.filter(({ from }) => grounded.has(parts.of(from))));
    this.footerCount = footers.length;
    this.framework = {
      places: this.places,
      fixed: [...footers, ...loose],
      elements: [...this.standing],
      rows: this.rowsOf(supports),
    };
  }

  isStanding(element: BeamElement): boolean {
    return this.standing.has(element);
  }

  /** A bent is in a row if it is tied to another. */
  private rowsOf(supports: readonly Support[]): Map<BeamElement, Vector3> {
    const rows = new Map<BeamElement, Vector3>();
    for (const { type, nodes, beams, distanceM } of supports) {
      if (type !== 'bent' || !nodes.some((node) => node.kind === 'onBeam' && !beams.includes(node.beam))) continue;
      const row = frameAt(this.track.bones, distanceM, new Frame()).axis(FORWARD).setY(0).normalize();
      for (const element of beams.flatMap((beam) => this.elementsOf.get(beam) ?? [])) rows.set(element, row);
    }
    return rows;
  }

  private numberOf(node: SupportNode): number {
    const number = this.numbers.get(node) ?? this.newNumber(node);
    this.numbers.set(node, number);
    return number;
  }

  private newNumber(node: SupportNode): number {
    const isHere = (other: number): boolean => this.places[other].distanceTo(node.place) < SAME_NODE_M;
    const fresh = (): number => this.places.push(node.place) - 1;
    if (node.kind === 'track') return [this.spine.nearest(node.distanceM).node].find(isHere) ?? fresh();
    if (node.kind !== 'onBeam') return fresh();
    const cuts = this.cuts.get(node.beam) ?? [];
    this.cuts.set(node.beam, cuts);
    const known = [...node.beam.ends.map((end) => this.numberOf(end)), ...cuts.map((cut) => cut.node)].find(isHere);
    if (known !== undefined) return known;
    const number = fresh();
    cuts.push({ share: node.share, node: number });
    return number;
  }

  /** Nothing, if its ends are one node. */
  private add(from: number, to: number, profile: Profile, up: Readonly<Vector3> = UP): BeamElement[] {
    const axis = new Vector3().subVectors(this.places[to], this.places[from]);
    if (axis.lengthSq() === 0) return [];
    const across = [up, LEFT, FORWARD].find((each) => Math.abs(each.dot(axis.normalize())) < PLUMB_COSINE);
    const element = new BeamElement(from, to, this.places, across ?? up, profile);
    this.elements.push(element);
    return [element];
  }

  private addTrack(): void {
    const [lightest] = TRACK_BEAMS[this.track.trackStyle].profiles;
    for (const { nodes } of this.spine.segments) {
      for (const [index, end] of nodes.slice(1).entries()) {
        const start = nodes[index];
        if (index === 0 || start.isHeld) this.bays.push({ pieces: [] });
        for (const element of this.add(start.node, end.node, lightest, start.up.clone().add(end.up).normalize())) {
          this.bays[this.bays.length - 1].pieces.push({ startM: start.distanceM, endM: end.distanceM, element });
        }
      }
    }
  }

  private addBeams({ beams, distanceM }: Support): void {
    const left = frameAt(this.track.bones, distanceM, new Frame()).axis(LEFT);
    for (const beam of beams) {
      const cuts = (this.cuts.get(beam) ?? []).sort((a, b) => a.share - b.share).map(({ node }) => node);
      const nodes = [this.numberOf(beam.ends[0]), ...cuts, this.numberOf(beam.ends[1])];
      // A plumb post has no vertical plane of its own, so its depth lies across the track.
      const isPlumb = Math.abs(beam.to.y - beam.from.y) >= PLUMB_COSINE * beam.to.distanceTo(beam.from);
      this.elementsOf.set(
        beam,
        nodes
          .slice(1)
          .flatMap((to, index) => this.add(nodes[index], to, PROFILES[beam.size.name], isPlumb ? left : UP)),
      );
    }
  }
}
