import type { ZodType } from 'zod';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { persist } from 'zustand/middleware';

/** A store that is kept between runs. The schema gives each field's default, for a value that is missing or bad. */
export function persistedStore<State>(name: string, schema: ZodType<State>): UseBoundStore<StoreApi<State>> {
  const merge = (stored: unknown, defaults: State): State => schema.safeParse(stored).data ?? defaults;
  return create<State>()(persist(() => schema.parse({}), { name, merge }));
}
