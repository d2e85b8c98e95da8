// Export Still and Export Video, from the choice of a file to the notice at the end.

import { create } from 'zustand';
import type { RideView } from '../../../shared/analysis';
import { InputError, phraseOf } from '../../../shared/core';
import type { FileRef } from '../../../shared/host';
import { closeDialog, showDialog, useDialog } from '../../kit/dialogs';
import { dismissNotices, notify } from '../../kit/notices';
import { pause, setMode, usePlayback } from '../../state/playback/playback';
import { whenLoadsKnown } from '../../state/results/loadsStore';
import { neighbours, visibleNeighbours, whenNeighboursRidden } from '../../state/results/neighbourRides';
import { useRide } from '../../state/results/rideStore';
import type { TimeSpan } from '../../state/results/timeSpan';
import { currentViewpoint } from '../../view/rideCameras/viewpoint';
import { rideSoundAt } from '../../view/sound/soundLevels';
import { soundtrackOf } from '../../view/sound/soundtrack';
import { SIZES, useCaptureSettings } from './captureSettings';
import { type Film, nextTask, withFilm } from './filming';
import { saveMedia } from './mediaFile';
import type { Footage } from './videoEncoder';
import { frameCountOf } from './videoPlan';

/** Null until a video's first frame, and throughout a still. */
export const useExportProgress = create<{ frames: { done: number; count: number; elapsedS: number } | null }>(() => ({
  frames: null,
}));

export function askAboutStill(): void {
  pause();
  showDialog({ kind: 'still' });
}

/** A video is filmed by the ride's camera, so that is brought up behind the dialog, and put away on Cancel. */
export function askAboutVideo(): void {
  const { mode } = usePlayback.getState();
  if (mode !== 'ride') setMode('ride');
  pause();
  showDialog({ kind: 'video' });
  const stop = useDialog.subscribe(({ dialog }) => {
    stop();
    if (!dialog && mode !== 'ride') setMode(mode);
  });
}

async function runExport(
  subject: 'still' | 'video',
  job: (signal: AbortSignal) => Promise<FileRef | null>,
): Promise<void> {
  const cancelling = new AbortController();
  const failure = `Could not export the ${subject}`;
  dismissNotices(({ title }) => title === failure);
  useExportProgress.setState({ frames: null });
  showDialog({ kind: 'exporting', subject, answer: () => cancelling.abort() });
  try {
    await whenNeighboursRidden();
    await whenLoadsKnown(cancelling.signal);
    cancelling.signal.throwIfAborted();
    const file = await job(cancelling.signal);
    if (file) notify({ tone: 'success', title: `Exported ${file.name}` });
  } catch (error) {
    const lines = [phraseOf(error), 'Nothing was saved, and any earlier file is as it was.'];
    if (cancelling.signal.aborted) notify({ tone: 'success', title: 'Export cancelled. Nothing was saved.' });
    else notify({ tone: 'error', title: failure, lines });
  } finally {
    if (useDialog.getState().dialog?.kind === 'exporting') closeDialog();
  }
}

export function exportStill(): Promise<void> {
  const { stillSize, hasHud } = useCaptureSettings.getState();
  const { mode, timeS } = usePlayback.getState();
  const framing = { size: SIZES[stillSize], hasHud: hasHud && mode === 'ride', smoothsEdges: true };
  return runExport('still', (signal) =>
    saveMedia('png', async (write) => {
      const png = await withFilm(framing, ({ picture, shoot }) => {
        shoot(timeS);
        return picture.convertToBlob({ type: 'image/png' });
      });
      await write(new Uint8Array(await png.arrayBuffer()), 0);
      signal.throwIfAborted();
    }),
  );
}

function footageOf(view: RideView, span: TimeSpan, framesPerS: number, film: Film): Footage {
  const frameCount = frameCountOf(span, framesPerS);
  const viewpoint = currentViewpoint();
  const [filmed, heard] = [neighbours(), visibleNeighbours()];
  const startedMs = performance.now();
  return {
    picture: film.picture,
    frameCount,
    sound: soundtrackOf((timeS) => rideSoundAt(view, heard, timeS, viewpoint), {
      startS: span.startS,
      endS: span.startS + frameCount / framesPerS,
    }),
    async draw(frame) {
      useExportProgress.setState({
        frames: { done: frame, count: frameCount, elapsedS: (performance.now() - startedMs) / 1000 },
      });
      await nextTask();
      if (useRide.getState().view !== view || neighbours() !== filmed) {
        throw new InputError('the coaster changed while it was being filmed');
      }
      film.shoot(span.startS + frame / framesPerS);
    },
  };
}

export function exportVideo(view: RideView, span: TimeSpan): Promise<void> {
  const settings = useCaptureSettings.getState();
  const framing = { size: SIZES[settings.videoSize], hasHud: settings.hasHud, smoothsEdges: false };
  return runExport('video', async (signal) => {
    // Loaded on first use, to keep the muxers out of the app's start.
    const { chooseCodecs, encodeVideo } = await import('./videoEncoder');
    const codecs = await chooseCodecs(settings);
    return saveMedia(settings.format, async (write) => {
      await withFilm(framing, (film) =>
        encodeVideo(settings, codecs, footageOf(view, span, settings.framesPerS, film), write, signal),
      );
      signal.throwIfAborted();
    });
  });
}
