// One visit to a design's park, stepped at the ride's own 60 Hz.

import { Sphere, Vector3 } from 'three';
import { rideDesign, surroundingsOf } from '../../analysis';
import { metres, type Phrase, phrase } from '../../core';
import type { Design } from '../../design';
import { articleSettingsOf } from '../../design';
import { type Anchor, forwardOf, isSameHolder } from './anchor';
import { arrivingAt, onTrackAt } from './arrival';
import { chaseReachOf, chaseRoomM } from './chase';
import type { Action, Controls } from './controls';
import { Explorer } from './Explorer';
import { type LivePark, poseOfBody, type RayHit } from './LivePark';
import { type OpenPark, openPark } from './openPark';
import { AIM_RANGE_M, aimedAt, sightLineOf } from './sight';
import { type Aim, type ExploreUpdate, placed, type Snapshot, type Status } from './snapshot';
import { ThrownArticles } from './ThrownArticles';
import { pullTether } from './tether';

/** The radius round the feet in which colliders are needed for the next stride. */
const UNDERFOOT_M = 2.5;
/** Colliders along the line of sight are brought in only this often, since they then stay for a while. */
const AIMING_STEPS = 3;
const NOTHING_IN_RANGE = phrase`Aim at something within ${metres(AIM_RANGE_M, 0)}.`;

export class Exploration {
  readonly park: LivePark;
  readonly explorer: Explorer;
  readonly articles: ThrownArticles;
  /** None, the first, or both. */
  tether: Anchor[] = [];
  private readonly open: OpenPark;
  private chaseM: number | undefined;

  /** Rapier must have been loaded. With `startM`, the visit begins on the track there. */
  constructor(design: Design, startM: number | null = null) {
    const report = rideDesign(design.tracks[0], surroundingsOf(design));
    const open = openPark(report);
    this.open = open;
    this.park = open.park;
    this.articles = new ThrownArticles(open.park, articleSettingsOf(design));
    this.explorer = new Explorer(open, () =>
      startM === null
        ? arrivingAt(open)
        : onTrackAt(open.park, startM, report.trackStyle, { ...report.track, train: report.train }),
    );
  }

  advance(controls: Controls, steps: number): ExploreUpdate {
    const snapshots: Snapshot[] = [];
    let refusal: Phrase | null = null;
    for (let step = 0; step < steps; step++) {
      const actions = step === 0 ? controls.actions : [];
      this.step(controls, actions.length > 0 || this.park.physics.step % AIMING_STEPS === 0);
      for (const action of actions) refusal = this.perform(action, controls) ?? refusal;
      snapshots.push(this.snapshot());
    }
    return { snapshots, status: this.status(controls, refusal) };
  }

  /** Rapier's memory is not garbage-collected. */
  free(): void {
    this.park.physics.free();
  }

  private step(controls: Controls, isAiming: boolean): void {
    const { park, explorer } = this;
    const { walker, seat } = explorer;
    const { look } = controls;
    this.tether = this.tether.some(({ holder }) => holder.kind === 'article' && !park.freeBodyOf(holder))
      ? []
      : this.tether;
    explorer.addForces(controls);
    this.articles.addForces();
    if (this.tether.length === 2) pullTether(park, [this.tether[0], this.tether[1]]);
    const underfoot = new Sphere(park.placeOf(walker.anchor), UNDERFOOT_M);
    if (seat === 'foot') park.physics.advance([underfoot, ...(isAiming ? sightLineOf(walker.eyes(look)) : [])]);
    else park.physics.advance([chaseReachOf(seat, explorer.pose(), look)]);
    this.open.trains.advance();
    explorer.advance(controls);
    this.chaseM = seat === 'foot' ? undefined : chaseRoomM(park, seat, explorer.pose(), look, this.chaseM);
  }

  private aimed({ look }: Controls): RayHit | null {
    const { walker, vehicle } = this.explorer;
    return vehicle || walker.isJumping ? null : aimedAt(this.park, this.articles, walker.eyes(look));
  }

