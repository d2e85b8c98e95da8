// Steel columns: a neck out of the back of the track, and one or two legs from there to the ground.
import type { Vector3 } from 'three';
import { clamp } from '../../core';
import type { Attachment, SupportSite } from './SupportSite';
import { sizeNear } from './sizes';
import { type Beam, beamBetween, type Footer, nodeOn, type Support, type SupportNode, supportOf } from './support';

/** Track whose back points down by more than this sine can stand on a column. The rest is held from the side. */
const STANDING_SINE = 0.3;
const PIER_BELOW_M = 1.6;
const TWO_LEGS_ABOVE_M = 13;
const TIED_ABOVE_M = 26;
/** How far a leg stands out for each metre of height. */
const LEANS = { frame: 0.13, strut: 0.26, wide: 0.45 };
/** How much farther than the riders' reach an arm goes, in the order in which they are tried. */
const ARM_SPARES_M = [0.9, 2, 3.8, 6.5];
const FOOTER_RADII = 2;

/** From the neck, out along an arm if it has one, and then down to the ground, leaning outwards. */
interface LegRoute {
  outwards: Vector3;
  armM: number;
  lean: number;
}

interface Leg {
  route: LegRoute;
  beams: Beam[];
  footer: Footer;
}

const tube = (from: SupportNode, to: SupportNode, radiusM: number, role?: Beam['role']): Beam =>
  beamBetween(from, to, sizeNear('steel', radiusM), role);

class Column {
  private readonly radiusM: number;
  private readonly head: SupportNode;
  private readonly neck: SupportNode;
  /** The side that a banked track's back faces comes first, since that is where the load goes. */
  private readonly sides: Vector3[];

  constructor(
    private readonly site: SupportSite,
    private readonly attachment: Attachment,
  ) {
    const { place, back, across, heightM, distanceM } = attachment;
    this.head = { kind: 'track', place, distanceM };
    this.radiusM = clamp(0.19 + 0.006 * heightM, 0.2, 0.5);
    this.neck = { kind: 'neck', distanceM, place: place.clone().addScaledVector(back, 1.5 * this.radiusM + 0.25) };
    const outer = across.clone().multiplyScalar(back.dot(across) < -0.05 ? -1 : 1);
    this.sides = [outer, outer.clone().negate()];
  }

  build(): Support | null {
    const { site, attachment, radiusM } = this;
    if (attachment.heightM < PIER_BELOW_M && attachment.back.y < -STANDING_SINE) return this.pier();
    const neck = tube(this.head, this.neck, 0.8 * radiusM);
    const legs = site.isClearBeyond(neck, attachment) ? this.chooseLegs() : [];
    if (legs.length === 0) return null;
    return supportOf({
      id: '',
      distanceM: attachment.distanceM,
      type: legs.length > 1 ? 'aFrame' : 'column',
      beams: [neck, ...legs.flatMap(({ beams }) => beams), ...this.tiesBetween(legs)],
    });
  }

  private pier(): Support | null {
    const { site, attachment, radiusM } = this;
    const footer = site.footerBelow(attachment.place, FOOTER_RADII * radiusM, attachment);
    const post = footer && tube(this.head, footer, radiusM);
    if (!footer || !post || !site.isClearBeyond(post, attachment)) return null;
    return supportOf({ id: '', distanceM: attachment.distanceM, type: 'column', beams: [post] });
  }

  private chooseLegs(): Leg[] {
    const { back, heightM } = this.attachment;
    const isTall = heightM > TWO_LEGS_ABOVE_M;
    const isUpright = back.y < -STANDING_SINE && Math.abs(back.dot(this.sides[0])) < STANDING_SINE;
    if (isTall && isUpright) {
      const frame = this.sides.map((outwards) => this.leg({ outwards, armM: 0, lean: LEANS.frame }));
      if (frame.every((leg) => leg !== null)) return frame;
    }
    const first = this.firstClear([...this.directRoutes(), ...this.routesRound(this.sides)]);
    if (!first) return [];
    // An arm under upright track is a bridge over something, and wants a leg at each end.
    const isBridge = first.route.armM > 0 && back.y < -STANDING_SINE;
    const second = isTall || isBridge ? this.partnerOf(first) : null;
    return second ? [first, second] : [first];
  }

