import { InputError } from '../core';
import type { OpenedRecording } from '../formats';
import type { RecordingChoices, Source } from '../pipeline';
import type { Recording } from './types';

/** The file is kept, since a comparison reads it again for the design's seats. */
interface State {
  opened: OpenedRecording;
  source: Source;
  choices: RecordingChoices;
}

export class LibraryRecording implements Recording {
  readonly kind = 'recording';
  readonly name: string;
  readonly assumptions: readonly string[];
  readonly #state: State;

  constructor(state: State) {
    this.#state = state;
    this.name = state.source.name;
    this.assumptions = Object.freeze([...state.opened.assumptions]);
    Object.freeze(this);
  }

  static stateOf(recording: unknown): State {
    if (recording instanceof LibraryRecording) return recording.#state;
    throw new InputError('expected a recording from open()');
  }
}
