// What a support runs into, in a few words.
import { quoted } from '../../../shared/core';
import { clashesOf, type Support, type SupportClash } from '../../../shared/structure';
import type { SupportPart } from '../../state/document/supportSelection';
import type { LaidSupports } from '../../state/results/laidSupports';
import { sceneOf } from './editing';

export interface WordedClash extends SupportPart {
  words: string;
}

const WORDS: Record<SupportClash['cause']['kind'], string> = {
  riders: 'In the riders’ way',
  track: 'Through the track',
  station: 'In the station',
  movingTrack: 'In the way of moving track',
  switch: 'In the way of a switch',
  coaster: 'In another coaster’s way',
  support: 'Hits another support',
  frame: 'Hits the frame of moving track',
  boundary: 'Outside the plot',
  scenery: 'Hits',
  keepOut: 'Inside',
  path: 'Blocks',
  ground: 'Under the ground',
};

const known = new WeakMap<Support, { laid: LaidSupports; clashes: WordedClash[] }>();

/** An automatic support has none. */
export function wordedClashesOf(laid: LaidSupports | null, support: Support | null | undefined): WordedClash[] {
  if (!laid || !support?.isPlaced) return [];
  const last = known.get(support);
  if (last?.laid === laid) return last.clashes;
  const clashes = clashesOf(sceneOf(laid).site, support).map(({ cause, ...part }): WordedClash => {
    const words = WORDS[cause.kind] + ('name' in cause ? ` ${quoted(cause.name)}` : '');
    return 'beam' in part ? { kind: 'beam', index: part.beam, words } : { kind: 'node', index: part.node, words };
  });
  known.set(support, { laid, clashes });
  return clashes;
}

export const firstOfEachCause = (clashes: readonly WordedClash[]): WordedClash[] =>
  clashes.filter(({ words }, index) => clashes.findIndex((other) => other.words === words) === index);
