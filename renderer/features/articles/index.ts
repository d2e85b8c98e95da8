// Loose articles: dropping one, and the study of where they land.
import { showStudyProgress, useStudyRun } from '../../state/results/studyStore';
import type { Feature } from '../../view/registry/feature';
import { Articles } from './Articles';
import { ArticlesTab } from './ArticlesTab';
import { ARTICLE_COMMANDS } from './commands';
import { DropCard } from './DropCard';
import { startForgettingOldArticles, useDrops } from './dropStore';
import { startFollowingArticles } from './following';

export const articlesFeature: Feature = {
  commands: { 'Loose articles': ARTICLE_COMMANDS },
  watches: [useDrops, useStudyRun],
  menus: { 'review.studies': [{ label: 'Loose Articles', items: Object.keys(ARTICLE_COMMANDS) }] },
  panels: { articles: ArticlesTab },
  sceneLayer: Articles,
  viewportLayers: { cards: DropCard },
  start() {
    startForgettingOldArticles();
    startFollowingArticles();
  },
  onHostEvent(event) {
    if (event.type === 'studyProgress') showStudyProgress(event.progress);
  },
};
