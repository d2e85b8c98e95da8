import type { ARTICLE_REQUESTS } from './messages/articles';
import { type Handlers, type Platform, silent } from './platform';

export function articleHandlers({ lanes, send }: Platform): Handlers<keyof typeof ARTICLE_REQUESTS> {
  return {
    dropArticles: (request) => lanes.drops.run('dropArticles', request),
    studyArticles: (request) =>
      lanes.studies.run('studyArticles', request, (progress) => send({ type: 'studyProgress', progress })),
    cancelStudy: silent(() => lanes.studies.cancel()),
  };
}
