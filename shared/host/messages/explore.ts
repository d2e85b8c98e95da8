// Messages about exploring the park. The page asks for steps as they fall due, and the worker keeps the state.
import { z } from 'zod';
import type { ExploreUpdate } from '../../studies';
import { controlsSchema } from '../../studies';
import { design } from './parts';

export const MAX_STEPS_AT_ONCE = 30;

export const EXPLORE_REQUESTS = {
  /** With `startM`, the visit begins on the track there. */
  beginExploring: z.object({ design, startM: z.number().min(0).nullable() }),
  explore: z.object({ controls: controlsSchema, steps: z.int().min(1).max(MAX_STEPS_AT_ONCE) }),
  endExploring: z.null(),
};

export interface ExploreReplies {
  beginExploring: ExploreUpdate;
  explore: ExploreUpdate;
  endExploring: null;
}
