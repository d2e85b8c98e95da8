// Rides an FVD++ track from its parameters, and keeps the heartline that this lays.

import { Matrix4, type Vector3 } from 'three';
import {
  counted,
  IGNORE_PROGRESS,
  InputError,
  kilometres,
  MAX_FVD_RIDE_S,
  MAX_TRACK_LENGTH_M,
  metres,
  type OnProgress,
  type Phrase,
  phrase,
  quoted,
  toRadians,
} from '../../core';
import type { BankedPoint, BankedSpline } from '../../geometry';
import { drawnPathOf, pathSteps, placeOnPath } from './drawnPaths';
import type { FvdSection, FvdTrack, Smoother } from './project';
import { FVD_STEP_S, Rider, STALL_MPS } from './Rider';
import { smoothingRollDeg } from './rollSmoothing';
import { curveSteps, forceSteps, geometricSteps, type RollHistory, straightSteps } from './sectionSteps';

const POINT_SPACING_M = 0.1;
/** FVD++'s force sections curl up without limit near a stall, or where v² < 4·heartline·acceleration. */
const TANGLE_RADIUS_M = 0.5;
/** The track before a stall or a tangle is already curling, so this much of it is left out too. */
const FAULT_MARGIN_POINTS = 10;
/** A tangle below this speed is only the start of a stall. */
const CRAWL_MPS = 3;
const BEZIER_LEAST_MPS = 1;
const DETACHED_M = 0.05;
const MAX_CUSTOM_SMOOTHERS = 20;
const CURLED = 'The train is too slow for its forces, and the track curls up';

/** On the heartline, in the world. */
export interface LaidPoint
  extends BankedPoint,
    Pick<Rider, 'speedMps' | 'railsM' | 'bankDeg' | 'normalG' | 'lateralG'> {
  forward: Vector3;
  /** The count of steps so far. */
  node: number;
  heartlineMps: number;
  /** Twist is about the track, and the others are against the horizon. Positive is up, or to the right. */
  ratesDps: Record<'pitch' | 'yaw' | 'bank' | 'twist', number>;
}

export interface LaidSection {
  section: FvdSection;
  /** The indices of its first and last points. */
  first: number;
  last: number;
  workJ: Rider['workJ'];
}

export interface LaidTrack {
  points: LaidPoint[];
  sections: LaidSection[];
  /** Where the track is not, or may not be, as FVD++ has it. */
  omissions: Phrase[];
}

class TrackLayer {
  readonly laid: LaidTrack = { points: [], sections: [], omissions: [] };
  private readonly rider: Rider;
  private readonly history: RollHistory = { rollRateDps: [], levellingDps: [], bankDeg: [] };
  private readonly toWorld: Matrix4;
  private sincePointM = 0;

  constructor(private readonly track: FvdTrack) {
    this.rider = new Rider(track);
    this.toWorld = new Matrix4().makeRotationY(toRadians(track.yawDeg - 90)).setPosition(track.startM);
    this.noteNode();
    this.addPoint();
  }

  /** Returns what went wrong, if the track cannot go on. */
  add(section: FvdSection): Phrase | null {
    const { rider, laid } = this;
    const steps = this.stepsOf(section);
    const first = laid.points.length - 1;
    const startM = rider.railsM;
    Object.assign(rider.workJ, { added: 0, removed: 0 });
    const fault = this.follow(section, steps);
    if (fault) laid.points.length = Math.max(first + 1, laid.points.length - FAULT_MARGIN_POINTS);
    else if (this.sincePointM >= POINT_SPACING_M / 2) this.addPoint();
    else if (laid.points.length > first + 1) this.moveLastPoint();
    laid.sections.push({ section, first, last: laid.points.length - 1, workJ: { ...rider.workJ } });
    return fault && phrase`${fault} ${metres(rider.railsM - startM, 0)} into ${quoted(section.name)}`;
  }

  smoothRoll(): void {
    const { points, sections, omissions } = this.laid;
    const [whole, ...others] = this.track.smoothers;
    const lastNode = points[points.length - 1].node;
    const ofSections = sections.map(({ first, last }, index) => ({
      ...others[index],
      firstNode: points[first].node,
      lastNode: points[last].node,
    }));
    const custom = others.slice(this.track.sections.length).filter(({ isActive }) => isActive);
    const active = [{ ...whole, firstNode: 0, lastNode }, ...ofSections, ...custom.slice(0, MAX_CUSTOM_SMOOTHERS)]
      .map((smoother): Smoother => ({ ...smoother, lastNode: Math.min(smoother.lastNode, lastNode) }))
      .filter((smoother) => smoother.isActive && smoother.firstNode >= 0 && smoother.lastNode > smoother.firstNode);
    if (active.length === 0) return;
    const rollsDeg = smoothingRollDeg(this.history.rollRateDps, active);
    for (const { up, forward, node } of points) up.applyAxisAngle(forward, -toRadians(rollsDeg[node]));
    omissions.push(`Roll smoothing is approximate: the project has ${counted(active.length, 'active smoother')}.`);
    if (custom.length > MAX_CUSTOM_SMOOTHERS) {
      omissions.push(`Only the first ${MAX_CUSTOM_SMOOTHERS} of ${custom.length} custom roll smoothers are applied.`);
    }
  }

