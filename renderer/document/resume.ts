// A page that is reloaded, after a crash or a hang, carries on where the one before it stopped.
import { z } from 'zod';
import type { Recovery } from '../../shared/protocol';
import { notify } from '../shell/notices';
import { recover } from './autosave';
import { hasChangesIn, useDocument } from './documentStore';
import { open } from './fileActions';

/** In the session's storage, which outlives a page but not its window. */
const BOOKMARK_KEY = 'bookmark';
/** Work that stops this many pages in a row, each soon after its start, may be the cause. It is offered, not opened. */
const MAX_SHORT_LIVES = 3;
const SHORT_LIFE_MS = 90_000;

const bookmarkSchema = z.object({
  startedAtMs: z.number(),
  /** Of the pages just before that one. */
  shortLives: z.int(),
  file: z.object({ token: z.string(), name: z.string() }).nullable(),
  hasChanges: z.boolean(),
});
type Bookmark = z.infer<typeof bookmarkSchema>;

function readBookmark(): Bookmark | null {
  try {
    return bookmarkSchema.parse(JSON.parse(sessionStorage.getItem(BOOKMARK_KEY) ?? ''));
  } catch {
    return null;
  }
}

function writeBookmark(bookmark: Bookmark): void {
  try {
    sessionStorage.setItem(BOOKMARK_KEY, JSON.stringify(bookmark));
  } catch {
    // A browser may refuse storage. The next page then offers the autosave, as after a restart.
  }
}

async function takeUp(
  { file, hasChanges, startedAtMs }: Bookmark,
  recovering: Promise<Recovery[]>,
): Promise<Recovery[] | null> {
  const recoveries = await recovering;
  // They come newest first, and an older one is from another run of the app.
  const own = hasChanges && recoveries.find(({ savedAtMs }) => savedAtMs >= startedAtMs);
  const isBack = own ? await recover(own) : !hasChanges && file && (await open(file));
  if (!isBack) return null;
  notify({
    tone: 'info',
    title: 'The window was reloaded, and your work is back',
    lines: [`${own ? 'Your changes are still unsaved.' : 'Nothing was unsaved.'} Undo starts afresh from here.`],
  });
  return recoveries.filter((other) => other !== own);
}

/**
 * Opens what this window's last page had open, and keeps a bookmark for its next.
 * Returns the autosaves that are still to be offered, or null if it opened nothing.
 */
export function resumeWork(recovering: Promise<Recovery[]>): Promise<Recovery[] | null> {
  const last = readBookmark();
  const startedAtMs = Date.now();
  const shortLives = last && startedAtMs - last.startedAtMs < SHORT_LIFE_MS ? last.shortLives + 1 : 0;
  if (last) writeBookmark({ ...last, shortLives });
  useDocument.subscribe((state, previous) => {
    if (state.history === previous.history && state.saved === previous.saved) return;
    writeBookmark({ startedAtMs, shortLives, file: state.file, hasChanges: hasChangesIn(state) });
  });
  return last && shortLives < MAX_SHORT_LIVES ? takeUp(last, recovering) : Promise.resolve(null);
}
