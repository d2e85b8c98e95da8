// The jobs behind Open, Save and the autosave.
import { contentsOf, type OpenedFile, openFile, writeDesign } from '../../formats';
import type { Work } from '../jobs/table';

export const DOCUMENT_WORK = {
  read: async ({ bytes, fileName }): Promise<OpenedFile> => openFile(await contentsOf(bytes), fileName),
  write: (design): string => writeDesign(design),
} satisfies Partial<Work>;
