// Puts a designer's supports among the automatic ones. Those are laid without regard to them, so that adopting or
// deleting one moves no other.
import type { Anchor, SupportOverrides } from '../../design';
import { apartM, type Rod, sectionAt } from '../../geometry';
import { obstructionOfRods, rodOfFooter } from '../supports/obstructions';
import { distanceOfAnchor } from '../supports/placed/anchors';
import { HOST_REACH_M, linksOf, nodeNear, nodeOnSuccessor, type OnBeam, SAME_PLACE_M } from '../supports/placed/hosts';
import { loosePartsOf } from '../supports/placed/looseParts';
import { ownersOf, rebuilt } from '../supports/placed/rebuilt';
import { supportsFromSketches } from '../supports/placed/sketches';
import { type SupportPlan, SupportSite } from '../supports/SupportSite';
import type { Support, SupportNode } from '../supports/support';
import { supportAt } from './supportAt';

/** An automatic support is not needed this near to where a placed one holds the track. */
export const CROWDED_M = 1.4;
/** No automatic choice of spacing is wider. */
const WIDEST_SPACING_M = 17;

/** On the plan. Automatic supports do not make way for a longer beam, so that no design can make their layout slow. */
const LONGEST_OBSTACLE_M = 50;

const holdsOf = ({ nodes }: Support): number[] =>
  nodes.flatMap((node) => (node.kind === 'track' ? node.distanceM : []));

const isSameRod = (one: Rod, other: Rod): boolean =>
  one.from.distanceTo(other.from) < SAME_PLACE_M && one.to.distanceTo(other.to) < SAME_PLACE_M;

const isLocal = ({ from, to }: Rod): boolean => Math.hypot(to.x - from.x, to.z - from.z) < LONGEST_OBSTACLE_M;

/** Its footers, and the legs that are no part of a joint with another support. */
function ownRodsOf(support: Support): Rod[] {
  const links = linksOf(support);
  const legs = support.beams.filter((beam) => beam.role === 'leg' && !links.has(beam));
  return [...legs, ...support.footers.map(rodOfFooter)];
}

class OverriddenLayout {
  private readonly placed: Support[];
  /** The placed support that takes the place of an automatic one. */
  private readonly successors = new Map<Support, Support>();
  private readonly leftOut = new Set<Support>();
  private freshSite?: SupportSite;

  constructor(
    private readonly plan: SupportPlan,
    private readonly overrides: SupportOverrides,
    private readonly automatic: readonly Support[],
  ) {
    this.placed = supportsFromSketches(plan, overrides);
    const byId = new Map(this.placed.map((support) => [support.id, support]));
    for (const anchor of overrides.removed) this.leaveOut(anchor);
    for (const { id, replaces } of overrides.placed) {
      const successor = byId.get(id);
      const replaced = successor && replaces && this.leaveOut(replaces);
      if (replaced) this.successors.set(replaced, successor);
    }
  }

  supports(): Support[] {
    const { kept, displaced } = this.makeRoom();
    const hung = this.hang([...this.placed, ...kept]);
    const loose = new Set(loosePartsOf(hung).flat());
    const given = new Set(kept);
    const hasFallen = (support: Support): boolean =>
      !support.isPlaced && !given.has(support) && support.beams.some((beam) => loose.has(beam));
    const fallen = hung.filter(hasFallen);
    const standing = fallen.length > 0 ? this.hang(hung.filter((support) => !fallen.includes(support))) : hung;
    const all = [...standing, ...this.laidAgain([...displaced, ...fallen], standing)];
    return this.withDistinctIds(all).sort((a, b) => a.distanceM - b.distanceM);
  }

  /** The site that the automatic supports were laid on has them among its obstructions. */
  private get site(): SupportSite {
    this.freshSite ??= new SupportSite(this.plan);
    return this.freshSite;
  }

  private styleOf(id: string): SupportOverrides['styles'][number] | undefined {
    return this.overrides.styles.find(({ sectionId }) => sectionId === id);
  }

