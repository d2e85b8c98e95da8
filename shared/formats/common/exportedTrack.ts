// What the writers of other programs' formats start from.
import { trackToRide } from '../../analysis';
import type { BuildProblem, Track } from '../../build';
import { InputError, type Phrase, phrase, quoted } from '../../core';
import type { Design } from '../../design';
import { BONE_STRIDE, type Bones, createBones } from '../../geometry';
import { ExportedLine } from './exportedLine';
import type { ExportOptions } from './exportOptions';
import { oneLineOf } from './oneLine';

/** A track is exported as far as it could be built. */
export const describeUnbuilt = (problem: BuildProblem | null): Phrase[] =>
  problem ? [phrase`${problem.message} The exported track ends before it.`] : [];

function bonesOf({ bones, sections }: Track, sectionIds?: string[]): Bones {
  if (!sectionIds) return bones;
  const chosen = sections.filter(({ section }) => sectionIds.includes(section.id));
  const [first, last] = [chosen[0]?.startM, chosen.at(-1)?.endM].map((atM) => Math.round((atM ?? 0) / bones.spacingM));
  if (first === last) throw new InputError('none of the selected track is built');
  const data = bones.data.subarray(first * BONE_STRIDE, (last + 1) * BONE_STRIDE);
  return createBones(data, bones.spacingM, (last - first) * bones.spacingM);
}

/** For a format that holds only a line. `heartlineM` is null if that is the rails. */
export function lineToExport(
  { tracks: [design, ...others] }: Design,
  options: ExportOptions,
): { line: ExportedLine; heartlineM: number | null; omissions: Phrase[] } {
  const { track, problem } = trackToRide(design);
  const heartlineM = options.line === 'heartline' ? (options.heartlineM ?? design.designedFor.heartlineM) : null;
  const { bones, omissions } = track.network
    ? oneLineOf(track, options.sectionIds)
    : { bones: bonesOf(track, options.sectionIds), omissions: [] };
  return {
    line: new ExportedLine(bones, heartlineM ?? 0),
    heartlineM,
    omissions: [
      ...describeUnbuilt(problem),
      ...omissions,
      ...(others.length > 0 ? [`Every coaster but ${quoted(design.name)}. The format holds one track.`] : []),
      ...(design.supports ? ['Your changes to the supports.'] : []),
      'The train, devices and sections. The format holds only the shape of the track.',
    ],
  };
}
