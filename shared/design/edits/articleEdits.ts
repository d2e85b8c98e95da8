// Reading and changing a design's settings for loose articles.
import { initialValues } from '../../core';
import { ARTICLE_SETTING_FIELDS, type ArticleKind, type ArticleSettings, typicalArticle } from '../document/articles';
import type { Design } from '../document/design';
import type { Changes } from './edits';

const USUAL_SETTINGS: ArticleSettings = initialValues(ARTICLE_SETTING_FIELDS);

export const articleSettingsOf = (design: Design): ArticleSettings => design.articles ?? USUAL_SETTINGS;

/** Choosing a new kind resets the size, density, drag and bounce to that kind's. */
export function changeArticleSettings(design: Design, changes: Changes): Design {
  const typical = changes.kind === undefined ? {} : typicalArticle(changes.kind as ArticleKind);
  return { ...design, articles: { ...articleSettingsOf(design), ...typical, ...changes } };
}
