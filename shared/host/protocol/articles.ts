import { z } from 'zod';
import { schemasOf } from '../../core';
import { ARTICLE_FIELDS, DROP_FIELDS } from '../../design';
import { MAX_DROPS } from '../../studies';

const release = z.object({
  article: z.object(schemasOf(ARTICLE_FIELDS)),
  step: z.int().min(0),
  row: z.int().min(1),
  seat: z.int().min(1),
  heldAt: DROP_FIELDS.heldAt.schema,
});

export const releases = z.array(release).max(MAX_DROPS);
