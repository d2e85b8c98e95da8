import { defineConfig } from '@playwright/test';

export default defineConfig<{ isFullScale: boolean }>({
  testMatch: '*.survey.ts',
  outputDir: '../../test-results',
  workers: 1,
  use: { isFullScale: true },
  timeout: 30 * 60_000,
  expect: { timeout: 120_000 },
  reporter: 'list',
});
