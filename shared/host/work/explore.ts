// The jobs for exploring.

import { InputError } from '../../core';
import { validateDesign } from '../../design';
import { Exploration, type ExploreUpdate, IDLE } from '../../studies';
import type { Work } from '../jobs/table';

let exploration: Exploration | null = null;

export const EXPLORE_WORK = {
  beginExploring({ design, startM }): ExploreUpdate {
    exploration?.free();
    exploration = null;
    exploration = new Exploration(validateDesign(design), startM);
    return exploration.advance(IDLE, 1);
  },

  explore({ controls, steps }): ExploreUpdate {
    if (!exploration) throw new InputError('the physics worker had to be restarted. Your design is unchanged');
    return exploration.advance(controls, steps);
  },
} satisfies Partial<Work>;
