// What the app opens on: the work from before a reload, a file that it was started with, or an example.

import { showDialog } from '../../kit/dialogs';
import { hasChangesIn, loadDesign, useDocument } from '../../state/document/documentStore';
import { BUNDLED_COASTERS, readBundled } from '../../state/files/bundled';
import { open } from '../../state/files/fileActions';
import { refreshRecentFiles } from '../../state/files/recentFiles';
import { findRecoveries } from '../../state/files/recovery';
import { askHostOrNotify } from '../../state/host';
import { usePreferences } from '../../state/preferences';
import { declared } from '../../view/registry/features';
import { resumeWork } from './resume';

export async function openFirstDesign(): Promise<void> {
  // All at once, since each reply may have to wait for the page's first render.
  const [[resumed, hasRecoveries], startupFile, bundled] = await Promise.all([
    // After resuming, so that the resumed work is not offered for recovery as well.
    resumeWork().then(async (outcome) => [outcome, await findRecoveries()] as const),
    askHostOrNotify('startupFile', null, 'Could not open the file'),
    readBundled(BUNDLED_COASTERS[0].stem),
  ]);
  const hasOpened = startupFile !== null && (await open(startupFile));
  const document = useDocument.getState();
  if (bundled && !hasOpened && document.serial === 0 && !hasChangesIn(document)) loadDesign(bundled, null);
  const hasResumedOther = !hasOpened && resumed !== 'crashing' && (await resumeFeatures());

  await refreshRecentFiles();
  const isAtWork = startupFile !== null || resumed === 'resumed' || hasResumedOther;
  if (hasRecoveries) showDialog({ kind: 'recovery' });
  else if (!isAtWork && usePreferences.getState().showsWelcome) showDialog({ kind: 'welcome' });
}

async function resumeFeatures(): Promise<boolean> {
  return (await Promise.all(declared('resume').map((resume) => resume()))).includes(true);
}
