import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The time limit only catches a hang. Speed is for the benchmarks.
  test: { include: ['tests/**/*.test.ts'], testTimeout: 180_000 },
});