  private stepsOf(section: FvdSection): Iterable<void> {
    const { rider, history } = this;
    if (section.kind === 'straight') return straightSteps(rider, section, history);
    if (section.kind === 'curve') return curveSteps(rider, section, history);
    if ('isByDistance' in section) {
      return (section.kind === 'force' ? forceSteps : geometricSteps)(rider, section, history);
    }
    const path = drawnPathOf(section);
    if (!path) return [];
    this.jumpTo(path, section.name);
    return pathSteps(rider, path);
  }

  private follow(section: FvdSection, steps: Iterable<void>): string | null {
    const { rider } = this;
    const fixedSpeedMps = section.kind === 'sampled' ? this.track.speedMps : section.fixedSpeedMps;
    for (const _ of steps) {
      const isTangled = !('points' in section) && !(rider.bendRadiusM() > TANGLE_RADIUS_M);
      rider.finishStep(fixedSpeedMps, section.kind === 'bezier' ? BEZIER_LEAST_MPS : 0);
      const isCrawling = fixedSpeedMps === null && rider.speedMps < CRAWL_MPS;
      if (rider.speedMps < STALL_MPS || (isTangled && isCrawling)) return 'The train stalls';
      if (isTangled || Number.isNaN(rider.railsM))
        return section.kind === 'force' ? CURLED : 'The track bends too tightly';
      this.noteNode();
      this.sincePointM += rider.heartlineStepM;
      if (this.sincePointM >= POINT_SPACING_M) this.addPoint();
    }
    return null;
  }

  /** A drawn section lies where it was drawn. Ours must join up, so it is slid and swung to the end of the track. */
  private jumpTo(path: BankedSpline, name: string): void {
    const { rider, laid, toWorld } = this;
    const headingOf = ({ x, z }: Vector3): number => Math.atan2(x, z);
    const [from, fromHeadingRad] = [rider.position.clone(), headingOf(rider.forward)];
    placeOnPath(rider, path.frameAt(0));
    rider.settle();
    if (laid.points.length === 1) {
      this.moveLastPoint();
      return;
    }
    toWorld
      .multiply(new Matrix4().makeRotationY(fromHeadingRad - headingOf(rider.forward)).setPosition(from))
      .multiply(new Matrix4().makeTranslation(rider.position.clone().negate()));
    const gapM = from.distanceTo(rider.position);
    if (gapM > DETACHED_M)
      laid.omissions.push(phrase`${quoted(name)} is moved ${metres(gapM, 1)}, to join the track before it.`);
  }

  private noteNode(): void {
    const { rider, history } = this;
    if (rider.railsM > MAX_TRACK_LENGTH_M) {
      throw new InputError(phrase`the track passes the limit of ${kilometres(MAX_TRACK_LENGTH_M)}`);
    }
    if (history.bankDeg.length * FVD_STEP_S > MAX_FVD_RIDE_S) {
      throw new InputError(`the ride lasts longer than the limit of ${MAX_FVD_RIDE_S / 60} minutes`);
    }
    history.rollRateDps.push(rider.rollRateDps);
    history.levellingDps.push(rider.levellingDps);
    history.bankDeg.push(rider.bankDeg);
  }

  private moveLastPoint(): void {
    this.laid.points.pop();
    this.addPoint();
  }

  private addPoint(): void {
    const { rider, toWorld } = this;
    this.sincePointM = 0;
    this.laid.points.push({
      position: rider.position.clone().applyMatrix4(toWorld),
      forward: rider.forward.clone().transformDirection(toWorld),
      up: rider.down.clone().negate().transformDirection(toWorld),
      node: this.history.bankDeg.length - 1,
      speedMps: rider.speedMps,
      heartlineMps: rider.heartlineStepM / FVD_STEP_S || rider.speedMps,
      railsM: rider.railsM,
      bankDeg: rider.bankDeg,
      normalG: rider.normalG,
      lateralG: rider.lateralG,
      ratesDps: {
        pitch: rider.pitchStepDeg / FVD_STEP_S,
        yaw: -rider.yawStepDeg / FVD_STEP_S,
        bank: rider.levellingDps - rider.rollRateDps,
        twist: -rider.rollRateDps,
      },
    });
  }
}

/** Where FVD++ itself has no sound shape, the track ends, and the omissions say so. */
export function layTrack(track: FvdTrack, onProgress: OnProgress = IGNORE_PROGRESS): LaidTrack {
  const layer = new TrackLayer(track);
  const { length } = track.sections;
  for (const [index, section] of track.sections.entries()) {
    if (index % Math.ceil(length / 20) === 0) onProgress({ stage: 'Laying the track', share: (0.4 * index) / length });
    const fault = layer.add(section);
    if (!fault) continue;
    const later = index + 1 < length ? `, without the ${counted(length - index - 1, 'section')} after it` : '';
    layer.laid.omissions.push(phrase`${fault}. The import ends there${later}.`);
    break;
  }
  layer.smoothRoll();
  return layer.laid;
}
