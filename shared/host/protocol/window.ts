// Requests about the window and what it remembers. Each platform answers these in its own way.
import { z } from 'zod';
import type { Design } from '../../design';
import { type DesignFile, designFile, type FileRef, fileRef, type RecentFile } from './files';
import { design, label, token } from './schemas';

export type Recovery = { id: string; file: DesignFile | null; savedAtMs: number } & (
  | { design: Design }
  | { design: null; problem: string }
);

/** It becomes part of a file's name. */
const autosaveId = z.string().regex(/^[\da-f]{32}$/);

const menuItem = z.object({
  commandId: label,
  label,
  accelerator: label.optional(),
  isEnabled: z.boolean(),
  isChecked: z.boolean().optional(),
});

const menuEntry = z.union([z.literal('separator'), menuItem, z.object({ label, items: z.array(menuItem).max(50) })]);

const menu = z.object({ label, entries: z.array(menuEntry).max(50) });

export type MenuItem = z.infer<typeof menuItem>;

export type Menu = z.infer<typeof menu>;

export const WINDOW_REQUESTS = {
  recentFiles: z.null(),
  /** The file of the open design, whose token must outlast a reload. After one, this makes the token valid again. */
  holdFile: fileRef.nullable(),
  /** With no design, the autosave is cleared. */
  autosave: z.object({ id: autosaveId, design: design.nullable(), file: designFile.nullable() }),
  readAutosave: z.object({ id: autosaveId }),
  /** What other pages have left behind, newest first. */
  recoveries: z.object({ ownId: autosaveId }),
  discardRecovery: z.object({ id: token }),
  /** The file that the app was started with, if any. */
  startupFile: z.null(),
  showDocument: z.object({ title: label, hasChanges: z.boolean() }),
  showMenus: z.array(menu).max(12),
  setTheme: z.literal(['dark', 'light', 'system']),
  setFullScreen: z.boolean(),
  closeWindow: z.null(),
};

/** The others reply with null. */
interface WindowReplies {
  recentFiles: RecentFile[];
  readAutosave: Recovery | null;
  recoveries: Recovery[];
  startupFile: FileRef | null;
}

export type WindowRequestName = keyof typeof WINDOW_REQUESTS;
export type WindowRequest<Name extends WindowRequestName> = z.infer<(typeof WINDOW_REQUESTS)[Name]>;
export type WindowReply<Name extends WindowRequestName> = Name extends keyof WindowReplies ? WindowReplies[Name] : null;

export type WindowHandlers<Names extends WindowRequestName = WindowRequestName> = {
  [Name in Names]: (request: WindowRequest<Name>) => WindowReply<Name> | Promise<WindowReply<Name>>;
};
