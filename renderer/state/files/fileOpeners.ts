// Who takes each kind of file other than a design. The features supply these.
import type { TrackFormat } from '../../../shared/formats';
import type { FileRef } from '../../../shared/host';

/** Whether an imported track becomes a design of its own, or joins the open one. */
export type Destination = 'new' | 'insert';

export interface FileOpeners {
  track(file: FileRef, format: TrackFormat, destination: Destination): void;
  recording(file: FileRef, isOverDesign: boolean): Promise<void>;
  model(file: FileRef): Promise<void>;
}

export const fileOpeners: Partial<FileOpeners> = {};
