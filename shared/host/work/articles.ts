// The jobs on loose articles.

import { rideDesign, surroundingsOf } from '../../analysis';
import type { OnProgress } from '../../core';
import { memoizeLast } from '../../core';
import type { Design } from '../../design';
import { articleSettingsOf, validateDesign } from '../../design';
import type { Study } from '../../studies';
import { DropSite, type Flight, studyArticles } from '../../studies';
import type { Work } from '../jobs/table';

const dropSiteOf = memoizeLast(
  (design: Design): DropSite => new DropSite(rideDesign(design.tracks[0], surroundingsOf(design))),
);

const siteOf = ({ format, version, site, tracks }: Design): DropSite =>
  dropSiteOf({ format, version, name: '', site, tracks });

let lastStudy: { key: string; study: Study } | undefined;

/** A report often follows the study that it is to hold. */
export function studyOf(design: Design, onProgress: OnProgress): Study {
  const settings = articleSettingsOf(design);
  const key = JSON.stringify([design.site, design.tracks, settings]);
  if (lastStudy?.key !== key) lastStudy = { key, study: studyArticles(siteOf(design), settings, onProgress) };
  return lastStudy.study;
}

export const ARTICLE_WORK = {
  dropArticles(request): Flight[] {
    const design = validateDesign(request.design);
    return siteOf(design).drop(request.releases, articleSettingsOf(design));
  },

  studyArticles: ({ design }, onProgress): Study => studyOf(validateDesign(design), onProgress),
} satisfies Partial<Work>;
