// The heights at which a section starts and ends, and the edits that set them.
import type { RideView } from '../../../shared/analysis';
import { MAX_COORDINATE_M, type NumberField, roundTo } from '../../../shared/core';
import {
  changeSection,
  changeSettings,
  type Design,
  fieldsOf,
  hasCurves,
  hasStation,
  isHeldByPin,
  isJunction,
  isMovingTrack,
  isShapedByForce,
  lineTo,
  type Section,
  sectionsOf,
  switchOver,
} from '../../../shared/design';
import { climbFromSpeed, speedForClimb } from '../../../shared/dynamics';
import { Frame, frameAt } from '../../../shared/geometry';
import type { Change } from '../document/documentStore';
import { arrivalSpeedOf, shapingFor } from './arrival';

/** A ride, and the design that it is of. That may be an edit behind the open one. */
export interface Ridden {
  view: RideView;
  design: Design;
}

/** A way to raise something, within limits. */
interface Raising {
  leastM: number;
  mostM: number;
  by(riseM: number): Change;
}

export interface EndHeight {
  heightM: number;
  /** Left out if nothing sets it. */
  setting?: { minM: number; maxM: number; to(heightM: number): Change };
}

/** The field that says how far above its entry a section ends, or with a `sign` of −1 how far below. */
interface RiseField {
  key: 'riseM' | 'heightM';
  sign: number;
}

/** By how much, as a share, a section's rise may differ from its `heightM` for that to be what sets it. */
const RISE_SLACK = { force: 0.5, angles: 0.1 };
const DECIMALS = 2;

/** The heartline's height less the roll axis. That is the height of upright rails, and no bank changes it. */
const heightAt = ({ bones, heartlineM }: RideView, distanceM: number): number =>
  frameAt(bones, distanceM, new Frame()).raise(heartlineM).position.y - heartlineM;

const riseIn = (section: Section, { key }: RiseField): number => Reflect.get(section, key);

class Heights {
  private readonly sections: Section[];

  constructor(
    private readonly design: Design,
    private readonly ridden: Ridden,
  ) {
    this.sections = sectionsOf(design);
  }

  /** As it was ridden. */
  private measured({ id }: Section): { section: Section; entryM: number; exitM: number } | null {
    const { view, design } = this.ridden;
    const [placed, section] = [
      view.sections.find((each) => each.id === id),
      sectionsOf(design).find((each) => each.id === id),
    ];
    if (!placed || !section || placed.endM === placed.startM || isJunction(section)) return null;
    return { section, entryM: heightAt(view, placed.startM), exitM: heightAt(view, placed.endM) };
  }

  private riseFieldOf(section: Section): RiseField | null {
    const [fields, was] = [fieldsOf(section), this.measured(section)];
    if ('riseM' in fields) return { key: 'riseM', sign: 1 };
    if (!('heightM' in fields) || !was || !('heightM' in was.section)) return null;
    const share = (was.exitM - was.entryM) / was.section.heightM;
    const slack = RISE_SLACK[isShapedByForce(section) ? 'force' : 'angles'];
    return Math.abs(Math.abs(share) - 1) < slack ? { key: 'heightM', sign: Math.sign(share) } : null;
  }

  /** How far the edits that have not been ridden yet raise the end of the section before `index` in the list. */
  private pendingM(index: number): number {
    const line = lineTo(this.sections, index);
    const upTo = line.map((at) => this.sections[at]);
    const pinned = [...line, index].findLastIndex((at) => isHeldByPin(this.sections, at));
    const startM = pinned < 0 ? this.design.tracks[0].start.yM - this.ridden.design.tracks[0].start.yM : 0;
    return upTo.slice(Math.max(0, pinned)).reduce((totalM, section) => {
      const [rise, was] = [this.riseFieldOf(section), this.measured(section)];
      return rise && was ? totalM + rise.sign * (riseIn(section, rise) - riseIn(was.section, rise)) : totalM;
    }, startM);
  }

  private arrivalMps({ id }: Section): number | null {
    return arrivalSpeedOf(this.design, this.ridden.view, id);
  }

