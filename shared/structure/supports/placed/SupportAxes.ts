// The axes on which a placed support's nodes are saved. Stored designs depend on all that is here.
import { Vector3 } from 'three';
import { clamp, roundTo } from '../../../core';
import type { PlacedNode, PlacedSupport } from '../../../design';
import { FORWARD, Frame, frameAt, LEFT, offsetFromMiddleM, UP } from '../../../geometry';
import { spineSideOf, TRACK_CROSS_SECTIONS } from '../../outlines/track';
import type { SupportPlan } from '../SupportSite';
import type { SupportNode } from '../support';
import { anchorAt, distanceOfAnchor, distancePast } from './anchors';

export type SketchPlan = Pick<SupportPlan, 'bones' | 'sections' | 'train' | 'style' | 'ground'>;

type Triple = [number, number, number];
type OnTrack = Extract<SupportNode, { distanceM: number }>;

/** A node that has a place of its own. */
export type FreeNode = Exclude<SupportNode, { kind: 'onBeam' }>;

interface Axes {
  origin: Vector3;
  /** Unit vectors, square to each other. */
  ways: Vector3[];
}

const STEEP_SINE = 0.9;
/** A level part this short gives no direction. */
const LEAST_LEVEL = 0.05;
/** A shape is not stretched from or to a height below this. */
const LEAST_HEIGHT_M = 1;
/** Track that is nearer than this share of the way along the rails has come back on itself, and is other track. */
const DIRECT_SHARE = 0.7;
const MAX_ALONG_M = 100;

/** At the back of the spine: left, out from the rails, and ahead. */
function trackAxesAt({ bones, train, style }: SketchPlan, distanceM: number): Axes {
  const frame = frameAt(bones, distanceM, new Frame());
  const out = frame.axis(UP).multiplyScalar(spineSideOf(train.heartlineM));
  const origin = frame.position.clone().addScaledVector(out, TRACK_CROSS_SECTIONS[style].depthM);
  return { origin, ways: [frame.axis(LEFT), out, frame.axis(FORWARD)] };
}

const placeOn = ({ origin, ways }: Axes, offsetM: Triple): Vector3 =>
  ways.reduce((place, way, index) => place.addScaledVector(way, offsetM[index]), origin.clone());

const offsetOn = ({ origin, ways }: Axes, place: Vector3): Triple =>
  ways.map((way) => roundTo(place.clone().sub(origin).dot(way), 4)) as Triple;

export class SupportAxes {
  readonly heightM: number;
  readonly isSteep: boolean;
  private readonly level: Axes;

  /**
   * No one rule gives level axes that turn smoothly at every attitude, so a support keeps the rule that it was saved
   * by, and a small edit cannot swing it round.
   */
  constructor(
    private readonly plan: SketchPlan,
    readonly distanceM: number,
    private readonly saved?: Pick<PlacedSupport, 'heightM'> & { isSteep?: boolean },
  ) {
    const { origin, ways } = trackAxesAt(plan, distanceM);
    const [ridersLeft, , forward] = ways;
    this.heightM = plan.ground.clearanceOf(origin);
    this.isSteep = saved ? saved.isSteep === true : Math.abs(forward.y) > STEEP_SINE;
    const lefts = [new Vector3().crossVectors(UP, forward), ridersLeft.setY(0)];
    const [wanted, other] = this.isSteep ? lefts.toReversed() : lefts;
    const left = (wanted.length() > LEAST_LEVEL ? wanted : other).normalize();
    this.level = { origin, ways: [left, UP, new Vector3().crossVectors(left, UP)] };
  }

  offsetOf(place: Vector3): Triple {
    return offsetOn(this.level, place);
  }

  /** What lay between the track and the ground stretches with them, and what lay lower keeps its depth. */
  placeAt([leftM, upM, aheadM]: Triple): Vector3 {
    const [wasM, isM] = [this.saved ?? this, this].map(({ heightM }) => Math.max(LEAST_HEIGHT_M, heightM));
    return placeOn(this.level, [leftM, upM + (isM - wasM) * clamp(upM / wasM, -1, 0), aheadM]);
  }

  sketchOf(node: FreeNode): PlacedNode {
    const offsetM = this.offsetOf(node.place);
    if (node.kind === 'joint') return { kind: 'joint', offsetM };
    if (node.kind !== 'footer') return this.sketchOnTrack(node);
    const [leftM, upM, aheadM] = offsetM;
    const isSunk = this.plan.ground.clearanceOf(node.place) < -1e-3;
    return { kind: 'footer', offsetM: [leftM, aheadM], radiusM: roundTo(node.radiusM, 4), ...(isSunk && { upM }) };
  }

  /** Null for a node on a beam, or on track that could not be built. */
  nodeOf(node: PlacedNode): FreeNode | null {
    const { plan } = this;
    if (node.kind === 'onBeam' || node.kind === 'onAutomatic') return null;
    if (node.kind === 'joint') return { kind: 'joint', place: this.placeAt(node.offsetM) };
    if (node.kind === 'footer') {
      const place = placeOn(this.level, [node.offsetM[0], 0, node.offsetM[1]]);
      place.y = Math.min(plan.ground.heightAt(place.x, place.z), place.y + (node.upM ?? Infinity));
      return { kind: 'footer', place, radiusM: node.radiusM };
    }
    const fromM = node.at ? distanceOfAnchor(plan.sections, node.at) : this.distanceM;
    if (fromM === null) return null;
    const distanceM = distancePast(plan.bones, fromM, node.alongM);
    return { kind: node.kind, distanceM, place: placeOn(trackAxesAt(plan, distanceM), node.offsetM) };
  }

  private sketchOnTrack({ kind, distanceM, place }: OnTrack): PlacedNode {
    const { bones, sections } = this.plan;
    const axes = trackAxesAt(this.plan, distanceM);
    const offsetM = offsetOn(axes, place);
    const alongM = offsetFromMiddleM(bones, { startM: this.distanceM, endM: this.distanceM }, distanceM);
    const isOwnTrack =
      Math.abs(alongM) < MAX_ALONG_M &&
      Math.abs(distancePast(bones, this.distanceM, alongM) - distanceM) < 1e-3 &&
      axes.origin.distanceTo(this.level.origin) > DIRECT_SHARE * Math.abs(alongM) - 1;
    return isOwnTrack
      ? { kind, alongM: roundTo(alongM, 4), offsetM }
      : { kind, at: anchorAt(sections, distanceM), alongM: 0, offsetM };
  }
}
