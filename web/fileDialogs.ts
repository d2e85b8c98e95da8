// The File System Access pickers where the browser has and allows them. Elsewhere, an input and a download.
import type { ChosenFile, FileChoice } from '../shared/host';
import { adopt, adoptCopy, adoptHandle } from './knownFiles';
import { isFailure } from './plainWords';

const HAS_PICKERS = 'showSaveFilePicker' in window;

/** The `id` makes every dialog begin in the folder of the last. */
function optionsOf({ name, extensions }: FileChoice): FilePickerOptions {
  const accept = { 'application/x-camelback': extensions.map((extension) => `.${extension}` as const) };
  return { id: 'camelback', types: [{ description: name, accept }] };
}

/** A picker is refused in another site's frame, and by some schools' policies. */
async function pickOr(
  pick: () => Promise<FileSystemFileHandle>,
  fallBack: () => ChosenFile | Promise<ChosenFile | null>,
): Promise<ChosenFile | null> {
  if (!HAS_PICKERS) return fallBack();
  try {
    return adoptHandle(await pick());
  } catch (error) {
    if (isFailure(error, 'AbortError')) return null;
    if (isFailure(error, 'SecurityError', 'NotAllowedError')) return fallBack();
    throw error;
  }
}

function askByInput({ extensions }: FileChoice): Promise<ChosenFile | null> {
  const input = document.createElement('input');
  input.type = 'file';
  input.hidden = true;
  input.accept = extensions.map((extension) => `.${extension}`).join();
  return new Promise((resolve) => {
    const finish = (): void => {
      const file = input.files?.[0];
      input.remove();
      resolve(file ? adoptCopy(file) : null);
    };
    input.addEventListener('change', finish);
    input.addEventListener('cancel', finish);
    document.body.append(input);
    input.click();
  });
}

export function askWhatToOpen(choice: FileChoice): Promise<ChosenFile | null> {
  return pickOr(
    async () => (await showOpenFilePicker(optionsOf(choice)))[0],
    () => askByInput(choice),
  );
}

const nameOf = ({ extensions }: FileChoice, stem: string): string => `${stem}.${extensions[0]}`;

export const newDownload = (choice: FileChoice, stem: string): ChosenFile =>
  adopt({ name: nameOf(choice, stem), handle: null });

export function askWhereToSave(choice: FileChoice, stem: string): Promise<ChosenFile | null> {
  return pickOr(
    () => showSaveFilePicker({ ...optionsOf(choice), suggestedName: nameOf(choice, stem) }),
    () => newDownload(choice, stem),
  );
}

let droppedHandle: Promise<FileSystemHandle | null> | undefined;

/** A dropped file's handle can be had only during the event, so this listens ahead of the page. */
export function startWatchingDrops(): void {
  const noteHandle = ({ dataTransfer }: DragEvent): void => {
    const item = [...(dataTransfer?.items ?? [])].find(({ kind }) => kind === 'file');
    droppedHandle = item?.getAsFileSystemHandle().catch(() => null);
  };
  if (HAS_PICKERS) window.addEventListener('drop', noteHandle, { capture: true });
}

export async function adoptDropped(file: File): Promise<ChosenFile> {
  const handle = await droppedHandle;
  return handle && handle instanceof FileSystemFileHandle && handle.name === file.name
    ? adoptHandle(handle)
    : adoptCopy(file);
}
