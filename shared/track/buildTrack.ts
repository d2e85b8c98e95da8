import type { Section, TrackDesign } from '../design/design';
import type { Start } from '../design/settings';
import { quoted } from '../errors';
import { MAX_TRACK_LENGTH_M } from '../limits';
import { constant } from '../math/easing';
import { intervalOf } from '../math/scalar';
import { toRadians } from '../units';
import { type Attitude, attitudeAlong, attitudeOf, orientAlong } from './attitude';
import { autoBanked } from './autoBank';
import { BONE_SPACING_M, BONE_STRIDE, type Bones, betweenBones, writeBone } from './bones';
import { Frame, framesMeet } from './frame';
import { SECTION_KINDS } from './sections';
import { type SectionKind, ShapeError } from './shape';
import { blendedFrom, type Trace, traceShape } from './traceShape';

export interface BuiltSection {
  section: Section;
  /** Distances along the rails. */
  startM: number;
  endM: number;
  entryAttitude: Attitude;
  exitAttitude: Attitude;
  /** On the heartline, and exact, where bones would blur it with the next section. */
  exitFrame: Frame;
}

/** The section at which building stopped, and why. */
export interface BuildProblem {
  sectionId: string;
  message: string;
}

export interface Track {
  bones: Bones;
  sections: BuiltSection[];
}

export interface Build {
  /** As much as could be built; null if that is nothing. */
  track: Track | null;
  problem: BuildProblem | null;
}

/** An end of a section, on the line that runs `heightM` above the rails. */
interface Joint {
  frame: Frame;
  heightM: number;
  attitude?: Attitude;
}

const frameOnLine = (joint: Joint, heightM: number): Frame => joint.frame.clone().raise(heightM - joint.heightM);

function startJoint(start: Start): Joint {
  const profiles = {
    heading: constant(toRadians(start.headingDeg)),
    pitch: constant(toRadians(start.pitchDeg)),
    bank: constant(toRadians(start.bankDeg)),
  };
  const frame = orientAlong(profiles, 0, new Frame());
  frame.position.set(start.xM, start.yM, start.zM);
  return { frame, heightM: 0, attitude: attitudeAlong(profiles, 0) };
}

/** Lays sections end to end. */
export class TrackBuilder {
  private readonly sections: BuiltSection[] = [];
  private readonly traces: Trace[] = [];
  private lengthM = 0;
  private home: Joint | null = null;
  private end: Joint;
  private isBranch = false;

  constructor(private readonly design: TrackDesign) {
    this.end = startJoint(design.start);
  }

  /** A builder that carries on from this one's end, towards the same home, and holds only what is added to it. */
  branch(): TrackBuilder {
    const branch = new TrackBuilder(this.design);
    branch.home = this.home;
    branch.end = this.end;
    branch.isBranch = true;
    return branch;
  }

  /** Adds sections until one cannot be built. */
  addAll(sections: readonly Section[]): BuildProblem | null {
    for (const section of sections) {
      try {
        this.add(section);
      } catch (error) {
        if (!(error instanceof ShapeError)) throw error;
        return { sectionId: section.id, message: `${quoted(section.name)} ${error.message}` };
      }
    }
    return null;
  }

  private add(section: Section): void {
    if (this.sections.at(-1)?.section.kind === 'connector') {
      throw new ShapeError('comes after the connector that closes the circuit. Delete one of the two.');
    }
    const kind: SectionKind = SECTION_KINDS[section.kind];
    const heightM = kind.line?.(section) === 'rails' ? 0 : this.design.designedFor.heartlineM;
    const frame = frameOnLine(this.end, heightM);
    const attitude = this.end.attitude ?? attitudeOf(frame);
    const drawn = kind.shape(section, { frame, attitude, home: this.home && frameOnLine(this.home, heightM) });
    if (this.lengthM + drawn.lengthM > MAX_TRACK_LENGTH_M) {
      throw new ShapeError(`takes the track past the limit of ${MAX_TRACK_LENGTH_M / 1000} km.`);
    }

    const startM = this.lengthM;
    if (drawn.lengthM > 0) {
      const joined = this.home ? blendedFrom(frame, drawn) : drawn;
      const shape = section.autoBank ? autoBanked(joined, section.autoBank, heightM) : joined;
      const trace = traceShape(shape, frame.position, heightM);
      this.traces.push(trace);
      this.lengthM += trace.lengthM;
      this.home ??= { frame: trace.first, heightM };
      this.end = { frame: trace.last, heightM, attitude: shape.exitAttitude };
    }
    const exitAttitude = this.end.attitude ?? attitudeOf(this.end.frame);
    const exitFrame = frameOnLine(this.end, this.design.designedFor.heartlineM);
    this.sections.push({ section, startM, endM: this.lengthM, entryAttitude: attitude, exitAttitude, exitFrame });
  }

  finish(): Track | null {
    if (!this.home || this.traces.length === 0) return null;
    const isClosed = !this.isBranch && framesMeet(frameOnLine(this.end, 0), frameOnLine(this.home, 0));
    return { bones: { ...evenlySpaced(this.traces, this.lengthM), isClosed }, sections: this.sections };
  }
}

function evenlySpaced(traces: Trace[], lengthM: number): Omit<Bones, 'isClosed'> {
  const intervals = Math.max(1, Math.round(lengthM / BONE_SPACING_M));
  const spacingM = lengthM / intervals;
  const data = new Float64Array((intervals + 1) * BONE_STRIDE);
  const frame = new Frame();
  let bone = 0;
  let startM = 0;
  for (const trace of traces) {
    const { distancesM } = trace;
    const lastBone = trace === traces.at(-1) ? intervals : Math.floor((startM + trace.lengthM) / spacingM);
    for (; bone <= lastBone; bone++) {
      const intoTraceM = bone * spacingM - startM;
      const index = intervalOf(distancesM, intoTraceM);
      const spanM = distancesM[index + 1] - distancesM[index];
      writeBone(data, bone, betweenBones(trace.data, index, spanM, (intoTraceM - distancesM[index]) / spanM, frame));
    }
    startM += trace.lengthM;
  }
  return { data, spacingM, lengthM };
}

/** A section that cannot be built ends the track there, so that the rest can still be seen and ridden. */
export function buildTrack(design: TrackDesign): Build {
  const builder = new TrackBuilder(design);
  const problem = builder.addAll(design.sections);
  return { track: builder.finish(), problem };
}
