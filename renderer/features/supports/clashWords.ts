// What a support runs into, in a few words.
import { causeInWords } from '../../../shared/analysis';
import { clashesOf, type Support } from '../../../shared/structure';
import type { SupportPart } from '../../state/editing/supportSelection';
import type { LaidSupports } from '../../state/results/laidSupports';
import { sceneOf } from './editing';

export interface WordedClash extends SupportPart {
  /** They follow the part's name. */
  words: string;
}

const known = new WeakMap<Support, { laid: LaidSupports; clashes: WordedClash[] }>();

/** An automatic support has none. */
export function wordedClashesOf(laid: LaidSupports | null, support: Support | null | undefined): WordedClash[] {
  if (!laid || !support?.isPlaced) return [];
  const last = known.get(support);
  if (last?.laid === laid) return last.clashes;
  const { site, supports } = sceneOf(laid);
  const clashes = clashesOf(site, support, supports).map(({ cause, ...part }): WordedClash => {
    const words = causeInWords(cause);
    return 'beam' in part ? { kind: 'beam', index: part.beam, words } : { kind: 'node', index: part.node, words };
  });
  known.set(support, { laid, clashes });
  return clashes;
}

export const firstOfEachCause = (clashes: readonly WordedClash[]): WordedClash[] =>
  clashes.filter(({ words }, index) => clashes.findIndex((other) => other.words === words) === index);
