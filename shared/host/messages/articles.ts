// Messages about loose articles.
import { z } from 'zod';
import { schemasOf } from '../../core';
import { ARTICLE_FIELDS, DROP_FIELDS } from '../../design';
import type { Study } from '../../studies';
import { type Flight, MAX_DROPS } from '../../studies';
import { design } from './parts';

const release = z.object({
  article: z.object(schemasOf(ARTICLE_FIELDS)),
  step: z.int().min(0),
  row: z.int().min(1),
  seat: z.int().min(1),
  heldAt: DROP_FIELDS.heldAt.schema,
});

export const ARTICLE_REQUESTS = {
  dropArticles: z.object({ design, releases: z.array(release).max(MAX_DROPS) }),
  studyArticles: z.object({ design }),
  /** Stops the study that is running, whose own request then fails as cancelled. */
  cancelStudy: z.null(),
};

export interface ArticleReplies {
  dropArticles: Flight[];
  studyArticles: Study;
  cancelStudy: null;
}
