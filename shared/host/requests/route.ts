import type { z } from 'zod';

/** One request that the page may make: the check that its payload must pass, and what answers it. */
export interface Route<Input, Reply> {
  input: z.ZodType<Input>;
  handle(input: Input): Reply | Promise<Reply>;
}

export const route = <Input, Reply>(
  input: z.ZodType<Input>,
  handle: (input: Input) => Promise<Reply>,
): Route<Input, Reply> => ({ input, handle });
