import type { ARTICLE_REQUESTS } from './messages/articles';
import { type Handlers, type Platform, silent } from './platform';

export function articleHandlers({ queues, send }: Platform): Handlers<keyof typeof ARTICLE_REQUESTS> {
  return {
    dropArticles: (request) => queues.drops.run('dropArticles', request),
    studyArticles: (request) =>
      queues.studies.run('studyArticles', request, (progress) => send({ type: 'studyProgress', progress })),
    cancelStudy: silent(() => queues.studies.cancel()),
  };
}
