// What the main process remembers between runs. Losing it costs nothing, so a bad file is simply ignored.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';

const schema = z.object({
  recentPaths: z.array(z.string()).catch([]),
  window: z.object({ width: z.int(), height: z.int(), isMaximized: z.boolean() }).nullable().catch(null),
});

export type Settings = z.infer<typeof schema>;

const settingsPath = (): string => join(app.getPath('userData'), 'settings.json');

export function readSettings(): Settings {
  try {
    return schema.parse(JSON.parse(readFileSync(settingsPath(), 'utf8')));
  } catch {
    return schema.parse({});
  }
}

export function updateSettings(changes: Partial<Settings>): void {
  try {
    writeFileAtomic.sync(settingsPath(), JSON.stringify({ ...readSettings(), ...changes }));
  } catch (error) {
    console.error('Settings were not saved:', error);
  }
}
