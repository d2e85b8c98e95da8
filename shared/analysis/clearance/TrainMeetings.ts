// The riders' envelope against that of another train, or of the far end of their own, as the trains really pass.

import { type Box3, Matrix3, Matrix4, Vector3 } from 'three';
import { OBB } from 'three/addons/math/OBB.js';
import { bisect, PointGrid, wrap } from '../../core';
import { noseM, tailM, trainLengthM } from '../../dynamics';
import { Frame, frameAt, placeOnTrack, type Span } from '../../geometry';
import { carBounds, envelopeBounds, envelopeBoxes, fixedSpansOf, RailGraph, reachOf } from '../../structure';
import { type Finding, sectionNameAt } from '../findings/finding';
import { clashFinding, deepestOfEach, type Intrusion, inWorld, OWN_TRACK_M, type SitedRide } from './intrusions';

const SLICE_M = 1;
const DEPTH_TOLERANCE_M = 0.02;
/** Enough to find the deepest place, without measuring every pair in a helix whose turns all touch. */
const MOST_MEETINGS_A_SLICE = 4;

/** A length of the swept envelope, taken to be straight. */
interface Slice {
  index: number;
  frame: Frame;
  /** The envelope's middle. */
  place: Vector3;
  /** On a storage track, under a spare train. */
  isParked: boolean;
  /** The other slices that it overlaps. Found when a train first gets here. */
  overlaps?: Slice[];
  /** The last instant at which a train was here, and that train's index. */
  instant: number;
  train: number;
  /** For each overlapping slice that was occupied at the same instant: whether by the same train. */
  met?: Map<Slice, boolean>;
}

interface Meeting extends Intrusion {
  otherM: number;
  kind: 'ownTrain' | 'otherTrain' | 'parkedTrain';
}

/** Call `note` with the trains' positions at each instant, and then `findings`. */
export class TrainMeetings {
  private readonly boxes: Box3[];
  private readonly sliceM: number;
  /** By their place on the track. There are none between segments, nor on moving track, whose sweep is kept clear. */
  private readonly places: (Slice | undefined)[];
  private readonly slices: Slice[];
  private readonly graph: RailGraph;
  private readonly grid: PointGrid<Slice>;
  private notedM: number[] = [];
  private instant = 0;

  constructor(
    private readonly ride: SitedRide,
    private readonly trains: number,
  ) {
    const { bones, network } = ride.track;
    const bounds = envelopeBounds(ride.train);
    const middle = bounds.getCenter(new Vector3());
    const count = Math.ceil(bones.lengthM / SLICE_M);
    this.boxes = envelopeBoxes(ride.train);
    this.sliceM = bones.lengthM / count;
    const fixed = fixedSpansOf(ride.track);
    const parked = network?.carriages.flatMap(({ storage, spareTrains }) => storage.slice(0, spareTrains)) ?? [];
    this.places = Array.from({ length: count }, (_, index) => {
      const distanceM = this.distanceOfM(index);
      const isOn = ({ startM, endM }: Span): boolean => distanceM >= startM && distanceM <= endM;
      if (!fixed.some(isOn)) return undefined;
      const frame = frameAt(bones, distanceM, new Frame());
      const place = inWorld(frame, middle, new Vector3());
      return { index, frame, place, isParked: parked.some(isOn), instant: 0, train: 0 };
    });
    this.slices = this.places.filter((slice) => slice !== undefined);
    this.graph = new RailGraph(ride.track);
    this.grid = new PointGrid(this.slices, bounds.getSize(new Vector3()).length() + SLICE_M);
  }

  /** Whether the envelope overlaps itself anywhere. */
  arePossible(): boolean {
    return this.slices.some((slice) => this.overlapsOf(slice).length > 0);
  }

  /** Each train's front car, at one moment. On a network, those are places on the route. */
  note(frontsM: readonly number[]): void {
    if (frontsM.every((frontM, train) => Math.abs(frontM - this.notedM[train]) < SLICE_M / 2)) return;
    this.notedM = [...frontsM];
    const instant = ++this.instant;
    for (const [train, frontM] of frontsM.entries()) {
      const last = Math.round(noseM(this.ride.train, frontM) / this.sliceM);
      for (let index = Math.round(tailM(this.ride.train, frontM) / this.sliceM); index < last; index++) {
        const slice = this.sliceUnder(index);
        if (!slice) continue;
        slice.instant = instant;
        slice.train = train;
        slice.overlaps ??= this.overlapsOf(slice);
        for (const other of slice.overlaps) if (other.instant === instant || other.isParked) this.meet(slice, other);
      }
    }
  }

