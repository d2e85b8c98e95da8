import { UNITS } from './displayUnits';
import { type Phrase, phrase } from './phrase';

/** An error whose message can be shown in any units. `message` has it in metric. */
export class PhraseError extends Error {
  constructor(readonly phrase: Phrase) {
    super(UNITS.metric.word(phrase));
  }
}

/** A fault in what the user supplied. Its message names the cause and is shown as it is. */
export class InputError extends PhraseError {
  override name = 'InputError';
}

/** The user stopped the work. */
export class Cancelled extends InputError {
  constructor() {
    super('cancelled');
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Its message, for showing in any units. */
export const phraseOf = (error: unknown): Phrase => (error instanceof InputError ? error.phrase : messageOf(error));

/** Returns null if the attempt throws an `InputError`, for a caller that has something else to try. */
export function unlessRefused<Value>(attempt: () => Value): Value | null {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** User text with no line breaks or terminal escapes. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

/** User text for a message: quoted, on one line and short. */
export const quoted = (text: string): string => `“${printable(text.length > 60 ? `${text.slice(0, 60)}…` : text)}”`;

/** Such as "1 train" or "3 trains". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Runs a job on a file, and puts the file's name in front of any complaint about it. */
export async function withFileName<Result>(fileName: string, job: () => Promise<Result>): Promise<Result> {
  try {
    return await job();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof Cancelled) throw error;
    throw new InputError(phrase`${printable(fileName)}: ${error.phrase}`);
  }
}
