import { Download, FilePlus2, FolderOpen, LifeBuoy, Save } from 'lucide-react';
import { newDesign, open } from '../../state/files/fileActions';
import { useRecentFiles } from '../../state/files/recentFiles';
import { offerRecoveries } from '../../state/files/recovery';
import { exportReport } from '../../state/files/reportExport';
import { save } from '../../state/files/saving';
import { hasTrack } from '../../state/results/rideStore';
import { type Command, defineCommands } from '../../view/registry/command';
import { EVERYWHERE } from '../../view/registry/keyModes';

export const FILE_COMMANDS = defineCommands({
  new: { label: 'New', icon: FilePlus2, keys: ['CmdOrCtrl+N'], modes: EVERYWHERE, isGlobal: true, run: newDesign },
  open: {
    label: 'Open…',
    icon: FolderOpen,
    keys: ['CmdOrCtrl+O'],
    modes: EVERYWHERE,
    isGlobal: true,
    run: () => open(),
  },
  recover: {
    label: 'Recover Unsaved Work…',
    otherWords: 'autosave crash restore lost',
    icon: LifeBuoy,
    run: offerRecoveries,
  },
  save: { label: 'Save', icon: Save, keys: ['CmdOrCtrl+S'], modes: EVERYWHERE, isGlobal: true, run: () => save() },
  saveAs: {
    label: 'Save As…',
    keys: ['CmdOrCtrl+Shift+S'],
    modes: EVERYWHERE,
    isGlobal: true,
    run: () => save({ asNewFile: true }),
  },
  export: {
    label: 'Export G-Force CSV…',
    icon: Download,
    keys: ['CmdOrCtrl+E'],
    modes: EVERYWHERE,
    isGlobal: true,
    isEnabled: hasTrack,
    run: () => exportReport('seat'),
  },
});

export function recentFileCommands(): Record<string, Command> {
  const { files } = useRecentFiles.getState();
  return Object.fromEntries(files.map((file) => [`recent-${file.token}`, { label: file.name, run: () => open(file) }]));
}
