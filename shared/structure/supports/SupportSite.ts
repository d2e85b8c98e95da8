// What supports have to reach, and what they have to keep out of.
import { Box3, Line3, Vector3 } from 'three';
import type { TrackStyle } from '../../design';
import type { Train } from '../../dynamics';
import { apartM, FORWARD, Frame, frameAt, LEFT, type Rod, type Span, SweptEnvelope, UP } from '../../geometry';
import type { Obstruction } from '../frames/member';
import { cornersOf, envelopeBounds, envelopeBoxes } from '../outlines/envelope';
import { ROOF_RISE_M, stationCrossSection } from '../outlines/station';
import { spineSideOf, TRACK_CROSS_SECTIONS, trackBox } from '../outlines/track';
import { fixedSpansOf, movingSpansOf, type Rails } from '../rails/occupiedSpans';
import { RailGraph } from '../rails/RailGraph';
import { idleWaysOf } from '../rails/switchTables';
import { type Held, LandRules } from './LandRules';
import { reachOfFooter, rodOfFooter } from './obstructions';
import { type Barrier, barrierOf, firstRefusal, type Refusal } from './refusal';
import { type Footer, type Land, type Support, type SupportedTrack, type SupportNode, SWEEP_MARGIN_M } from './support';

export interface SupportPlan extends Rails, Land, Pick<SupportedTrack, 'sections' | 'overrides'> {
  train: Train;
  style: TrackStyle;
  /** Other track's supports keep out of these buildings. */
  stations: readonly Span[];
  lifts?: readonly Span[];
  /** Other coasters, their supports, and the frames of all switches and moving track. */
  others?: readonly Barrier[];
  /** The stations of other coasters, which footers keep from under. */
  otherStations?: readonly Barrier[];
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
/** A support that is drawn by hand may have thousands of holds, and only those near a beam can excuse it. */
const MOST_HOLDS_TRIED = 12;
/** No station's floor is higher over its rails, and none that track passes under is so low. */
const PLATFORM_OVER_RAILS_M = 0.8;
/** Within this of the vertical, track has no heading to stand across. */
const STEEP_SINE = 0.9;

type OwnRefusal = Extract<Refusal, { distanceM: number }>;
/** Where along the track a support holds it. */
type Mount = Pick<Attachment, 'distanceM'>;

const refusalAt = (kind: OwnRefusal['kind'], distanceM: number | null): Refusal | null =>
  distanceM === null ? null : { kind, distanceM };

export class SupportSite {
  readonly riderReachM: number;
  private readonly riders: SweptEnvelope;
  private readonly track: SweptEnvelope;
  private readonly buildings: SweptEnvelope;
  private readonly graph: RailGraph;
  private readonly barriers: Barrier[];
  private readonly land: LandRules;
  /** The corners of the riders' envelope and of the track, on its axes. */
  private readonly corners: Vector3[];
  private readonly heldByDistance = new Map<number, Held>();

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
    this.barriers = [...(plan.others ?? [])];
    if (moving.length > 0) this.barriers.push((rod) => refusalAt('movingTrack', sweep.cutBy(rod)));
    // A way that slides would strike even a support that holds it, so a switch stands on its own deck.
    const idleWays = idleWaysOf({ ...plan, trackStyle: style });
    const slide = new SweptEnvelope(bones, [rails], idleWays);
    if (idleWays.length > 0) this.barriers.push((rod) => refusalAt('switch', slide.cutBy(rod)));
    this.graph = new RailGraph(plan);
    this.buildings = new SweptEnvelope(bones, [building], stations);
    this.riderReachM = envelopeBounds(train).max.x;
    this.land = new LandRules(plan);
    this.corners = cornersOf([...envelopeBoxes(train), rails]);
  }

