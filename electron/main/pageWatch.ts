import type { WebContents } from 'electron';

/** Chromium has already waited some seconds for an answer to a key or a click when it calls a page unresponsive. */
const HANG_GRACE_MS = 10_000;
/** A page that stops more often than this is not helped by reloading. */
const MAX_RELOADS = 4;
const RELOAD_PERIOD_MS = 5 * 60_000;

interface Reactions {
  onGone(): void;
  /** Whether to reload a page that keeps stopping. */
  shouldPersist(): Promise<boolean>;
}

/** Reloads a page that crashes or hangs. The new page takes the work up again from its autosave. */
export function keepPageAlive(page: WebContents, { onGone, shouldPersist }: Reactions): void {
  let stopsAtMs: number[] = [];
  let hang: ReturnType<typeof setTimeout> | undefined;
  const forgetHang = (): void => {
    clearTimeout(hang);
    hang = undefined;
  };

  page.on('unresponsive', () => {
    hang ??= setTimeout(() => page.forcefullyCrashRenderer(), HANG_GRACE_MS);
  });
  page.on('responsive', forgetHang);
  page.on('destroyed', forgetHang);
  page.on('render-process-gone', async () => {
    forgetHang();
    onGone();
    const nowMs = Date.now();
    stopsAtMs = [...stopsAtMs.filter((atMs) => nowMs - atMs < RELOAD_PERIOD_MS), nowMs];
    if (stopsAtMs.length > MAX_RELOADS && !(await shouldPersist())) return;
    // Chromium is still clearing up after the old page while it reports it gone.
    setTimeout(() => page.isDestroyed() || page.reload());
  });
}
