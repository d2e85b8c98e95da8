import { create } from 'zustand';

/** The coaster whose name is being typed in the list. */
export const useRenaming = create<{ id: string | null }>(() => ({ id: null }));
