import { create } from 'zustand';
import type { RecentFile } from '../../../shared/host';
import { ask } from '../host';

export const useRecentFiles = create<{ files: RecentFile[] }>(() => ({ files: [] }));

export async function refreshRecentFiles(): Promise<void> {
  useRecentFiles.setState({ files: (await ask('recentFiles', null, 'Could not list recent files')) ?? [] });
}
