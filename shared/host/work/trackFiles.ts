// The worker's jobs on other programs’ tracks and models.

import { describeOutcome, rideDesign } from '../../analysis';
import type { OnProgress } from '../../core';
import { validateDesign } from '../../design';
import {
  checkReplaceable,
  contentsOf,
  type Exported,
  type ExportKind,
  exportTrack,
  type FileKind,
  GltfFile,
  type ImportedModel,
  importModel,
  kindOf,
  kindOfExisting,
  type OpenedFile,
  openFile,
  type Siblings,
} from '../../formats';
import { inSinglePrecision } from '../../geometry';
import type { ImportPreview, PreviewRide } from '../messages/trackFiles';
import type { RequestOf } from '../protocol';

type ImportJob = Omit<RequestOf<'importTrack'>, 'token'> & { bytes: Uint8Array; fileName: string };

function previewRideOf({ design, raisedM }: OpenedFile): PreviewRide {
  const { track, zones, summary } = rideDesign(design.tracks[0]);
  return {
    bones: inSinglePrecision(track.bones),
    zones: zones.map(({ device, startM, endM }) => ({ kind: device.kind, startM, endM })),
    raisedM,
    outcome: describeOutcome(summary),
    maxSpeedMps: summary.maxSpeedMps,
    g: summary.g,
  };
}

export const TRACK_FILE_JOBS = {
  identifyFile: async ({ bytes, fileName }: { bytes: Uint8Array; fileName: string }): Promise<FileKind | null> =>
    kindOf(await contentsOf(bytes), fileName),

  checkReplaceable: ({ head, fileName, kind }: { head: Uint8Array; fileName: string; kind: ExportKind }): void =>
    checkReplaceable(kindOfExisting(head, fileName), kind),

  async importTrack(
    { bytes, fileName, answers, heartlineM }: ImportJob,
    onProgress: OnProgress,
  ): Promise<ImportPreview> {
    const train = heartlineM === undefined ? {} : { heartlineM };
    const contents = await contentsOf(bytes);
    const opened = openFile(contents, fileName, { ...answers, train, onProgress });
    onProgress({ stage: 'Riding the track', share: 0.95 });
    const design = validateDesign(opened.design);
    const uneased = opened.answers?.easesForSpeed
      ? previewRideOf(openFile(contents, fileName, { ...answers, train, easesForSpeed: false }))
      : undefined;
    return { omissions: [], answers: {}, ...opened, design, ...previewRideOf({ ...opened, design }), uneased };
  },

  modelSiblings: (bytes: Uint8Array): string[] => new GltfFile(bytes).siblingUris(),

  importModel: (
    { bytes, siblings }: { bytes: Uint8Array; siblings: Siblings },
    onProgress: OnProgress,
  ): Promise<ImportedModel> => importModel(bytes, siblings, onProgress),

  exportTrack: ({ design, format, ...options }: RequestOf<'exportTrack'>): Promise<Exported> =>
    exportTrack(validateDesign(design), format, options),
};
