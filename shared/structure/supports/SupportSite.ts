// What supports have to reach, and what they have to keep out of.
import { Box3, Vector3 } from 'three';
import type { TrackStyle } from '../../design';
import type { Train } from '../../dynamics';
import { apartM, FORWARD, Frame, frameAt, LEFT, type Rod, type Span, SweptEnvelope, UP } from '../../geometry';
import type { Obstruction } from '../frames/member';
import { envelopeBounds, envelopeBoxes } from '../outlines/envelope';
import { ROOF_RISE_M, stationCrossSection } from '../outlines/station';
import { spineSideOf, TRACK_CROSS_SECTIONS, trackBox } from '../outlines/track';
import { fixedSpansOf, movingSpansOf, type Rails } from '../rails/occupiedSpans';
import { RailGraph } from '../rails/RailGraph';
import { idleWaysOf } from '../rails/switchTables';
import { rodOfFooter } from './obstructions';
import { type Footer, type Land, type Support, type SupportedTrack, SWEEP_MARGIN_M } from './support';

export interface SupportPlan extends Rails, Land, Pick<SupportedTrack, 'sections' | 'overrides'> {
  train: Train;
  style: TrackStyle;
  /** Other track's supports keep out of these buildings. */
  stations: readonly Span[];
  /** Other coasters, their supports, and the frames of all moving track. */
  others?: readonly Obstruction[];
}

/** The back of the track at one place. */
export interface Attachment {
  distanceM: number;
  place: Vector3;
  /** From the rails towards the spine. */
  back: Vector3;
  left: Vector3;
  /** Level, and across the track. */
  across: Vector3;
  /** Above the ground. */
  heightM: number;
}

/** A member that is fixed to the track may touch it this far either side. */
const OWN_TRACK_M = 4;
/** Within this of the vertical, track has no heading to stand across. */
const STEEP_SINE = 0.9;

export class SupportSite {
  readonly riderReachM: number;
  private readonly riders: SweptEnvelope;
  private readonly track: SweptEnvelope;
  private readonly buildings: SweptEnvelope;
  private readonly graph: RailGraph;
  private readonly obstructions: Obstruction[];

  constructor(readonly plan: SupportPlan) {
    const { bones, train, style, stations } = plan;
    const { floorM, eavesM, outerM } = stationCrossSection(train);
    const building = new Box3(new Vector3(-outerM, floorM, 0), new Vector3(outerM, eavesM + ROOF_RISE_M, 0));
    const withMargin = envelopeBoxes(train).map((box) => box.expandByScalar(SWEEP_MARGIN_M));
    const rails = trackBox(style, train.heartlineM);
    const [fixed, moving] = [fixedSpansOf(plan), movingSpansOf(plan)];
    this.riders = new SweptEnvelope(bones, withMargin, fixed);
    this.track = new SweptEnvelope(bones, [rails], fixed);
    const sweep = new SweptEnvelope(bones, [...withMargin, rails.clone().expandByScalar(SWEEP_MARGIN_M)], moving);
    this.obstructions = [...(plan.others ?? [])];
    if (moving.length > 0) this.keepOutOf((rod) => sweep.cutBy(rod) !== null);
    // A way that slides would strike even a support that holds it, so a switch stands on its own deck.
    const idleWays = idleWaysOf({ ...plan, trackStyle: style });
    const slide = new SweptEnvelope(bones, [rails], idleWays);
    if (idleWays.length > 0) this.keepOutOf((rod) => slide.cutBy(rod) !== null);
    this.graph = new RailGraph(plan);
    this.buildings = new SweptEnvelope(bones, [building], stations);
    this.riderReachM = envelopeBounds(train).max.x;
  }

  keepOutOf(obstruction: Obstruction): void {
    this.obstructions.push(obstruction);
  }

  attachmentAt(distanceM: number): Attachment {
    const { bones, train, style, ground } = this.plan;
    const frame = frameAt(bones, distanceM, new Frame());
    const back = frame.axis(UP).multiplyScalar(spineSideOf(train.heartlineM));
    const place = frame.position.clone().addScaledVector(back, TRACK_CROSS_SECTIONS[style].depthM);
    const [forward, left] = [frame.axis(FORWARD), frame.axis(LEFT)];
    const across = Math.abs(forward.y) > STEEP_SINE ? left.clone().setY(0) : new Vector3().crossVectors(UP, forward);
    return { distanceM, place, back, left, across: across.normalize(), heightM: ground.clearanceOf(place) };
  }

  /** For a member that stands free of the track. */
  isClear(rod: Rod, { distanceM }: Attachment): boolean {
    return this.track.cutBy(rod) === null && this.isClearOfRest(rod, distanceM);
  }

  /** For a member that is fixed to the track at its mount, which at a switch may hold both ways. */
  isClearBeyond(rod: Rod, { distanceM }: Pick<Attachment, 'distanceM'>): boolean {
    const isOtherTrack = (otherM: number): boolean =>
      this.graph.apartM(otherM, distanceM) > OWN_TRACK_M && !this.graph.areOnOneSwitch(otherM, distanceM);
    return this.track.cutBy(rod, isOtherTrack) === null && this.isClearOfRest(rod, distanceM);
  }

  /** Whether one of its beams could be so thick. */
  hasRoomFor({ nodes, distanceM }: Support, { from, to }: Rod, radiusM: number): boolean {
    const heldM = nodes.flatMap((node) => (node.kind === 'track' ? node.distanceM : []));
    return [distanceM, ...heldM].some((atM) => this.isClearBeyond({ from, to, radiusM }, { distanceM: atM }));
  }

  /** The footer on the ground below a place; null if it would be in the way. */
  footerBelow({ x, z }: Vector3, radiusM: number, attachment: Attachment): Footer | null {
    const footer: Footer = { kind: 'footer', place: new Vector3(x, this.plan.ground.heightAt(x, z), z), radiusM };
    return this.isClearBeyond(rodOfFooter(footer), attachment) ? footer : null;
  }

  isInStation(distanceM: number, marginM = 0): boolean {
    return this.plan.stations.some(
      ({ startM, endM }) => apartM(this.plan.bones, distanceM, (startM + endM) / 2) < (endM - startM) / 2 + marginM,
    );
  }

  private isClearOfRest(rod: Rod, distanceM: number): boolean {
    if (this.riders.cutBy(rod) !== null || this.obstructions.some((isCutBy) => isCutBy(rod))) return false;
    return this.buildings.cutBy(rod) === null || this.isInStation(distanceM, 1);
  }
}
