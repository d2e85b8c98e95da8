// The worker's jobs for exploring. Rapier must have been loaded.

import { InputError } from '../../core';
import { validateDesign } from '../../design';
import { Exploration, IDLE } from '../../studies';
import type { Replies, RequestOf } from '../protocol';

let exploration: Exploration | null = null;

export const EXPLORE_JOBS = {
  beginExploring({ design, startM }: RequestOf<'beginExploring'>): Replies['beginExploring'] {
    exploration?.free();
    exploration = null;
    exploration = new Exploration(validateDesign(design), startM);
    return exploration.advance(IDLE, 1);
  },

  explore({ controls, steps }: RequestOf<'explore'>): Replies['explore'] {
    if (!exploration) throw new InputError('the physics worker had to be restarted. Your design is unchanged');
    return exploration.advance(controls, steps);
  },
};
