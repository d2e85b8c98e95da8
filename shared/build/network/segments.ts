// Laid sections, cut at their junctions into segments, and arranged as a main line with its branches.
import { Vector3 } from 'three';
import { clamp, intervalOf } from '../../core';
import { hasStation, isJunction, isMovingTrack, type MovingSection, type SectionOf } from '../../design';
import type { Carriage } from '../../dynamics';
import { betweenBones, FORWARD, type Frame, type Span } from '../../geometry';
import { frameOnLine, type Joint, type Trace } from '../../sections';
import { type LaidSection, lengthOf } from '../laying/laySection';
import { rightOf } from './junctions';

/** Between one segment and the next in the table. Each runs straight on through half of it. */
const GAP_M = 4;

/** A continuous stretch of rails. One with no sections has no length. */
export interface Segment extends Span {
  index: number;
  /** None if it is straight or empty. */
  traces: Trace[];
  entry: Frame;
  hasStation?: boolean;
}

export interface Fork {
  kind: 'fork';
  section: SectionOf<'switch'>;
  branch: Line;
  /** False while the list ends inside the branch. */
  isEnded: boolean;
}

interface Merge {
  kind: 'merge';
  section: SectionOf<'merge'>;
  /** The switch whose branch comes in here, if any does. */
  fork?: Fork;
}

export interface Moving {
  kind: 'moving';
  section: MovingSection;
  segment: Segment;
  carriage: number;
}

export type Junction = Fork | Merge | Moving;

/** Junction i lies between segments i and i + 1. A switch whose branch is not ended has no segment after it. */
export interface Line {
  segments: Segment[];
  junctions: Junction[];
}

const forward = new Vector3();

/** Past its ends, it runs straight on. */
export function frameOnSegment({ traces, entry }: Segment, intoM: number, out: Frame): Frame {
  let restM = intoM;
  out.copy(entry);
  for (const [index, { data, distancesM, lengthM }] of traces.entries()) {
    if (restM > lengthM && index < traces.length - 1) {
      restM -= lengthM;
      continue;
    }
    const onM = clamp(restM, 0, lengthM);
    const bone = intervalOf(distancesM, onM);
    const spanM = distancesM[bone + 1] - distancesM[bone];
    betweenBones(data, bone, spanM, (onM - distancesM[bone]) / spanM, out);
    restM -= onM;
    break;
  }
  out.position.addScaledVector(out.axis(FORWARD, forward), restM);
  return out;
}

export class Segments {
  readonly all: Segment[] = [];
  readonly carriages: Carriage[] = [];
  /** Where each laid section starts in the table. */
  readonly startsM: number[] = [];
  readonly main: Line;
  private readonly forks = new Map<string, Fork>();

  constructor(
    private readonly laid: readonly LaidSection[],
    start: Joint,
  ) {
    this.main = this.readLine(start);
  }

  /** From the first section that has no place yet, up to the end of the branch or of the list. */
  private readLine(start: Joint, opener?: LaidSection): Line {
    const line: Line = { segments: [], junctions: [] };
    let [entry, first] = [start, opener];
    for (;;) {
      line.segments.push(this.readSegment(entry, first));
      const laid = this.laid[this.startsM.length];
      if (!laid || laid.section.kind === 'branchEnd') return line;
      const { section } = laid;
      // A mark has its place at the start of the segment that it leads to.
      [entry, first] = [laid.exit, laid];
      if (isMovingTrack(section)) {
        line.junctions.push(this.readMoving(laid, section));
        first = undefined;
      } else if (section.kind === 'merge') {
        line.junctions.push({ kind: 'merge', section, fork: this.forks.get(laid.rejoined ?? '') });
      } else if (section.kind === 'switch') {
        const branch = this.readLine(laid.exit, laid);
        const end = this.laid[this.startsM.length];
        const fork: Fork = { kind: 'fork', section, branch, isEnded: end !== undefined };
        this.forks.set(section.id, fork);
        line.junctions.push(fork);
        if (!end) return line;
        [entry, first] = [end.exit, end];
      }
    }
  }

  private readSegment(entry: Joint, mark?: LaidSection): Segment {
    const first = this.startsM.length;
    const end = this.laid.findIndex(({ section }, index) => index >= first + (mark ? 1 : 0) && isJunction(section));
    return this.addLaid(this.laid.slice(first, end < 0 ? undefined : end), entry);
  }

  private addLaid(laid: readonly LaidSection[], entry: Joint): Segment {
    const segment = this.add(
      lengthOf(laid),
      laid.flatMap(({ pieces }) => pieces.map(({ trace }) => trace)),
      frameOnLine(entry, 0),
    );
    segment.hasStation = laid.some(({ section }) => hasStation(section));
    let atM = segment.startM;
    for (const each of laid) {
      this.startsM.push(atM);
      atM += lengthOf([each]);
    }
    return segment;
  }

  private add(lengthM: number, traces: Trace[], entry: Frame): Segment {
    const startM = this.all.length > 0 ? this.all[this.all.length - 1].endM + GAP_M : 0;
    const segment = { index: this.all.length, startM, endM: startM + lengthM, traces, entry };
    this.all.push(segment);
    return segment;
  }

  /** Storage tracks come just before their table, so that a place on one is in the table's section. */
  private readMoving(laid: LaidSection, section: MovingSection): Moving {
    const storage = section.kind === 'transferTable' ? this.addStorage(laid, section) : [];
    const segment = this.addLaid([laid], laid.exit);
    const { id: sectionId, pauseS, speedMps } = section;
    this.carriages.push({
      sectionId,
      startM: segment.startM,
      endM: segment.endM,
      motion: laid.motion ?? null,
      pauseS,
      speedMps,
      storage: storage.map(({ startM, endM }) => ({ startM, endM })),
      spareTrains: section.kind === 'transferTable' ? Math.min(section.spareTrains, storage.length) : 0,
    });
    return { kind: 'moving', section, segment, carriage: this.carriages.length - 1 };
  }

  private addStorage(
    laid: LaidSection,
    { side, storageTracks, storageAt, spacingM }: SectionOf<'transferTable'>,
  ): Segment[] {
    const [{ trace, heightM }] = laid.pieces;
    const { lengthM } = trace;
    return Array.from({ length: storageTracks }, (_, index) => {
      const entry = frameOnLine({ frame: storageAt === 'ahead' ? trace.last : trace.first, heightM }, 0);
      entry.rate.setScalar(0);
      entry.rateSlope.setScalar(0);
      entry.position.addScaledVector(rightOf(laid.entryAttitude), (side === 'right' ? 1 : -1) * (index + 1) * spacingM);
      if (storageAt === 'behind') entry.position.addScaledVector(entry.axis(FORWARD), -lengthM);
      return this.add(lengthM, [], entry);
    });
  }
}
