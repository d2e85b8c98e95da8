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
import { FVD_STEP_S, PointMass, STALL_MPS } from './PointMass';
import type { FvdSection, FvdTrack, Smoother } from './project';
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
    Pick<PointMass, 'speedMps' | 'railsM' | 'bankDeg' | 'normalG' | 'lateralG'> {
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
  workJ: PointMass['workJ'];
}

export interface LaidTrack {
  points: LaidPoint[];
  sections: LaidSection[];
  /** Where the track is not, or may not be, as FVD++ has it. */
  omissions: Phrase[];
}

class TrackIntegrator {
  readonly laid: LaidTrack = { points: [], sections: [], omissions: [] };
  private readonly mass: PointMass;
  private readonly history: RollHistory = { rollRateDps: [], levellingDps: [], bankDeg: [] };
  private readonly toWorld: Matrix4;
  private sincePointM = 0;

  constructor(private readonly track: FvdTrack) {
    this.mass = new PointMass(track);
    this.toWorld = new Matrix4().makeRotationY(toRadians(track.yawDeg - 90)).setPosition(track.startM);
    this.noteNode();
    this.addPoint();
  }

  /** Returns what went wrong, if the track cannot go on. */
  add(section: FvdSection): Phrase | null {
    const { mass, laid } = this;
    const steps = this.stepsOf(section);
    const first = laid.points.length - 1;
    const startM = mass.railsM;
    Object.assign(mass.workJ, { added: 0, removed: 0 });
    const fault = this.follow(section, steps);
    if (fault) laid.points.length = Math.max(first + 1, laid.points.length - FAULT_MARGIN_POINTS);
    else if (this.sincePointM >= POINT_SPACING_M / 2) this.addPoint();
    else if (laid.points.length > first + 1) this.moveLastPoint();
    laid.sections.push({ section, first, last: laid.points.length - 1, workJ: { ...mass.workJ } });
    return fault && phrase`${fault} ${metres(mass.railsM - startM, 0)} into ${quoted(section.name)}`;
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
    const { mass, history } = this;
    if (section.kind === 'straight') return straightSteps(mass, section, history);
    if (section.kind === 'curve') return curveSteps(mass, section, history);
    if ('isByDistance' in section) {
      return (section.kind === 'force' ? forceSteps : geometricSteps)(mass, section, history);
    }
    const path = drawnPathOf(section);
    if (!path) return [];
    this.jumpTo(path, section.name);
    return pathSteps(mass, path);
  }

  private follow(section: FvdSection, steps: Iterable<void>): string | null {
    const { mass } = this;
    const fixedSpeedMps = section.kind === 'sampled' ? this.track.speedMps : section.fixedSpeedMps;
    for (const _ of steps) {
      const isTangled = !('points' in section) && !(mass.bendRadiusM() > TANGLE_RADIUS_M);
      mass.finishStep(fixedSpeedMps, section.kind === 'bezier' ? BEZIER_LEAST_MPS : 0);
      const isCrawling = fixedSpeedMps === null && mass.speedMps < CRAWL_MPS;
      if (mass.speedMps < STALL_MPS || (isTangled && isCrawling)) return 'The train stalls';
      if (isTangled || Number.isNaN(mass.railsM))
        return section.kind === 'force' ? CURLED : 'The track bends too tightly';
      this.noteNode();
      this.sincePointM += mass.heartlineStepM;
      if (this.sincePointM >= POINT_SPACING_M) this.addPoint();
    }
    return null;
  }

  /** A drawn section lies where it was drawn. Ours must join up, so it is slid and swung to the end of the track. */
  private jumpTo(path: BankedSpline, name: string): void {
    const { mass, laid, toWorld } = this;
    const headingOf = ({ x, z }: Vector3): number => Math.atan2(x, z);
    const [from, fromHeadingRad] = [mass.position.clone(), headingOf(mass.forward)];
    placeOnPath(mass, path.frameAt(0));
    mass.settle();
    if (laid.points.length === 1) {
      this.moveLastPoint();
      return;
    }
    toWorld
      .multiply(new Matrix4().makeRotationY(fromHeadingRad - headingOf(mass.forward)).setPosition(from))
      .multiply(new Matrix4().makeTranslation(mass.position.clone().negate()));
    const gapM = from.distanceTo(mass.position);
    if (gapM > DETACHED_M)
      laid.omissions.push(phrase`${quoted(name)} is moved ${metres(gapM, 1)}, to join the track before it.`);
  }

  private noteNode(): void {
    const { mass, history } = this;
    if (mass.railsM > MAX_TRACK_LENGTH_M) {
      throw new InputError(phrase`the track passes the limit of ${kilometres(MAX_TRACK_LENGTH_M)}`);
    }
    if (history.bankDeg.length * FVD_STEP_S > MAX_FVD_RIDE_S) {
      throw new InputError(`the ride lasts longer than the limit of ${MAX_FVD_RIDE_S / 60} minutes`);
    }
    history.rollRateDps.push(mass.rollRateDps);
    history.levellingDps.push(mass.levellingDps);
    history.bankDeg.push(mass.bankDeg);
  }

  private moveLastPoint(): void {
    this.laid.points.pop();
    this.addPoint();
  }

  private addPoint(): void {
    const { mass, toWorld } = this;
    this.sincePointM = 0;
    this.laid.points.push({
      position: mass.position.clone().applyMatrix4(toWorld),
      forward: mass.forward.clone().transformDirection(toWorld),
      up: mass.down.clone().negate().transformDirection(toWorld),
      node: this.history.bankDeg.length - 1,
      speedMps: mass.speedMps,
      heartlineMps: mass.heartlineStepM / FVD_STEP_S || mass.speedMps,
      railsM: mass.railsM,
      bankDeg: mass.bankDeg,
      normalG: mass.normalG,
      lateralG: mass.lateralG,
      ratesDps: {
        pitch: mass.pitchStepDeg / FVD_STEP_S,
        yaw: -mass.yawStepDeg / FVD_STEP_S,
        bank: mass.levellingDps - mass.rollRateDps,
        twist: -mass.rollRateDps,
      },
    });
  }
}

/** Where FVD++ itself has no sound shape, the track ends, and the omissions say so. */
export function layTrack(track: FvdTrack, onProgress: OnProgress = IGNORE_PROGRESS): LaidTrack {
  const integrator = new TrackIntegrator(track);
  const { length } = track.sections;
  for (const [index, section] of track.sections.entries()) {
    if (index % Math.ceil(length / 20) === 0) onProgress({ stage: 'Laying the track', share: (0.4 * index) / length });
    const fault = integrator.add(section);
    if (!fault) continue;
    const later = index + 1 < length ? `, without the ${counted(length - index - 1, 'section')} after it` : '';
    integrator.laid.omissions.push(phrase`${fault}. The import ends there${later}.`);
    break;
  }
  integrator.smoothRoll();
  return integrator.laid;
}
