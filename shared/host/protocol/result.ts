import type { Phrase } from '../../core';

/** The answer to a request or a job. An exception would lose its class on the way between processes. */
export type Result<Value, Message = Phrase> =
  { ok: true; value: Value } | { ok: false; message: Message; isCancelled?: true };