  /** A pin after a section holds its exit, and slack moves it to suit one. */
  private exitRaising(index: number): Raising | null {
    const section = this.sections[index];
    const rise = this.riseFieldOf(section);
    if (!rise || section.isSlack || isHeldByPin(this.sections, index + 1)) return null;
    const { min, max } = fieldsOf(section)[rise.key] as NumberField;
    const value = riseIn(section, rise);
    const reachesM = [min, max].map((limit) => rise.sign * (limit - value));
    const shaping = shapingFor(section.id, this.arrivalMps(section));
    return {
      leastM: Math.min(...reachesM),
      mostM: Math.max(...reachesM),
      by: (riseM) => (design) =>
        shaping(changeSection(design, section.id, { [rise.key]: roundTo(value + rise.sign * riseM, DECIMALS) + 0 })),
    };
  }

  private startRaising(): Raising {
    const { yM } = this.design.tracks[0].start;
    return {
      leastM: -MAX_COORDINATE_M - yM,
      mostM: MAX_COORDINATE_M - yM,
      by: (riseM) => (design) => changeSettings(design, 'start', { yM: roundTo(yM + riseM, DECIMALS) + 0 }),
    };
  }

  /** By the nearest section before it that sets its own exit, or else by the start. Plain track between is carried. */
  private entryRaising(index: number): Raising | null {
    const { sections } = this;
    const line = lineTo(sections, index);
    const source = line.findLast((at) => this.riseFieldOf(sections[at])) ?? -1;
    const between = line.filter((at) => at > source);
    const carried = between.map((at) => sections[at]);
    const isHeld = (at: number): boolean =>
      isHeldByPin(sections, at) || Boolean(sections[at].isSlack) || sections[at].kind === 'connector';
    const section = sections[index];
    if (
      isHeldByPin(sections, index) ||
      // An edit of a branch leaves the line that it branches from alone.
      source < switchOver(sections, index) ||
      between.some(isHeld) ||
      (source >= 0 && carried.some((each) => hasStation(each) || hasCurves(each)))
    )
      return null;
    const raising = source < 0 ? this.startRaising() : this.exitRaising(source);
    if (!raising) return null;

    const own = this.exitRaising(index);
    const arrivalMps = this.arrivalMps(section);
    const coasts =
      source >= 0 && [sections[source], ...carried].every((each) => each.devices.length === 0 && !isMovingTrack(each));
    return {
      leastM: Math.max(raising.leastM, own ? -own.mostM : -Infinity),
      mostM: Math.min(raising.mostM, own ? -own.leastM : Infinity),
      by: (riseM) => (design) => {
        const raised = raising.by(riseM)(design);
        const speedMps = coasts && arrivalMps !== null ? speedForClimb(climbFromSpeed(arrivalMps) - riseM) : arrivalMps;
        return shapingFor(section.id, speedMps)(own ? own.by(-riseM)(raised) : raised);
      },
    };
  }

  endsOf(index: number): EndHeights | null {
    const section = this.sections[index];
    const was = this.measured(section);
    if (!was) return null;
    const [entryM, exitM] = [was.entryM + this.pendingM(index), was.exitM + this.pendingM(index + 1)];
    // An element that cannot be shaped as it is set does not end where its rise says.
    const rise = this.riseFieldOf(section);
    const askedM = rise?.key === 'riseM' && isShapedByForce(section) ? entryM + riseIn(section, rise) : exitM;
    const end = (heightM: number, raising: Raising | null, fromM = heightM): EndHeight => ({
      heightM: roundTo(heightM, DECIMALS) + 0,
      setting: raising
        ? { minM: fromM + raising.leastM, maxM: fromM + raising.mostM, to: (toM) => raising.by(toM - fromM) }
        : undefined,
    });
    return {
      entry: end(entryM, this.entryRaising(index)),
      exit: end(exitM, this.exitRaising(index), askedM),
    };
  }
}

export type EndHeights = Record<'entry' | 'exit', EndHeight>;

/** Null until the section is built. */
export function endHeightsOf(design: Design, ridden: Ridden, id: string): EndHeights | null {
  const index = sectionsOf(design).findIndex((section) => section.id === id);
  return index < 0 ? null : new Heights(design, ridden).endsOf(index);
}