  /** For trains whose timing is not their own. Any two blocks, given by their rails, may then both have a train. */
  noteAnyTiming(blocks: readonly Span[][]): void {
    const blockOf = ({ index }: Slice): number => {
      const distanceM = this.distanceOfM(index);
      return blocks.findIndex((rails) => rails.some(({ startM, endM }) => distanceM >= startM && distanceM <= endM));
    };
    for (const slice of this.slices) {
      slice.overlaps ??= this.overlapsOf(slice);
      for (const other of slice.overlaps) if (blockOf(slice) !== blockOf(other)) this.meet(slice, other, false);
    }
  }

  findings(): Finding[] {
    const { ride } = this;
    const meetings = this.slices.flatMap((slice) =>
      [...(slice.met ?? [])].map(
        ([overlapping, isOwnTrain]): Meeting => ({
          distanceM: this.distanceOfM(slice.index),
          otherM: this.distanceOfM(overlapping.index),
          depthM:
            2 *
            bisect(
              (insetM) => !this.overlap(slice, overlapping, insetM),
              0,
              reachOf(this.boxes),
              DEPTH_TOLERANCE_M / 2,
            ),
          kind: overlapping.isParked ? 'parkedTrain' : isOwnTrain ? 'ownTrain' : 'otherTrain',
        }),
      ),
    );
    return deepestOfEach(meetings).map((meeting) =>
      clashFinding(ride, meeting, { kind: meeting.kind, name: sectionNameAt(ride.track, meeting.otherM) }),
    );
  }

  /** An index may be that of a later lap, or of a place on the route. */
  private sliceUnder(index: number): Slice | undefined {
    const { bones } = this.ride.track;
    if (bones.routing) return this.places[Math.floor(placeOnTrack(bones, this.distanceOfM(index)) / this.sliceM)];
    return this.places[bones.isClosed ? wrap(index, this.places.length) : index];
  }

  private distanceOfM(index: number): number {
    return (index + 0.5) * this.sliceM;
  }

  /** A meeting belongs to the earlier of its two places, unless a train is parked there. */
  private meet(one: Slice, other: Slice, isOwnTrain = one.train === other.train): void {
    const [first, second] = one.index < other.index || other.isParked ? [one, other] : [other, one];
    first.met ??= new Map();
    if (first.met.size < MOST_MEETINGS_A_SLICE) first.met.set(second, isOwnTrain);
  }

  private overlapsOf(slice: Slice): Slice[] {
    if (slice.isParked) return [];
    // A lone train can only meet itself, so only the track within its own length is looked at.
    const farthestM = trainLengthM(this.ride.train);
    const overlaps = (other: Slice): boolean => {
      const gapM = this.graph.apartM(this.distanceOfM(slice.index), this.distanceOfM(other.index));
      const mayHaveTrain = this.trains > 1 || other.isParked || gapM < farthestM;
      return gapM > OWN_TRACK_M && mayHaveTrain && this.overlap(slice, other, 0);
    };
    return this.trains > 1 || this.ride.track.network
      ? this.grid.near(slice.place, overlaps)
      : this.nearWithin(slice, farthestM).filter(overlaps);
  }

  private nearWithin({ index, place }: Slice, alongM: number): Slice[] {
    const { slices } = this;
    const near: Slice[] = [];
    const count = Math.min(Math.ceil(alongM / this.sliceM), slices.length);
    for (let at = index - count; at <= index + count; at++) {
      const other = slices[wrap(at, slices.length)];
      if (other.place.distanceTo(place) < this.grid.reachM) near.push(other);
    }
    return near;
  }

  /** With the sides of both envelopes drawn in by `insetM`. */
  private overlap(one: Slice, other: Slice, insetM: number): boolean {
    const others = this.solidsOf(other, insetM);
    return this.solidsOf(one, insetM).some((solid) => others.some((overlapping) => solid.intersectsOBB(overlapping)));
  }

  private solidsOf({ frame, isParked }: Slice, insetM: number): OBB[] {
    const rotation = new Matrix3().setFromMatrix4(new Matrix4().makeRotationFromQuaternion(frame.orientation));
    return (isParked ? [carBounds(this.ride.train)] : this.boxes).flatMap((box) => {
      const halfSize = box
        .getSize(new Vector3())
        .divideScalar(2)
        .subScalar(insetM)
        .setZ(this.sliceM / 2);
      const middle = inWorld(frame, box.getCenter(new Vector3()), new Vector3());
      return halfSize.x > 0 && halfSize.y > 0 ? new OBB(middle, halfSize, rotation) : [];
    });
  }
}
