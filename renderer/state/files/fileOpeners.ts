// Who takes each kind of file other than a design to open. The features supply these.
import type { TrackFormat } from '../../../shared/formats';
import type { FileRef } from '../../../shared/host';

/** Whether an imported track becomes a design of its own, joins the chosen coaster, or is another coaster. */
export type Destination = 'new' | 'insert' | 'coaster';

export interface FileOpeners {
  /** For a design whose coasters are to be added to the open one. */
  coasters(file: FileRef): Promise<void>;
  track(file: FileRef, format: TrackFormat, destination: Destination): void;
  recording(file: FileRef, isOverDesign: boolean): Promise<void>;
  model(file: FileRef): Promise<void>;
}

export const fileOpeners: Partial<FileOpeners> = {};