  private directRoutes(): LegRoute[] {
    const { back } = this.attachment;
    const behind = back.clone().setY(0);
    if (back.y > 0.8) return [];
    // Nearly vertical or sideways track is propped from behind; a plumb column would run along it.
    const isPropped = back.y > -STANDING_SINE;
    const ways = isPropped ? [behind.normalize(), ...this.sides] : this.sides;
    const plumb = isPropped ? [] : [{ outwards: this.sides[0], armM: 0, lean: 0 }];
    return [...plumb, ...Object.values(LEANS).flatMap((lean) => ways.map((outwards) => ({ outwards, armM: 0, lean })))];
  }

  private routesRound(sides: Vector3[]): LegRoute[] {
    const lean = this.attachment.heightM > TWO_LEGS_ABOVE_M ? LEANS.frame : 0;
    return ARM_SPARES_M.flatMap((spareM) =>
      sides.flatMap((outwards) =>
        [lean, LEANS.strut].map((each) => ({ outwards, armM: this.site.riderReachM + spareM, lean: each })),
      ),
    );
  }

  /**
   * A second leg: opposite the first if that has an arm and there is room, and otherwise a strut that widens the
   * stance.
   */
  private partnerOf(first: Leg): Leg | null {
    const { outwards, armM, lean } = first.route;
    const across = armM > 0 ? this.firstClear(this.routesRound([outwards.clone().negate()]).slice(0, 4)) : null;
    if (across) return across;
    const ways = this.sides.filter((side) => armM === 0 || side.dot(outwards) > 0);
    const strut = this.firstClear(
      ways.map((side) => ({ outwards: side, armM, lean: side.dot(outwards) > 0.5 ? lean + LEANS.strut : LEANS.strut })),
    );
    // It shares the first leg's arm.
    return (
      strut && { ...strut, beams: [tube(first.beams[first.beams.length - 1].ends[0], strut.footer, this.radiusM)] }
    );
  }

  private firstClear(routes: LegRoute[]): Leg | null {
    for (const route of routes) {
      const leg = this.leg(route);
      if (leg) return leg;
    }
    return null;
  }

  private leg(route: LegRoute): Leg | null {
    const { site, attachment, neck, radiusM } = this;
    const { outwards, armM, lean } = route;
    const shoulder = neck.place.clone().addScaledVector(outwards, armM);
    shoulder.y -= Math.min(0.3 * armM, 1);
    const dropM = site.plan.ground.clearanceOf(shoulder);
    const below = shoulder.clone().addScaledVector(outwards, lean * dropM);
    const footer = site.footerBelow(below, FOOTER_RADII * radiusM, attachment);
    if (!footer || footer.place.y > shoulder.y) return null;
    const top: SupportNode = armM > 0 ? { kind: 'joint', place: shoulder } : neck;
    const beams = [...(armM > 0 ? [tube(neck, top, radiusM)] : []), tube(top, footer, radiusM)];
    return beams.every((beam) => site.isClear(beam, attachment)) ? { route, beams, footer } : null;
  }

  private tiesBetween(legs: Leg[]): Beam[] {
    if (legs.length < 2 || this.attachment.heightM < TIED_ABOVE_M) return [];
    const bays = Math.min(5, Math.round((2 * this.attachment.heightM) / TIED_ABOVE_M));
    const along = ({ beams }: Leg, share: number): SupportNode => nodeOn(beams[beams.length - 1], share);
    return Array.from({ length: bays - 1 }, (_, bay) => (bay + 1) / bays)
      .map((share) => tube(along(legs[0], share), along(legs[1], share), 0.6 * this.radiusM, 'brace'))
      .filter((tie) => this.site.isClear(tie, this.attachment));
  }
}

/** Null where no route to the ground is clear. */
export const columnAt = (site: SupportSite, attachment: Attachment): Support | null =>
  new Column(site, attachment).build();
