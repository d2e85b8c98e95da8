import { defineConfig } from '@playwright/test';

// With no GPU, the High quality takes seconds a frame.
export default defineConfig<{ isFullScale: boolean }>({
  testMatch: 'draw.ts',
  outputDir: '../../test-results',
  use: { isFullScale: true },
  timeout: 60 * 60_000,
  expect: { timeout: 120_000 },
  reporter: 'list',
});
