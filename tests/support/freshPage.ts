// Runs before each test file of the page, and leaves nothing of it to the next file in the same process.
import { afterAll, vi } from 'vitest';

const timers = [];
const startTimer = setTimeout;
vi.stubGlobal('setTimeout', (...args) => {
  timers.push(startTimer(...args));
  return timers.at(-1);
});

afterAll(async () => {
  vi.useRealTimers();
  // Answers that are still on their way need the window.
  await new Promise(setImmediate);
  for (const timer of timers) clearTimeout(timer);
  vi.unstubAllGlobals();
  vi.resetModules();
});
