// The jobs on other programs’ tracks and models.

import { describeOutcome, type Report, type RideView, rideDesign } from '../../analysis';
import { validateDesign } from '../../design';
import { drawnZonesOf } from '../../dynamics';
import {
  checkReplaceable,
  contentsOf,
  type Exported,
  exportTrack,
  type FileKind,
  GltfFile,
  type Imported,
  type ImportedModel,
  importModel,
  kindOf,
  kindOfExisting,
  type OpenedFile,
  openFile,
} from '../../formats';
import { inSinglePrecision } from '../../geometry';
import type { Work } from '../jobs/table';

export interface PreviewRide extends Pick<RideView, 'bones' | 'zones'>, Pick<Imported, 'raisedM'> {
  /** What becomes of the train, in words. */
  outcome: string;
  maxSpeedMps: number;
  g: Report['summary']['g'];
}

export interface ImportPreview extends Imported, PreviewRide {
  /** Of a track that is eased for speed, as it would be if it were not. */
  uneased?: PreviewRide;
}

function previewRideOf({ design, raisedM }: OpenedFile): PreviewRide {
  const { track, zones, summary } = rideDesign(design.tracks[0]);
  return {
    bones: inSinglePrecision(track.bones),
    zones: drawnZonesOf(zones),
    raisedM,
    outcome: describeOutcome(summary),
    maxSpeedMps: summary.maxSpeedMps,
    g: summary.g,
  };
}

export const TRACK_FILE_WORK = {
  identifyFile: async ({ bytes, fileName }): Promise<FileKind | null> => kindOf(await contentsOf(bytes), fileName),

  checkReplaceable: ({ head, fileName, kind }): void => checkReplaceable(kindOfExisting(head, fileName), kind),

  async importTrack({ bytes, fileName, answers, heartlineM }, onProgress): Promise<ImportPreview> {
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

  modelSiblings: (bytes): string[] => new GltfFile(bytes).siblingUris(),

  importModel: ({ bytes, siblings }, onProgress): Promise<ImportedModel> => importModel(bytes, siblings, onProgress),

  exportTrack: ({ design, format, ...options }): Promise<Exported> =>
    exportTrack(validateDesign(design), format, options),
} satisfies Partial<Work>;
