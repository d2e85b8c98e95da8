// Why a section cannot be built.
import { kilometres, MAX_TRACK_LENGTH_M, PhraseError, phrase } from '../../core';

/** A section that cannot be built. The message completes a sentence that begins with the section's name. */
export class ShapeError extends PhraseError {
  override name = 'ShapeError';
}

export class TooLong extends ShapeError {
  constructor() {
    super(phrase`takes the track past the limit of ${kilometres(MAX_TRACK_LENGTH_M)}.`);
  }
}

/** A section that depends on a speed which the train does not have. */
export class OutOfSpeed extends ShapeError {}

/** Returns null if building throws a `ShapeError`. */
export function unlessUnbuildable<Built>(build: () => Built): Built | null {
  try {
    return build();
  } catch (error) {
    if (error instanceof ShapeError) return null;
    throw error;
  }
}
