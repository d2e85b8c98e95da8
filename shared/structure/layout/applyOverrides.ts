// Puts a designer's supports among the automatic ones. Those are laid without regard to them, so that adopting or
// deleting one moves no other.
import { group } from 'd3-array';
import type { Anchor, Paint, SupportOverrides } from '../../design';
import { apartM, sectionAt } from '../../geometry';
import { obstructionOfRods, rodOfFooter } from '../supports/obstructions';
import { distanceOfAnchor } from '../supports/placed/anchors';
import { HOST_REACH_M, isSameRod, nodeNear, nodeOnSuccessor, type OnBeam } from '../supports/placed/hosts';
import { looseBeamsOf } from '../supports/placed/joinedParts';
import { ownersOf, rebuilt } from '../supports/placed/rebuilt';
import { isLocal, roomFor } from '../supports/placed/room';
import { supportsFromSketches } from '../supports/placed/sketches';
import { type SupportPlan, SupportSite } from '../supports/SupportSite';
import type { Support, SupportNode } from '../supports/support';
import { supportAt } from './supportAt';

/** No automatic choice of spacing is wider. */
const WIDEST_SPACING_M = 17;

const styleOf = ({ overrides }: SupportPlan, id: string): SupportOverrides['styles'][number] | undefined =>
  overrides?.styles.find(({ sectionId }) => sectionId === id);

/** The nearest within half a spacing. */
function supportAtAnchor(plan: SupportPlan, automatic: readonly Support[], anchor: Anchor): Support | undefined {
  const atM = distanceOfAnchor(plan.sections, anchor);
  if (atM === null) return undefined;
  let nearest: Support | undefined;
  let leastM = (styleOf(plan, anchor.sectionId)?.spacingM ?? WIDEST_SPACING_M) / 2;
  for (const support of automatic) {
    const awayM = apartM(plan.bones, support.distanceM, atM);
    if (awayM < leastM) [nearest, leastM] = [support, awayM];
  }
  return nearest;
}

function withPaint(plan: SupportPlan, automatic: Support[], painted: readonly Paint[]): Support[] {
  if (painted.length === 0) return automatic;
  const paintsOn = group(painted, (paint) => supportAtAnchor(plan, automatic, paint));
  return automatic.map((support) => {
    const paints = paintsOn.get(support);
    return paints ? { ...support, paints, colour: paints[paints.length - 1].colour } : support;
  });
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
      if (!replaced) continue;
      successor.replaced = replaced;
      this.successors.set(replaced, successor);
    }
  }

  supports(): Support[] {
    const { kept, displaced } = this.makeRoom();
    const hung = this.hang([...this.placed, ...kept]);
    const loose = new Set(looseBeamsOf(hung));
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

  private leaveOut(anchor: Anchor): Support | undefined {
    const support = supportAtAnchor(this.plan, this.automatic, anchor);
    if (support) this.leftOut.add(support);
    return support;
  }

  private makeRoom(): Record<'kept' | 'displaced', Support[]> {
    const { isCrowded, isDisplaced } = roomFor(this.plan.bones, this.placed);
    const needed = this.automatic.filter((support) => !this.leftOut.has(support) && !isCrowded(support));
    const displaced = new Set(needed.filter(isDisplaced));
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
    return supports.flatMap(({ id, distanceM, colour, paints }) => {
      const { side } = styleOf(this.plan, sectionAt(this.plan.sections, distanceM).id) ?? {};
      const support = supportAt(this.site, distanceM, { side });
      return support ? { ...support, id, colour, paints } : [];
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
  if (!overrides) return automatic;
  const painted = withPaint(plan, automatic, overrides.painted);
  if (overrides.placed.length + overrides.removed.length === 0) return painted;
  return new OverriddenLayout(plan, overrides, painted).supports();
}
