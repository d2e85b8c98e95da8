// Where the frame of a piece of moving track stands. It is drawn, checked and kept clear of supports from this.

import { Vector3 } from 'three';
import { clamp, evenSteps } from '../../core';
import type { Carriage } from '../../dynamics';
import { Frame, frameAt } from '../../geometry';
import type { Ground } from '../../site';
import { piecesOf, slideToStorage } from '../rails/occupiedSpans';
import type { StyledRails } from '../rails/switchTables';
import { type Gauge, gaugeOf } from './gauge';
import { type Bearer, footOf, hasRoomFor, type Member, type Members, type Obstruction, raised } from './member';

export const GIRDER_M = 0.5;
/** `guide` is from the riders' room to a tower. The guide rail and the platform's shoes lie between. */
export const TOWER_M = { width: 0.9, guide: 0.45, overhead: 1.2 };
export const BEARING_M = { radius: 0.55, from: 0.5, to: 1.1 };
export const HUB_M = { radius: 1.3, height: 0.45, pier: 0.8 };
export const RUNWAY_M = { wheel: 0.22, beam: 0.5, postSpacing: 6 };
/** Of the way from the hub to an end. */
export const RING_SHARE = 0.62;
/** The depth of a tilt track's king post, as a share of half its length. */
export const KING_POST_SHARE = 0.18;

const BEARER_SPACING_M = 9;
/** A trestle's legs spread by this share of its height. */
const SPREAD = { along: 0.22, aside: 0.1 };
const RING_PIECES = 24;
const GANTRY_BEARINGS = 12;
const GANTRY_ROOM_M = 2;
const SIDES = [1, -1];

export type FrameKind = 'towers' | 'trestles' | 'hub' | 'runways';

const around = (centre: Vector3, radiusM: number, turns: number): Vector3 =>
  new Vector3().setFromCylindricalCoords(radiusM, 2 * Math.PI * turns, 0).add(centre);

/** Members are given whether or not there is room for them. */
export class CarriageFrame {
  readonly gauge: Gauge;
  private readonly middleM: number;
  private readonly halfLengthM: number;

  constructor(
    private readonly track: StyledRails,
    readonly carriage: Carriage,
    private readonly ground: Ground,
    private readonly obstructions: readonly Obstruction[],
  ) {
    this.gauge = gaugeOf(track.train, track.trackStyle);
    this.middleM = (carriage.startM + carriage.endM) / 2;
    this.halfLengthM = (carriage.endM - carriage.startM) / 2;
  }

  get kind(): FrameKind {
    const { motion } = this.carriage;
    if (motion?.turnRad) return motion.axis[1] === 0 ? 'trestles' : 'hub';
    return motion?.shiftM[1] ? 'towers' : 'runways';
  }

  /** Where the platform is held up: a little in from each end, and between if it is long. */
  get bearersM(): number[] {
    const insetM = Math.min(2.5, 0.4 * this.halfLengthM);
    const betweenM = 2 * (this.halfLengthM - insetM);
    return evenSteps(betweenM, piecesOf(betweenM, BEARER_SPACING_M)).map(
      (intoM) => this.carriage.startM + insetM + intoM,
    );
  }

  /** The middle of a tower. */
  tower(atM: number, side: number): Member {
    const { sideM, headroomM } = this.gauge;
    const beside = this.pointAt(atM, side * (sideM + TOWER_M.guide + TOWER_M.width / 2), 0);
    const liftM = Math.max(0, this.carriage.motion?.shiftM[1] ?? 0);
    const top = raised(beside, liftM + headroomM + TOWER_M.overhead);
    return { ...this.legUnder(top, TOWER_M.width), footerM: 2 * TOWER_M.width };
  }

  /** Two legs, and the bearing at their head. */
  trestle(side: number): { bearing: Member; legs: Member[] } {
    const [from, to] = [BEARING_M.from, BEARING_M.to].map((outM) =>
      this.pointAt(this.middleM, side * (this.gauge.sideM + outM), 0),
    );
    const head = from.clone().lerp(to, 0.5);
    const heightM = head.y - footOf(head, this.ground).y;
    const outM = this.gauge.sideM + (BEARING_M.from + BEARING_M.to) / 2 + SPREAD.aside * heightM;
    const legs = SIDES.map((end) => {
      const over = this.pointAt(this.middleM, side * outM, 0, end * SPREAD.along * heightM).setY(head.y);
      return { from: head, to: footOf(over, this.ground), widthM: 0.5 };
    });
    return { bearing: { from, to, widthM: 2 * BEARING_M.radius }, legs };
  }

  /** A turntable's pier, and the ring that its wheels run on, with that ring's spokes and posts. */
  hub(): { pier: Member } & Record<'ring' | 'spokes' | 'posts', Member[]> {
    const centre = this.hubCentre();
    const corners = evenSteps(1, RING_PIECES).map((turns) =>
      around(raised(centre, -0.1), RING_SHARE * this.halfLengthM, turns),
    );
    const ring = corners.slice(1).map((to, piece) => ({ from: corners[piece], to, widthM: 0.35 }));
    const heads = ring.filter((_, piece) => piece % 3 === 0).map(({ to }) => raised(to, -0.1));
    return {
      pier: { ...this.legUnder(centre, 2 * HUB_M.pier), footerM: 2 * HUB_M.pier },
      ring,
      spokes: heads.map((to) => ({ from: raised(centre, -0.2), to, widthM: 0.18 })),
      posts: heads.map((head) => this.legUnder(head, 0.25)),
    };
  }

