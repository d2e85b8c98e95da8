// The real app, killed at random moments of a save.
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../shared/core/math/random';
import { renameDesign } from '../../shared/design/edits/edits';
import { readDesign, writeDesign } from '../../shared/formats/coaster/coasterFile';
import { expect, ROOT, test } from '../e2e/app';
import { pause, siblingsIn, writeBegins } from '../support/kills';
import { report } from './figures';

const KILLS = 100;
const FILE_NAME = 'mine.coaster';

async function launchAndRename(launch, folder, name) {
  // The last run's autosave would be offered back.
  rmSync(join(folder, 'profile/recovery'), { recursive: true, force: true });
  // Drawing with no GPU would take most of the time, and has no part in a save.
  const app = await launch('--disable-3d-apis', join(folder, FILE_NAME));
  await expect.poll(app.title).toBe(`${FILE_NAME} – Camelback`);
  await app.type('Coaster name', name);
  await expect.poll(app.title).toBe(`• ${FILE_NAME} – Camelback`);
  return app;
}

/** From the key to the first byte, and from there until the file is replaced. */
async function timeSave(app, folder) {
  const begun = writeBegins(folder);
  const startMs = performance.now();
  const pressed = app.press('ControlOrMeta+S');
  await begun;
  const begunMs = performance.now();
  while (siblingsIn(folder).length > 0) pause(0.1);
  const times = { leadMs: begunMs - startMs, writeMs: performance.now() - begunMs };
  await pressed;
  await app.kill();
  return times;
}

test(`${KILLS} kills during a save`, async ({ launch, folder }) => {
  const path = join(folder, FILE_NAME);
  copyFileSync(join(ROOT, 'tests/fixtures/every-kind-v3.coaster'), path);
  const { leadMs, writeMs } = await timeSave(await launchAndRename(launch, folder, 'Timed'), folder);
  const random = seededRandom(1);
  const counts = { old: 0, new: 0, insideWrite: 0 };

  for (let kill = 0; kill < KILLS; kill++) {
    const oldText = readFileSync(path, 'utf8');
    const oldSiblings = siblingsIn(folder);
    const name = `Edit ${kill}`;
    const app = await launchAndRename(launch, folder, name);
    // The write is a small part of a save, so most kills are aimed at it.
    const isAimed = kill % 4 !== 0;
    const moment = isAimed ? writeBegins(folder) : sleep(random() * (leadMs + writeMs));
    const pressed = app.press('ControlOrMeta+S').catch(() => undefined);
    await moment;
    if (isAimed) pause(random() * 1.5 * writeMs);
    await Promise.all([app.kill(), pressed]);

    const text = readFileSync(path, 'utf8');
    expect([oldText, writeDesign(renameDesign(readDesign(oldText), name))]).toContain(text);
    counts[text === oldText ? 'old' : 'new']++;
    if (siblingsIn(folder).some((sibling) => !oldSiblings.includes(sibling))) counts.insideWrite++;
  }

  report('Kills that left a whole file', counts.old + counts.new, '', { atLeast: KILLS });
  report('  the old one', counts.old, '', { atLeast: 1 });
  report('  the new one', counts.new, '', { atLeast: 1 });
  report('Kills that came inside the write', counts.insideWrite, '', { atLeast: 1 });
  report('Unfinished files left in the folder', siblingsIn(folder).length, '', { atMost: 1 });
});
