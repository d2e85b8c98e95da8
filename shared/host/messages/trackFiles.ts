// Messages about other programs’ tracks and models.

import { z } from 'zod';
import type { Report, RideView } from '../../analysis';
import type { Phrase } from '../../core';
import { schemasOf } from '../../core';
import { TRAIN_FIELDS } from '../../dynamics';
import type { FileKind, ImportedModel } from '../../formats';
import { EXPORT_FIELDS, EXPORT_FORMATS, IMPORT_FIELDS, type Imported } from '../../formats';
import type { FileRef } from '../protocol';
import { design, ids, token } from './parts';

export const TRACK_FILE_REQUESTS = {
  /** With no token, the user picks a file, from among those that are `wanted`. */
  identifyFile: z.object({ token: token.nullable(), wanted: z.literal(['any', 'track', 'recording', 'model']) }),
  importTrack: z.object({
    token,
    answers: z.object(schemasOf(IMPORT_FIELDS)).partial(),
    /** That of the design which the track is to join. */
    heartlineM: TRAIN_FIELDS.heartlineM.schema.optional(),
  }),
  importModel: z.object({ token }),
  exportTrack: z.object({
    design,
    format: z.literal(EXPORT_FORMATS),
    ...schemasOf(EXPORT_FIELDS),
    sectionIds: ids.optional(),
  }),
};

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

export interface TrackFileReplies {
  identifyFile: { file: FileRef; kind: FileKind | null } | null;
  importTrack: ImportPreview;
  importModel: ImportedModel;
  exportTrack: { file: FileRef; omissions: Phrase[] } | null;
}
