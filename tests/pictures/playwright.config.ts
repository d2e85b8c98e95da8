import { defineConfig } from '@playwright/test';

// With no GPU, a frame takes seconds.
export default defineConfig<{ isFullScale: boolean }>({
  testMatch: 'draw.ts',
  outputDir: '../../test-results',
  use: { isFullScale: true },
  timeout: 60 * 60_000,
  expect: { timeout: 120_000 },
  reporter: 'list',
});
