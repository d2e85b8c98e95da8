// Turns pictures and sound into a video file, with whichever codecs this machine has.
import {
  AudioBufferSource,
  type AudioCodec,
  CanvasSource,
  canEncodeAudio,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  type OutputFormat,
  Quality,
  StreamTarget,
  type StreamTargetChunk,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';
import { InputError } from '../../../shared/core';
import { MAX_MEDIA_CHUNK_BYTES } from '../../../shared/host';
import { SOUNDTRACK } from '../../view/sound/soundtrack';
import { type CaptureSettings, SIZES } from './captureSettings';
import type { WriteBytes } from './mediaFile';

/** Video codecs are listed by how widely they play. Many players leave an MP4 silent unless its sound is AAC. */
const CONTAINERS: Record<
  CaptureSettings['format'],
  { create(): OutputFormat; video: VideoCodec[]; audio: AudioCodec }
> = {
  mp4: { create: () => new Mp4OutputFormat({ fastStart: false }), video: ['avc', 'vp9', 'av1'], audio: 'aac' },
  webm: { create: () => new WebMOutputFormat(), video: ['vp9', 'vp8', 'av1'], audio: 'opus' },
};

/** On a ride every pixel moves in every frame, which takes more bits than most video. */
const BITS_PER_PIXEL = 0.25;
const MAX_BITS_PER_S = 60e6;
const SOUND_QUALITY = new Quality({ bitrate: 128_000 });

export interface Codecs {
  video: { codec: VideoCodec; quality: Quality };
  audio: AudioCodec | null;
}

export async function chooseCodecs({ format, videoSize, framesPerS, hasSound }: CaptureSettings): Promise<Codecs> {
  if (!isSecureContext) throw new InputError('a browser encodes video only for a page that came over HTTPS');
  const { width, height } = SIZES[videoSize];
  const container = CONTAINERS[format];
  const quality = new Quality({ bitrate: Math.min(MAX_BITS_PER_S, BITS_PER_PIXEL * width * height * framesPerS) });
  const codec = await getFirstEncodableVideoCodec(container.video, { width, height, quality, frameRate: framesPerS });
  if (!codec) throw new InputError('this machine cannot encode that video. Try a smaller size or the other format');
  const video = { codec, quality };
  if (!hasSound) return { video, audio: null };
  const { audio } = container;
  if (!(await canEncodeAudio(audio, { ...SOUNDTRACK, quality: SOUND_QUALITY }))) {
    if (audio !== 'aac') throw new InputError('this machine cannot encode the sound. Try MP4, or leave the sound out');
    // Linux and Firefox have no AAC encoder of their own.
    (await import('@mediabunny/aac-encoder')).registerAacEncoder();
  }
  return { video, audio };
}

export interface Footage {
  picture: OffscreenCanvas;
  frameCount: number;
  /** Draws a frame into `picture`. */
  draw(frame: number): Promise<void>;
  sound: AsyncIterator<AudioBuffer>;
}

/** A slow encoder may hold a frame for seconds, and Cancel does not wait for it. */
function unlessCancelled(work: Promise<void>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(signal.reason);
    signal.addEventListener('abort', cancel);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', cancel));
    signal.throwIfAborted();
  });
}

export async function encodeVideo(
  { format, framesPerS }: CaptureSettings,
  codecs: Codecs,
  footage: Footage,
  write: WriteBytes,
  signal: AbortSignal,
): Promise<void> {
  const stream = new WritableStream<StreamTargetChunk>({ write: ({ data, position }) => write(data, position) });
  const target = new StreamTarget(stream, { chunked: true, chunkSize: MAX_MEDIA_CHUNK_BYTES });
  const output = new Output({ format: CONTAINERS[format].create(), target });
  const video = new CanvasSource(footage.picture, codecs.video);
  const audio = codecs.audio && new AudioBufferSource({ codec: codecs.audio, quality: SOUND_QUALITY });
  output.addVideoTrack(video, { frameRate: framesPerS });
  if (audio) output.addAudioTrack(audio);

  let soundedS = 0;
  try {
    await output.start();
    for (let frame = 0; frame < footage.frameCount; frame++) {
      // The file interleaves the two, and would hold all of one in memory while it waited for the other.
      const piece = audio && soundedS < (frame + 1) / framesPerS ? await footage.sound.next() : null;
      if (piece && !piece.done) {
        soundedS += piece.value.duration;
        await audio?.add(piece.value);
      }
      await footage.draw(frame);
      await unlessCancelled(video.add(frame / framesPerS, 1 / framesPerS), signal);
    }
    await output.finalize();
  } catch (error) {
    // The first failure is the one to report, and closing a broken stream only fails again.
    void output.cancel().catch(() => {});
    throw error;
  }
}
