// A design in another program's format, with what that format cannot hold.

import { rideTrack, rideViewOf, trackToRide } from '../analysis';
import type { Track } from '../build';
import { InputError, type Phrase, phrase } from '../core';
import type { Design } from '../design';
import { BONE_STRIDE, type Bones, createBones } from '../geometry';
import { ExportedLine } from './common/exportedLine';
import { EXPORT_FIELDS, type ExportFormat, type ExportOptions } from './common/exportOptions';
import { writeCoaster } from './gltf/writeCoaster';
import { describeElement } from './nl2elem/description';
import { writeElement } from './nl2elem/writeElement';
import { writeSplineCsv } from './splineCsv/writeSplineCsv';

export interface Exported {
  contents: string | Uint8Array;
  omissions: Phrase[];
}

function bonesOf({ bones, sections }: Track, sectionIds?: string[]): Bones {
  if (!sectionIds) return bones;
  const chosen = sections.filter(({ section }) => sectionIds.includes(section.id));
  const [first, last] = [chosen[0]?.startM, chosen.at(-1)?.endM].map((atM) => Math.round((atM ?? 0) / bones.spacingM));
  if (first === last) throw new InputError('none of the selected track is built');
  const data = bones.data.subarray(first * BONE_STRIDE, (last + 1) * BONE_STRIDE);
  return createBones(data, bones.spacingM, (last - first) * bones.spacingM);
}

export function exportTrack(design: Design, format: ExportFormat, options: ExportOptions = {}): Exported {
  const { name, site } = design;
  const [trackDesign] = design.tracks;
  const { track, problem } = trackToRide(trackDesign);
  const omissions = problem ? [phrase`${problem.message} The exported track ends before it.`] : [];
  if (format === 'glb') {
    const report = rideTrack(trackDesign, track, problem, { site });
    if (report.run.outcome !== 'completed')
      omissions.push('The train does not get round, and its animation stops where it does.');
    omissions.push('The ground, trees, scenery and riders.');
    return {
      contents: writeCoaster(name, rideViewOf(trackDesign, report), trackDesign.look, report.ground),
      omissions,
    };
  }

  const { spacingM = EXPORT_FIELDS.spacingM.initial, heartlineM = trackDesign.designedFor.heartlineM } = options;
  const isHeartline = options.line === 'heartline';
  const line = new ExportedLine(bonesOf(track, options.sectionIds), isHeartline ? heartlineM : 0);
  omissions.push('The train, devices and sections. The format holds only the shape of the track.');
  if (format === 'csv') return { contents: writeSplineCsv(line, spacingM), omissions };
  return { contents: writeElement(line, describeElement(name, isHeartline ? heartlineM : null)), omissions };
}
