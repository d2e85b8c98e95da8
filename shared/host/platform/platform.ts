// What the handlers of requests need from the world around them. Electron and the browser each provide it.

import type { FileRef } from '../protocol/files';
import type { WindowHandlers } from '../protocol/window';
import type { ProgressEvent, WorkerPool } from '../workers/WorkerPool';

/** What a file dialog is for, and the files that it offers. A new file gets the first extension. */
export interface FileChoice {
  title: string;
  name: string;
  extensions: string[];
}

/** A file that is written in pieces, and appears whole or not at all. */
export interface GrowingFile {
  write(bytes: Uint8Array, position: number): Promise<void>;
  finish(): Promise<void>;
  discard(): Promise<void>;
}

/** A file that the user chose. Its failures are `InputError`s in plain words. */
export interface ChosenFile {
  ref: FileRef;
  /** It was handed over as bytes, so Save has to ask where to put it. */
  isCopy: boolean;
  read(): Promise<Uint8Array>;
  /** The start of what a write would replace. It is empty where there is nothing. */
  readExisting(maxBytes: number): Promise<Uint8Array>;
  /** The files that it names, as far as they are found beside it. */
  readSiblings(uris: readonly string[]): Promise<Map<string, Uint8Array>>;
  write(contents: string | Uint8Array): Promise<void>;
  beginWriting(): Promise<GrowingFile>;
  noteRecent(): void | Promise<void>;
}

/** Where the user's own elements are kept, by file name. */
export interface ElementFolder {
  /** In words for the user. */
  place(): string;
  list(): Promise<string[]>;
  read(fileName: string): Promise<Uint8Array>;
  write(fileName: string, text: string): Promise<void>;
  remove(fileName: string): Promise<void>;
}

/** Values that outlast a reload of the page, by token. It never fails: what could not be kept is null. */
export interface ReloadStore<Value> {
  keep(token: string, value: Value): Promise<void>;
  take(token: string): Promise<Value | null>;
  release(token: string): Promise<void>;
}

export interface HeldRecording {
  name: string;
  bytes: Uint8Array;
}

/** What the host tells the page unasked. */
export type HostEvent =
  | { type: 'command'; commandId: string }
  | { type: 'closeRequested' }
  | { type: 'leftFullScreen' }
  | { type: 'openRequested'; file: FileRef }
  | ProgressEvent;

/** Null is a dialog that was cancelled. */
export interface Platform {
  workers: WorkerPool;
  elementFolder: ElementFolder;
  windowHandlers: WindowHandlers;
  send(event: HostEvent): void;
  /** Throws for a token that it did not give out. */
  fileFor(token: string): ChosenFile;
  askWhatToOpen(choice: FileChoice): Promise<ChosenFile | null>;
  askWhereToSave(choice: FileChoice, stem: string): Promise<ChosenFile | null>;
  /** Only where the Save dialog empties the file that is picked, before it can be looked at. This replaces nothing. */
  newDownload?(choice: FileChoice, stem: string): ChosenFile;
  /** Only where the host ends with the page. */
  recordingStore?: ReloadStore<HeldRecording>;
  /** A PDF is made from HTML, or the user is left to make it in a print dialog. */
  pdf: { render(html: string): Promise<Uint8Array> } | { showPrintDialog(html: string, stem: string): Promise<void> };
}

/** A handler that has nothing to say in reply. */
export const replyingNull =
  <Request>(action: (request: Request) => unknown) =>
  (request: Request): null => {
    action(request);
    return null;
  };
