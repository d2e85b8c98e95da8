// One bent as it is put together: a plane frame across the track.
import { Vector3 } from 'three';
import type { Attachment, SupportSite } from '../SupportSite';
import { type Beam, beamBetween, nodeOn, type Support, type SupportNode, supportOf } from '../support';
import { STOREY, shareAt } from './storeys';
import { FOOTER_RADIUS_M, ROOM_TO_GROW, type Timber } from './timbers';

export type BentSite = Pick<SupportSite, 'plan' | 'attachmentAt' | 'isClearBeyond' | 'footerBelow'>;

export interface Post {
  /** From its head down to its foot. */
  beam: Beam;
  /** The heights between which a bent braces it: less than all of it if it is a taller bent's, or ends in a truss. */
  topM: number;
  bottomM: number;
  /** No storey is nearer its top than this. */
  untiedM: number;
}

export const postOf = (beam: Beam): Post => ({
  beam,
  topM: beam.from.y,
  bottomM: beam.to.y,
  untiedM: STOREY.belowHeadM,
});

/** How far a place is from another on the ground plan. */
export const planM = (one: Vector3, other: Vector3): number => Math.hypot(one.x - other.x, one.z - other.z);

/** Whether two pairs are nearer with the second turned round, as when track rolls over on a steep drop. */
export const areCrossed = ([left, right]: Vector3[], [one, other]: Vector3[]): boolean =>
  planM(left, one) + planM(right, other) > planM(left, other) + planM(right, one);

/** What the first choice that works makes. */
export const firstOf = <Choice, Made>(choices: readonly Choice[], make: (choice: Choice) => Made | null): Made | null =>
  choices.reduce<Made | null>((made, choice) => made ?? make(choice), null);

export class Bent {
  /** These three are left and then right. The ends of the ledger, or of the frame that holds it if it is steep. */
  heads: SupportNode[] = [];
  posts: Post[] = [];
  readonly batters: (Post | undefined)[] = [];
  readonly beams: Beam[] = [];
  private readonly nodesOn = new Map<Beam, Map<number, SupportNode>>();

  constructor(
    readonly site: BentSite,
    readonly at: Attachment,
  ) {}

  owns(beam: Beam): boolean {
    return this.beams.includes(beam);
  }

  /** The node of this bent's that is at a height on a post, or at its nearer end. The post may be another's. */
  nodeAt({ beam }: Pick<Post, 'beam'>, heightM: number): SupportNode {
    return this.nodeAlong(beam, shareAt(beam, heightM));
  }

  nodeAlong(beam: Beam, share: number): SupportNode {
    if ((share === 0 || share === 1) && this.owns(beam)) return beam.ends[share];
    const nodes = this.nodesOn.get(beam) ?? new Map<number, SupportNode>();
    const node = nodes.get(share) ?? nodeOn(beam, share);
    this.nodesOn.set(beam, nodes.set(share, node));
    return node;
  }

  /** A member that is not yet part of the bent; null if something is in its way. */
  clear(from: SupportNode, to: SupportNode, { size, role }: Timber): Beam | null {
    const beam = beamBetween(from, to, size, role);
    const isLong = beam.from.distanceTo(beam.to) > ROOM_TO_GROW.fromM;
    const radiusM = Math.max(beam.radiusM, isLong ? ROOM_TO_GROW.size.radiusM : 0);
    return this.site.isClearBeyond({ from: beam.from, to: beam.to, radiusM }, this.at) ? beam : null;
  }

  /** The same, down to a new footer below a place. */
  clearLeg(head: SupportNode, above: Vector3, timber: Timber): Beam | null {
    const footer = this.site.footerBelow(above, FOOTER_RADIUS_M, this.at);
    return footer && footer.place.y < head.place.y ? this.clear(head, footer, timber) : null;
  }

  /** Adds a member if there is room for it. */
  add(from: SupportNode, to: SupportNode, timber: Timber): Beam | null {
    const beam = this.clear(from, to, timber);
    if (beam) this.beams.push(beam);
    return beam;
  }

  /** Level, and out of one side of it. */
  outwards(side: number): Vector3 {
    return new Vector3()
      .subVectors(this.heads[side].place, this.heads[1 - side].place)
      .setY(0)
      .normalize();
  }

  headPlaces(): Vector3[] {
    return this.heads.map(({ place }) => place);
  }

  feet(): Vector3[] {
    return this.posts.map(({ beam }) => beam.to);
  }

  toSupport(): Support {
    return supportOf({ id: '', distanceM: this.at.distanceM, type: 'bent', beams: this.beams });
  }
}
