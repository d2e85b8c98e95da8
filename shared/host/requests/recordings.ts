// Recordings of real rides, which workers read and compare. A recording's file is read once, and its bytes are held, so
// that the charts, the set-up and every export are of one ride whatever becomes of the file.

import { z } from 'zod';
import { InputError, withFileName } from '../../core';
import type { RecordingReading } from '../../formats';
import type { ChosenFile, HeldRecording, Platform } from '../platform/platform';
import type { FileRef } from '../protocol/files';
import { randomId } from '../protocol/randomId';
import { overlay, recordingReportRequest, recordingSetUp } from '../protocol/recordings';
import { dialect, token } from '../protocol/schemas';
import { coasterStemOf, fileStemOf, withoutExtension } from './fileNames';
import { saveReport } from './reports';
import { route } from './route';

export function recordingRoutes(platform: Platform) {
  const { workers, recordingStore } = platform;
  /** One that an earlier page held has no file. */
  const held = new Map<string, HeldRecording & { file?: ChosenFile }>();

  async function heldAs(token: string): Promise<HeldRecording & { file?: ChosenFile }> {
    const recording = held.get(token) ?? (await recordingStore?.take(token));
    if (!recording) throw new InputError('the recording is no longer held. Open its file again');
    held.set(token, recording);
    return recording;
  }

  return {
    /** Reads a file, and gives a token for its bytes as they are now. */
    holdRecording: route(z.object({ token }), async (request): Promise<FileRef> => {
      const file = platform.fileFor(request.token);
      const [token, name] = [randomId(), file.ref.name];
      const bytes = await withFileName(name, () => file.read());
      held.set(token, { name, bytes, file });
      await recordingStore?.keep(token, { name, bytes });
      return { token, name };
    }),

    releaseRecording: route(z.object({ token }), async ({ token }): Promise<null> => {
      held.delete(token);
      await recordingStore?.release(token);
      return null;
    }),

    readRecording: route(recordingSetUp, async (request): Promise<RecordingReading> => {
      const { name, bytes, file } = await heldAs(request.token);
      const reading = await withFileName(name, () => workers.run('readRecording', { ...request, bytes }));
      await file?.noteRecent();
      return reading;
    }),

    exportRecording: route(recordingReportRequest, async (request): Promise<FileRef | null> => {
      const { name, bytes } = await heldAs(request.token);
      const write = (): Promise<string> => workers.run('recordingReport', { ...request, bytes, name });
      return saveReport(platform, request.kind, fileStemOf({ name: withoutExtension(name) }), write, bytes);
    }),

    exportComparison: route(overlay.extend({ token, dialect }), async (request): Promise<FileRef | null> => {
      const { bytes } = await heldAs(request.token);
      const write = (): Promise<string> => workers.run('comparisonCsv', request);
      return saveReport(platform, 'comparison', coasterStemOf(request.design), write, bytes);
    }),
  };
}
