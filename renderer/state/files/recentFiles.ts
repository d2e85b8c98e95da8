import { create } from 'zustand';
import type { RecentFile } from '../../../shared/host';
import { askHostOrNotify } from '../host';

export const useRecentFiles = create<{ files: RecentFile[] }>(() => ({ files: [] }));

export async function refreshRecentFiles(): Promise<void> {
  useRecentFiles.setState({ files: (await askHostOrNotify('recentFiles', null, 'Could not list recent files')) ?? [] });
}
