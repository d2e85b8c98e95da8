// From a file's bytes to a design or a recording.
import { type OnProgress, type Phrase, UNITS } from '../core';
import {
  type Contents,
  contentsOf,
  kindOf,
  type OpenedFile,
  type OpenedRecording,
  openFile,
  readRecording,
} from '../formats';
import {
  type ImportChoices,
  importOptionsOf,
  type RecordingChoices,
  type RideChoices,
  recordingOptionsOf,
} from './choices';

/** A file, unpacked if it is a zip or a workbook. */
export interface Source {
  name: string;
  contents: Contents;
}

export const sourceFrom = async (bytes: Uint8Array, name: string): Promise<Source> => ({
  name,
  contents: await contentsOf(bytes),
});

/** Three bare columns could be points or forces. Choosing columns or a sample rate says that they are forces. */
export function holdsRecording({ contents, name }: Source, choices: RecordingChoices = {}): boolean {
  const kind = kindOf(contents, name);
  const isMapped = [choices.timeColumn, choices.forceColumns, choices.sampleRate].some((each) => each !== undefined);
  return kind === 'recording' || (isMapped && (kind === 'points' || kind === null));
}

/** A design, or another program's track. */
export const trackIn = (
  { contents, name }: Source,
  choices: ImportChoices & RideChoices,
  onProgress?: OnProgress,
): OpenedFile => openFile(contents, name, { ...importOptionsOf(choices), onProgress });

export const recordingIn = (
  { contents }: Source,
  choices: RecordingChoices,
  onProgress?: OnProgress,
): OpenedRecording => readRecording(contents, recordingOptionsOf(choices), onProgress);

/** Scripts get metric sentences, whatever the app is set to show. */
export const inMetricWords = (notes: readonly Phrase[] = []): string[] => notes.map((note) => UNITS.metric.word(note));