  /** A hanging train's turntable hangs too, from a beam that stands outside its circle, on any bearing with room. */
  gantry(): Members {
    const centre = raised(this.hubCentre(), 0.45);
    const radiusM = Math.hypot(this.halfLengthM, this.gauge.sideM) + GANTRY_ROOM_M;
    const heads = evenSteps(0.5, GANTRY_BEARINGS)
      .map((turns) => [around(centre, radiusM, turns), around(centre, radiusM, turns + 0.5)])
      .find((ends) => ends.every((head) => hasRoomFor(this.legUnder(head, GANTRY_ROOM_M), this.obstructions)));
    if (!heads) return { legs: [], beams: [] };
    return {
      legs: heads.map((head) => this.legUnder(head, 0.7)),
      beams: [{ from: heads[0], to: heads[1], widthM: 0.8 }],
    };
  }

  /** A cross beam for as far as a transfer table can slide, with a train or to its storage. */
  runway(atM: number): { beam: Member; legs: Member[] } {
    const { carriage, gauge } = this;
    const [toStorage, inRide] = [
      slideToStorage(this.track.bones, carriage),
      new Vector3(...(carriage.motion?.shiftM ?? [])),
    ];
    const slide = toStorage.length() > inRide.length() ? toStorage : inRide;
    const levelM = -gauge.deckM - GIRDER_M - RUNWAY_M.wheel - RUNWAY_M.beam / 2;
    const [from, to] = SIDES.map((side) => this.pointAt(atM, side * (gauge.sideM + 0.6), levelM)).sort(
      (a, b) => a.dot(slide) - b.dot(slide),
    );
    to.add(slide);
    const shares = evenSteps(1, piecesOf(from.distanceTo(to), RUNWAY_M.postSpacing));
    return {
      beam: { from, to, widthM: 0.4 },
      legs: shares.map((share) => this.legUnder(from.clone().lerp(to, share), 0.36)),
    };
  }

  members(): Members {
    const { kind, bearersM } = this;
    if (kind === 'towers') {
      const pairs = bearersM.map((atM) => SIDES.map((side) => this.tower(atM, side)));
      const across = pairs.map(([left, right]) => ({ ...left, to: right.from }));
      const along = pairs[0].map((first, side) => ({ ...first, to: pairs[pairs.length - 1][side].from }));
      return { legs: pairs.flat(), beams: [...across, ...along] };
    }
    if (kind === 'trestles') {
      const trestles = SIDES.map((side) => this.trestle(side));
      return { legs: trestles.flatMap(({ legs }) => legs), beams: trestles.map(({ bearing }) => bearing) };
    }
    if (kind === 'runways') {
      const runways = bearersM.map((atM) => this.runway(atM));
      return { legs: runways.flatMap(({ legs }) => legs), beams: runways.map(({ beam }) => beam) };
    }
    if (this.gauge.isHanging) return this.gantry();
    const { pier, ring, spokes, posts } = this.hub();
    return { legs: [pier, ...posts], beams: [...ring, ...spokes] };
  }

  /** With the track at rest. */
  bearers(): Bearer[] {
    const { kind, bearersM, middleM, gauge } = this;
    if (kind === 'runways') {
      return bearersM.map((atM) => {
        const { beam, legs } = this.runway(atM);
        return { heldM: [atM], legs, beams: [beam] };
      });
    }
    const underM = -gauge.deckM - GIRDER_M / 2;
    const girder = (from: Vector3, to: Vector3): Member => ({ from, to, widthM: GIRDER_M });
    if (kind === 'towers') {
      return bearersM.map((atM) => {
        const legs = SIDES.map((side) => this.tower(atM, side));
        const heightM = this.pointAt(atM, 0, underM).y;
        const [left, right] = legs.map(({ from, to }) => to.clone().setY(clamp(heightM, to.y, from.y)));
        return { heldM: [atM], legs, beams: [girder(left, right)], isSlung: true };
      });
    }
    // Track that turns spans from its middle, on a king post and stays.
    const [middle, tip] = [0, KING_POST_SHARE * this.halfLengthM].map((outM) =>
      this.pointAt(middleM, 0, underM - outM),
    );
    const stays = (from: Vector3): Member[] => bearersM.map((atM) => girder(from, this.pointAt(atM, 0, underM)));
    const heldM = [middleM, ...bearersM.filter((atM) => Math.abs(atM - middleM) > 1)];
    if (kind === 'trestles') {
      const legs = SIDES.flatMap((side) => this.trestle(side).legs);
      const yoke = [legs[0], legs[2]].map(({ from }) => girder(from, middle));
      const spans = stays(tip).filter(({ to }) => to.distanceTo(middle) > 1);
      return [{ heldM, legs, beams: [...yoke, girder(middle, tip), ...spans], isSlung: true }];
    }
    const { legs, beams } = this.members();
    const centre = gauge.isHanging ? raised(this.hubCentre(), 0.45) : this.hubCentre();
    const arms = [girder(centre, middle), ...stays(middle).filter(({ to }) => to.distanceTo(middle) > 1)];
    return [{ heldM, legs, beams: [...beams, ...arms] }];
  }

  /** Whether there is room for any of its legs. */
  canStand(): boolean {
    return this.members().legs.some((leg) => hasRoomFor(leg, this.obstructions));
  }

  private hubCentre(): Vector3 {
    return this.pointAt(this.middleM, 0, -this.gauge.deckM - GIRDER_M - HUB_M.height);
  }

  private legUnder(head: Vector3, widthM: number): Member {
    return { from: head, to: footOf(head, this.ground), widthM };
  }

  /** On the gauge's axes, which for a hanging train are the track's turned over. */
  private pointAt(atM: number, xM: number, yM: number, zM = 0): Vector3 {
    const { position, orientation } = frameAt(this.track.bones, atM, new Frame());
    const sign = this.gauge.isHanging ? -1 : 1;
    return new Vector3(sign * xM, sign * yM, zM).applyQuaternion(orientation).add(position);
  }
}
