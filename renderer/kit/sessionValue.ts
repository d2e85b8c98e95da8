import type { ZodType } from 'zod';

export interface SessionValue<Value> {
  read(): Value | null;
  /** Returns whether there was room for it. A browser may also refuse storage altogether. */
  write(value: Value | null): boolean;
}

/** A value in the session's storage, which outlives a page but not its window, and which no other tab shares. */
export function sessionValue<Value>(key: string, schema: ZodType<Value>): SessionValue<Value> {
  return {
    read() {
      try {
        return schema.parse(JSON.parse(sessionStorage.getItem(key) ?? ''));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        sessionStorage.setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}
