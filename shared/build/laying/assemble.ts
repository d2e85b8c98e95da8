// From sections that have been laid to one table of bones.

import type { Section, TrackDesign } from '../../design';
import { labelOf } from '../../design';
import type { Network } from '../../dynamics';
import {
  type Attitude,
  attitudeOf,
  BONE_STRIDE,
  type Bones,
  betweenBones,
  createBones,
  Frame,
  writeBone,
} from '../../geometry';
import type { BuiltCurves, Trace } from '../../sections';
import { frameOnLine } from '../../sections';
import { type LaidSection, lengthOf } from './laySection';

export interface BuiltSection {
  section: Section;
  /** Its name, told apart from any others of that name. */
  label: string;
  /** Distances along the rails. */
  startM: number;
  endM: number;
  entryAttitude: Attitude;
  exitAttitude: Attitude;
  /** On the heartline, and exact, where bones would blur it with the next section. */
  exitFrame: Frame;
  curves?: BuiltCurves;
}

export interface Track {
  bones: Bones;
  sections: BuiltSection[];
  /** Only for track with switches or moving track. */
  network?: Network;
}

function evenlySpaced(traces: Trace[], lengthM: number, nearSpacingM: number): Bones {
  const intervals = Math.max(1, Math.round(lengthM / nearSpacingM));
  const spacingM = lengthM / intervals;
  const data = new Float64Array((intervals + 1) * BONE_STRIDE);
  const frame = new Frame();
  let bone = 0;
  let startM = 0;
  for (const trace of traces) {
    const { distancesM } = trace;
    const lastBone = trace === traces.at(-1) ? intervals : Math.floor((startM + trace.lengthM) / spacingM);
    let index = 0;
    for (; bone <= lastBone; bone++) {
      const intoTraceM = bone * spacingM - startM;
      while (index + 2 < distancesM.length && distancesM[index + 1] <= intoTraceM) index++;
      const spanM = distancesM[index + 1] - distancesM[index];
      writeBone(data, bone, betweenBones(trace.data, index, spanM, (intoTraceM - distancesM[index]) / spanM, frame));
    }
    startM += trace.lengthM;
  }
  return createBones(data, spacingM, lengthM);
}

/** Slack, and the rails' swing about the heartline, can leave a section longer or shorter than its curves. */
function curvesOnRails({ drawn, pieces }: LaidSection): BuiltCurves | undefined {
  if (!drawn?.curves) return undefined;
  const { distancesM } = drawn.curves;
  const scale = pieces[0].trace.lengthM / distancesM[distancesM.length - 1];
  return { ...drawn.curves, distancesM: distancesM.map((distanceM) => distanceM * scale) };
}

/** End to end, unless `startsM` says where each starts. */
export function builtSectionsOf(
  laid: readonly LaidSection[],
  design: TrackDesign,
  startsM?: readonly number[],
): BuiltSection[] {
  let endM = 0;
  return laid.map((each, index): BuiltSection => {
    const { section, entryAttitude, exit } = each;
    const startM = startsM?.[index] ?? endM;
    endM = startM + lengthOf([each]);
    const exitAttitude = exit.attitude ?? attitudeOf(exit.frame);
    const exitFrame = frameOnLine(exit, design.designedFor.heartlineM);
    const label = labelOf(design.sections, section);
    return { section, label, startM, endM, entryAttitude, exitAttitude, exitFrame, curves: curvesOnRails(each) };
  });
}

/** For sections with no junction among them. Null if they have no length. */
export function assemble(laid: readonly LaidSection[], design: TrackDesign, spacingM: number): Track | null {
  const traces = laid.flatMap(({ pieces }) => pieces.map(({ trace }) => trace));
  if (traces.length === 0) return null;
  const sections = builtSectionsOf(laid, design);
  return { bones: evenlySpaced(traces, sections[sections.length - 1].endM, spacingM), sections };
}
