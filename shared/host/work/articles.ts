// The worker's jobs on loose articles. Rapier must have been loaded.
import { rideDesign } from '../../analysis';
import type { OnProgress } from '../../core';
import type { Design } from '../../design';
import { articleSettingsOf, validateDesign } from '../../design';
import type { Study } from '../../studies';
import { DropSite, studyArticles } from '../../studies';
import type { Replies, RequestOf } from '../protocol';

/** Keeps the answer to the last question, which is known by its JSON. */
function keepingLast<Value>(): (question: unknown, answer: () => Value) => Value {
  let last: { json: string; value: Value } | undefined;
  return (question, answer) => {
    const json = JSON.stringify(question);
    if (last?.json !== json) last = { json, value: answer() };
    return last.value;
  };
}

const lastSite = keepingLast<DropSite>();
const lastStudy = keepingLast<Study>();

const siteOf = ({ site, tracks }: Design): DropSite =>
  lastSite([site, tracks], () => new DropSite(rideDesign(tracks[0], { site })));

/** A report often follows the study that it is to hold. */
export function studyOf(design: Design, onProgress: OnProgress): Study {
  const settings = articleSettingsOf(design);
  return lastStudy([design.site, design.tracks, settings], () => studyArticles(siteOf(design), settings, onProgress));
}

export const ARTICLE_JOBS = {
  dropArticles(request: RequestOf<'dropArticles'>): Replies['dropArticles'] {
    const design = validateDesign(request.design);
    return siteOf(design).drop(request.releases, articleSettingsOf(design));
  },

  studyArticles: ({ design }: RequestOf<'studyArticles'>, onProgress: OnProgress): Replies['studyArticles'] =>
    studyOf(validateDesign(design), onProgress),
};