  /** Returns why it cannot be done, if it cannot. */
  private perform(action: Action, controls: Controls): Phrase | null {
    const { explorer, park } = this;
    const { walker, vehicle, boat } = explorer;
    switch (action) {
      case 'jump': {
        const target = this.aimed(controls);
        if (target && target.anchor.holder.kind !== 'article') walker.jumpTo(target, controls.look);
        else if (!vehicle) walker.hop();
        return null;
      }
      case 'board': {
        if (vehicle) return explorer.alight() ? null : 'Drive onto land to get out.';
        const nearby = explorer.withinReach();
        if (nearby) explorer.board(nearby);
        return nearby ? null : 'There is nothing near enough to get into.';
      }
      case 'drive':
        explorer.callCart(controls.look);
        return null;
      case 'sail': {
        const nearest = explorer.nearestBoat();
        if (nearest) explorer.board(nearest);
        return nearest ? null : 'There is no lake. Add one in the Site tab.';
      }
      case 'dock':
        if (!boat) return 'Go aboard a boat first.';
        if (!boat.isDocked && !boat.canDock) return 'Come slowly alongside the jetty to dock.';
        boat.isDocked = !boat.isDocked;
        boat.throttle = 0;
        return null;
      case 'untie':
        this.tether = [];
        return null;
      case 'tether':
        return this.tie(this.aimed(controls));
      case 'throw':
        if (vehicle) return 'Get out first.';
        this.articles.throwFrom(walker.eyes(controls.look), park.velocityOf(walker.anchor));
        return null;
      case 'restart':
        explorer.restart();
        return null;
    }
  }

  /** Picks the next end or, once there are two, lets go. */
  private tie(aimed: RayHit | null): Phrase | null {
    const [first, second] = this.tether;
    if (second || (first && !aimed)) {
      this.tether = [];
      return null;
    }
    if (!aimed) return NOTHING_IN_RANGE;
    const ends = [...this.tether, aimed.anchor];
    const canMove = ends.some(({ holder }) => this.park.freeBodyOf(holder));
    if (first && (!canMove || isSameHolder(first.holder, aimed.anchor.holder))) {
      this.tether = [];
      return 'A tether joins two things, and one must be free to move: an article, the cart or a boat.';
    }
    this.tether = ends;
    return null;
  }

  private snapshot(): Snapshot {
    const { explorer, park } = this;
    return {
      step: park.physics.step,
      trains: this.open.trains.now,
      tracks: this.open.trains.tracks,
      seat: explorer.seat,
      self: placed(explorer.pose()),
      cut: explorer.cut,
      chaseM: this.chaseM,
      cart: placed(poseOfBody(explorer.cart.rigid)),
      boats: explorer.boats.map(({ rigid }) => placed(poseOfBody(rigid))),
      articles: this.articles.snapshot(),
      tether: this.tether.map((end) => park.placeOf(end).toArray()),
    };
  }

  private aim(controls: Controls): Aim | null {
    const hit = this.aimed(controls);
    if (!hit) return null;
    const { anchor, surface, distanceM } = hit;
    const toHolder = this.park.poseOf(anchor.holder).orientation.clone().conjugate();
    const gaze = forwardOf(this.explorer.walker.eyes(controls.look)).applyQuaternion(toHolder);
    return { anchor, surface, distanceM, gaze: gaze.toArray() };
  }

  private status(controls: Controls, refusal: Phrase | null): Status {
    const { explorer, park } = this;
    const { walker, vehicle, boat, seat, cart } = explorer;
    const { x, y, z } = (vehicle ? explorer.pose() : walker.pose()).position;
    const nearby = explorer.withinReach();
    const moving = (vehicle ?? boat)?.rigid;
    return {
      seat,
      aim: this.aim(controls),
      underfoot: vehicle || walker.isJumping ? null : walker.surface,
      heightM: y - park.ground.topAt(x, z),
      speedMps: (moving ? new Vector3().copy(moving.linvel()) : park.velocityOf(walker.anchor)).length(),
      nearby: nearby && explorer.seatIn(nearby),
      cartSurface: cart.surfaceBelow,
      helm: boat ? { throttle: boat.throttle, isDocked: boat.isDocked, canDock: boat.canDock } : null,
      tetherEnds: this.tether.length,
      refusal,
    };
  }
}
