// A steel support as it is put together. It is blocked as soon as a part that it needs is in the way of anything.
import { Vector3 } from 'three';
import type { SupportSide } from '../../../design';
import { rodOfFooter } from '../obstructions';
import type { SupportSite } from '../SupportSite';
import { sizeNear } from '../sizes';
import { type Beam, beamBetween, type Footer, type Support, type SupportNode } from '../support';
import type { StandingSupports } from './StandingSupports';
import type { Stance } from './stance';

/** A footer is wide enough for its leg to grow. */
const FOOTER_RADII = 2.1;
/** A leg is at least this long. */
const SHORTEST_M = 0.1;

/** What a support has to keep out of. */
export interface Surroundings {
  site: SupportSite;
  standing?: StandingSupports;
}

export class Draft {
  readonly beams: Beam[] = [];
  readonly site: SupportSite;
  isBlocked = false;
  /** Where its arm or its strut is. A symmetrical one has none. */
  side?: SupportSide;
  /** The support on whose legs it hangs. */
  host?: Support;

  /** A plain one takes no notice of what is in its way. */
  constructor(
    private readonly surroundings: Surroundings,
    readonly stance: Stance,
    readonly isPlain = false,
  ) {
    this.site = surroundings.site;
  }

  block(): void {
    this.isBlocked ||= !this.isPlain;
  }

  /** A beam that it cannot do without. */
  tube(from: SupportNode, to: SupportNode, radiusM: number, role: Beam['role'] = 'leg'): Beam {
    const beam = beamBetween(from, to, sizeNear('steel', radiusM), role);
    if (!this.hasRoomFor(beam)) this.block();
    this.beams.push(beam);
    return beam;
  }

  /** A beam that is left out if it is in the way. */
  brace(from: SupportNode, to: SupportNode, radiusM: number, role: Beam['role'] = 'brace'): Beam | null {
    const beam = beamBetween(from, to, sizeNear('steel', radiusM), role);
    if (!this.hasRoomFor(beam)) return null;
    this.beams.push(beam);
    return beam;
  }

  /** Down to a footer. `lean` is how far it goes on the plan for each metre that it drops. */
  leg(top: SupportNode, lean: Vector3, radiusM: number): Beam {
    const { site, stance, surroundings } = this;
    const { ground } = site.plan;
    const below = top.place.clone().addScaledVector(lean, Math.max(0, ground.clearanceOf(top.place)));
    const place = new Vector3(below.x, ground.heightAt(below.x, below.z), below.z);
    const footer: Footer = { kind: 'footer', place, radiusM: FOOTER_RADII * sizeNear('steel', radiusM).radiusM };
    const isRefused = (): boolean =>
      place.y > top.place.y - SHORTEST_M ||
      !site.footerBelow(place, footer.radiusM, stance) ||
      surroundings.standing?.isCutBy(rodOfFooter(footer)) === true;
    if (!this.isBlocked && isRefused()) this.block();
    return this.tube(top, footer, radiusM);
  }

  private hasRoomFor(beam: Beam): boolean {
    if (this.isPlain || this.isBlocked) return this.isPlain;
    const { site, stance, surroundings } = this;
    const mount = beam.ends.find((end) => end.kind === 'track');
    return (
      (mount ? site.isClearBeyond(beam, mount) : site.isClear(beam, stance)) &&
      !surroundings.standing?.isCutBy(beam, this.host)
    );
  }
}
