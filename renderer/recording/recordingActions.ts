import type { FileRef } from '../../shared/protocol';

/** With no file, the user picks one. */
export async function openRecording(_file: FileRef | null = null): Promise<void> {}