  keepOutOf(obstruction: Obstruction, refusal: Refusal = { kind: 'support' }): void {
    this.barriers.push(barrierOf(obstruction, refusal));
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
  isClear(rod: Rod, { distanceM }: Mount): boolean {
    return this.track.cutBy(rod) === null && !this.refusalByRest(rod, distanceM) && !this.refusalByLand(rod, distanceM);
  }

  /** For a member that is fixed to the track at its mount, which at a switch may hold both ways. */
  isClearBeyond(rod: Rod, mount: Mount): boolean {
    return this.refusalOf(rod, mount) === null;
  }

  /** What such a member runs into; null if nothing. */
  refusalOf(rod: Rod, { distanceM }: Mount): Refusal | null {
    return this.refusalByCoasters(rod, distanceM) ?? this.refusalByLand(rod, distanceM);
  }

  /** The same for a beam of a support that may hold the track in several places. */
  refusalOfBeam({ nodes, distanceM }: Support, rod: Rod): Refusal | null {
    const refusal = this.refusalOf(rod, { distanceM });
    if (!refusal) return null;
    const holds = nodes.filter((node) => node.kind === 'track');
    const [line, nearest] = [new Line3(rod.from, rod.to), new Vector3()];
    const isNear = ({ place }: SupportNode): boolean =>
      line.closestPointToPoint(place, true, nearest).distanceTo(place) < 2 * OWN_TRACK_M;
    const tried = holds.length > MOST_HOLDS_TRIED ? holds.filter(isNear).slice(0, MOST_HOLDS_TRIED) : holds;
    return tried.some((hold) => this.isClearBeyond(rod, hold)) ? null : refusal;
  }

  refusalOfFooter(footer: Footer, { distanceM }: Mount): Refusal | null {
    return (
      (this.land.forbidsNothing ? null : this.land.refusalOfFooter(footer, this.heldAt(distanceM))) ??
      this.refusalByCoasters(rodOfFooter(footer), distanceM) ??
      this.stationOver(footer, distanceM)
    );
  }

  /** Whether one of its beams could be so thick. */
  hasRoomFor(support: Support, { from, to }: Rod, radiusM: number): boolean {
    return this.refusalOfBeam(support, { from, to, radiusM }) === null;
  }

  /** The footer on the ground below a place; null if it would be in the way. */
  footerBelow({ x, z }: Vector3, radiusM: number, mount: Mount): Footer | null {
    const footer: Footer = { kind: 'footer', place: new Vector3(x, this.plan.ground.heightAt(x, z), z), radiusM };
    return this.refusalOfFooter(footer, mount) ? null : footer;
  }

  isInStation(distanceM: number, marginM = 0): boolean {
    return this.plan.stations.some(
      ({ startM, endM }) => apartM(this.plan.bones, distanceM, (startM + endM) / 2) < (endM - startM) / 2 + marginM,
    );
  }

  private refusalByCoasters(rod: Rod, distanceM: number): Refusal | null {
    const isOtherTrack = (otherM: number): boolean =>
      this.graph.apartM(otherM, distanceM) > OWN_TRACK_M && !this.graph.areOnOneSwitch(otherM, distanceM);
    return refusalAt('track', this.track.cutBy(rod, isOtherTrack)) ?? this.refusalByRest(rod, distanceM);
  }

  private refusalByRest(rod: Rod, distanceM: number): Refusal | null {
    return (
      refusalAt('riders', this.riders.cutBy(rod)) ??
      firstRefusal(this.barriers, rod) ??
      this.stationCutBy(rod, distanceM)
    );
  }

  private refusalByLand(rod: Rod, distanceM: number): Refusal | null {
    return this.land.forbidsNothing ? null : this.land.refusalOfBeam(rod, this.heldAt(distanceM));
  }

  /** A station is no obstacle to the supports of its own track. */
  private stationCutBy(rod: Rod, distanceM: number): Refusal | null {
    const refusal = refusalAt('station', this.buildings.cutBy(rod));
    return refusal && this.isInStation(distanceM, 1) ? null : refusal;
  }

  /** Only track that passes under a station's platforms may stand there. */
  private stationOver(footer: Footer, distanceM: number): Refusal | null {
    const [{ place }, radiusM] = [footer, reachOfFooter(footer)];
    const topM = Math.max(place.y, this.heldAt(distanceM).place.y + PLATFORM_OVER_RAILS_M - radiusM);
    const shaft = { from: place, to: place.clone().setY(topM), radiusM };
    return this.stationCutBy(shaft, distanceM) ?? firstRefusal(this.plan.otherStations ?? [], shaft);
  }

  private heldAt(distanceM: number): Held {
    let held = this.heldByDistance.get(distanceM);
    if (!held) {
      const { position, orientation } = frameAt(this.plan.bones, distanceM, new Frame());
      const point = new Vector3();
      const isInside = (corner: Vector3): boolean =>
        this.land.isInPlot(point.copy(corner).applyQuaternion(orientation).add(position));
      held = { place: position, isInPlot: this.corners.every(isInside) };
      this.heldByDistance.set(distanceM, held);
    }
    return held;
  }
}
