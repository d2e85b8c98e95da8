import type { ARTICLE_REQUESTS } from '../../shared/messages/articles';
import type { AppWindow } from './appWindow';
import type { Handlers } from './handlers';
import { lanes } from './lanes';

export function articleHandlers(window: AppWindow): Handlers<keyof typeof ARTICLE_REQUESTS> {
  return {
    dropArticles: (request) => lanes.drops.run('dropArticles', request),

    studyArticles: (request) =>
      lanes.studies.run('studyArticles', request, (progress) => window.send({ type: 'studyProgress', progress })),

    cancelStudy() {
      lanes.studies.cancel();
      return null;
    },
  };
}
