// The choices that come with importing and exporting other programs' tracks.
import { z } from 'zod';
import { schemasOf } from '../../core';
import { TRAIN_FIELDS } from '../../dynamics';
import { EXPORT_FIELDS, EXPORT_FORMATS, IMPORT_FIELDS } from '../../formats';
import { design, ids } from './schemas';

export const importChoices = {
  answers: z.object(schemasOf(IMPORT_FIELDS)).partial(),
  /** That of the design which the track is to join. */
  heartlineM: TRAIN_FIELDS.heartlineM.schema.optional(),
};

export const exportRequest = z.object({
  design,
  format: z.literal(EXPORT_FORMATS),
  ...schemasOf(EXPORT_FIELDS),
  sectionIds: ids.optional(),
});
