// Letting articles go from the seats of a ride.
import { Vector3 } from 'three';
import type { Report } from '../../analysis';
import type { ArticleSettings } from '../../design';
import type { Train } from '../../dynamics';
import { CarPose, carOfRow, rowCount, rowPlace, STEPS_PER_SECOND, seatLeftM } from '../../dynamics';
import { SEAT_ORIENTATIONS } from '../../structure';
import { type SolidPark, solidParkOf } from '../physics/SolidPark';
import { distanceAbreastM } from '../physics/surface';
import { dimensionsOf } from './dimensions';
import type { Flight, Release } from './flight';
import { type FlightRules, type FlightStart, fly } from './fly';
import { nameOf } from './wording';

/** To the near side of the article: from the chest on the seat's axes, and outboard from the row's outer seat. */
const HELD_M = { lap: { ahead: 0.22, below: 0.2 }, overhead: 0.75, outboard: 0.6 };
const MAX_DROP_STEPS = 40 * STEPS_PER_SECOND;

/** On the car's axes. */
function chestOf(train: Train, row: number, seat: number): Vector3 {
  return new Vector3(seatLeftM(train, seat - 1), train.heartlineM, rowPlace(train, row).aheadM);
}

/** `clearM` is how far its middle must be from where it is held. */
function heldPlaceOf(train: Train, { row, seat, heldAt }: Release, clearM: number): Vector3 {
  const chest = chestOf(train, row, seat);
  if (heldAt === 'side') return chest.setX((chest.x < 0 ? -1 : 1) * (seatLeftM(train, 0) + HELD_M.outboard + clearM));
  const { lap, overhead } = HELD_M;
  const offset =
    heldAt === 'lap' ? new Vector3(0, -lap.below, lap.ahead + clearM) : new Vector3(0, overhead + clearM, 0);
  return chest.add(offset.applyQuaternion(SEAT_ORIENTATIONS[train.seating]));
}

/** A ride, with all that an article could strike on it. */
export class DropSite {
  readonly pose: CarPose;
  private readonly park: SolidPark;

  constructor(readonly report: Report) {
    this.pose = new CarPose(report.track.bones, report.run, report.train);
    this.park = solidParkOf(report);
  }

  /** All in one world. Those that are let go at the same moment from the same hand lie one above another. */
  fly(releases: readonly Release[], rules: FlightRules): Flight[] {
    const starts: FlightStart[] = [];
    for (const [index, release] of releases.entries()) starts.push(this.startOf(release, index, starts));
    return fly(this.park, starts, rules).map((flight) => this.withTrackDistances(flight));
  }

  drop(releases: readonly Release[], { collisions, nearbyM }: ArticleSettings): Flight[] {
    return this.fly(releases, { collisions, nearbyM, isOver: ({ steps }) => steps >= MAX_DROP_STEPS });
  }

  /** A release may outlive an edit that makes the train smaller or the ride shorter. */
  private startOf(wanted: Release, index: number, earlier: readonly FlightStart[]): FlightStart {
    const { train, run } = this.report;
    const { article } = wanted;
    const [row, seat] = [Math.min(wanted.row, rowCount(train)), Math.min(wanted.seat, train.seatsPerRow)];
    const step = Math.min(wanted.step, run.frontM.length - 1);
    const pose = this.pose.moveTo(carOfRow(train, row), step);
    const { radiusM } = dimensionsOf(article);
    const heldM = heldPlaceOf(train, { ...wanted, row, seat }, radiusM);
    const position = pose.placeOf(heldM, new Vector3());
    const overlaps = (other: FlightStart): boolean =>
      other.step === step && other.motion.position.distanceTo(position) < radiusM + dimensionsOf(other.article).radiusM;
    while (earlier.some(overlaps)) pose.placeOf(heldM.setY(heldM.y + radiusM), position);
    const motion = {
      position,
      orientation: pose.frame.orientation.clone().multiply(SEAT_ORIENTATIONS[train.seating]),
      velocityMps: pose.velocityOf(heldM, new Vector3()),
      spinRadPerS: pose.frame.axis(pose.frame.rate),
    };
    return { name: nameOf(article, index), article, step, motion };
  }

  private withTrackDistances(flight: Flight): Flight {
    const hits = flight.hits.map((hit) => {
      if (hit.struck.kind !== 'track') return hit;
      const { track, neighbours } = this.report;
      const { bones } = neighbours.coasters.find(({ id }) => id === hit.struck.neighbour?.id) ?? track;
      const distanceM = distanceAbreastM(bones, hit.struck.distanceM, new Vector3(...hit.placeM));
      return { ...hit, struck: { ...hit.struck, distanceM } };
    });
    return { ...flight, hits };
  }
}