  private leaveOut(anchor: Anchor): Support | undefined {
    const atM = distanceOfAnchor(this.plan.sections, anchor);
    if (atM === null) return undefined;
    let nearest: Support | undefined;
    let leastM = (this.styleOf(anchor.sectionId)?.spacingM ?? WIDEST_SPACING_M) / 2;
    for (const support of this.automatic) {
      const awayM = apartM(this.plan.bones, support.distanceM, atM);
      if (awayM < leastM) [nearest, leastM] = [support, awayM];
    }
    if (nearest) this.leftOut.add(nearest);
    return nearest;
  }

  /** Only what is new in a placed support can be in the way: the rest stood among these when it was automatic. */
  private makeRoom(): Record<'kept' | 'displaced', Support[]> {
    const origins = new Map([...this.successors].map(([was, is]) => [is, was]));
    const newParts = <Part>(partsOf: (support: Support) => Part[], isSame: (one: Part, other: Part) => boolean) =>
      this.placed.flatMap((support) => {
        const origin = origins.get(support);
        const old = origin ? partsOf(origin) : [];
        return partsOf(support).filter((part) => !old.some((other) => isSame(part, other)));
      });
    const heldM = [...new Set(newParts(holdsOf, (oneM, otherM) => Math.abs(oneM - otherM) < SAME_PLACE_M))];
    const isInTheWay = obstructionOfRods(newParts(ownRodsOf, isSameRod).filter(isLocal));
    const isCrowded = ({ distanceM }: Support): boolean =>
      heldM.some((atM) => apartM(this.plan.bones, atM, distanceM) < CROWDED_M);
    const needed = this.automatic.filter((support) => !this.leftOut.has(support) && !isCrowded(support));
    const displaced = new Set(needed.filter((support) => ownRodsOf(support).some((rod) => isInTheWay(rod))));
    return { kept: needed.filter((support) => !displaced.has(support)), displaced: [...displaced] };
  }

  /** Finds a beam for each node whose own does not stand. An automatic beam that would then clash is left out. */
  private hang(supports: readonly Support[]): Support[] {
    const [owners, oldOwners] = [ownersOf(supports), ownersOf(this.automatic)];
    const automatic = supports.filter(({ isPlaced }) => !isPlaced);
    const hostFor = (node: OnBeam, owner: Support): SupportNode | null => {
      if (owner.isPlaced) return nodeNear(node.place, automatic);
      const was = oldOwners.get(node.beam);
      const is = was && this.successors.get(was);
      const moved = is && nodeOnSuccessor(node, was, is);
      if (moved && moved.place.distanceTo(node.place) < HOST_REACH_M) return moved;
      const others = supports.filter((other) => other !== owner);
      return nodeNear(node.place, others);
    };
    return rebuilt(supports, {
      node: (node, owner) => (node.kind === 'onBeam' && !owners.has(node.beam) ? hostFor(node, owner) : node),
      beam: (beam, was, owner) =>
        owner.isPlaced || isSameRod(beam, was) || this.site.hasRoomFor(owner, beam, beam.radiusM) ? beam : null,
    }).filter(({ beams }) => beams.length > 0);
  }

  /** Each in its own place, by whatever way to the ground is still clear. */
  private laidAgain(supports: readonly Support[], standing: readonly Support[]): Support[] {
    if (supports.length === 0) return [];
    const rods = standing.flatMap(({ beams, footers }) => [...beams.filter(isLocal), ...footers.map(rodOfFooter)]);
    this.site.keepOutOf(obstructionOfRods(rods));
    return supports.flatMap(({ id, distanceM, colour }) => {
      const { side } = this.styleOf(sectionAt(this.plan.sections, distanceM).id) ?? {};
      const support = supportAt(this.site, distanceM, { side });
      return support ? { ...support, id, colour } : [];
    });
  }

  /** An adopted support keeps its id, which an edit of the track may give to another automatic one. */
  private withDistinctIds(supports: readonly Support[]): Support[] {
    const taken = new Set(this.overrides.placed.map(({ id }) => id));
    return supports.map((support) => {
      let { id } = support;
      while (!support.isPlaced && taken.has(id)) id += '+';
      return id === support.id ? support : { ...support, id };
    });
  }
}

export function applyOverrides(plan: SupportPlan, automatic: Support[]): Support[] {
  const { overrides } = plan;
  if (!overrides || overrides.placed.length + overrides.removed.length === 0) return automatic;
  return new OverriddenLayout(plan, overrides, automatic).supports();
}
