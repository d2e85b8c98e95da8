// What a study of loose articles warns of. The place is where the article is let go.
import { counted, type Phrase, phrase, sentences } from '../../core';
import { type AtPlace, place, type Rule } from './rule';

interface Harm extends AtPlace {
  article: string;
  /** The hardest hit, such as "the station at 80 km/h, with 47 J". */
  hit: Phrase;
  /** Of the section's releases, and of those that did harm. */
  releaseCount: number;
  harmCount: number;
}

const harmRule = (title: string, hint: string): Rule<Harm> => ({
  title,
  severity: 'warning',
  isFromStudy: true,
  message: (harm) =>
    sentences(
      phrase`Let go at ${place(harm)}, the ${harm.article} can strike ${harm.hit}.`,
      `It happened in ${harm.harmCount} of this section’s ${counted(harm.releaseCount, 'release')}.`,
    ),
  hint: () => hint,
});

export const ARTICLE_RULES = {
  'article-rider': harmRule(
    'Loose article reaches a rider',
    'Have riders leave loose articles in lockers, or ease the airtime here.',
  ),
  'article-station': harmRule(
    'Loose article reaches the station',
    'Net or roof the way to the station, or move this element away from it.',
  ),
};
