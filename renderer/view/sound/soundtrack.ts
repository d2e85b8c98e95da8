// The ride's sound for a video, rendered a piece at a time so that a long ride needs no more memory than a short one.
import { lerp } from '../../../shared/core';
import { STEP_S } from '../../../shared/dynamics';
import type { TimeSpan } from '../../state/results/timeSpan';
import type { SoundLevels } from './levels';
import { GLIDE_S, Synthesiser } from './synthesiser';

export const SOUNDTRACK = { sampleRate: 48_000, numberOfChannels: 2 };
const PIECE_S = 10;
/** Rendered and thrown away, while the filters and glides settle. */
const LEAD_IN_S = 0.5;
/** Oscillators start afresh in each piece, so each fades in over the tail of the last. */
const BLEND_S = 0.04;

type LevelsAt = (timeS: number) => SoundLevels;

const samplesIn = (durationS: number): number => Math.round(durationS * SOUNDTRACK.sampleRate);

/** Each channel of a piece, and of the tail after it. */
async function renderPiece(levelsAt: LevelsAt, startS: number, length: number): Promise<Float32Array<ArrayBuffer>[]> {
  const context = new OfflineAudioContext({ ...SOUNDTRACK, length: length + samplesIn(LEAD_IN_S + BLEND_S) });
  const synthesiser = new Synthesiser(context, startS - LEAD_IN_S);
  synthesiser.output.gain.value = 1;
  for (let atS = 0; samplesIn(atS) < context.length; atS += STEP_S) {
    // A glide lags by its time constant, which reading ahead makes up for.
    synthesiser.follow(levelsAt(startS - LEAD_IN_S + atS + GLIDE_S), atS);
  }
  const rendered = await context.startRendering();
  return Array.from({ length: rendered.numberOfChannels }, (_, channel) =>
    rendered.getChannelData(channel).subarray(samplesIn(LEAD_IN_S)),
  );
}

/** Consecutive pieces that fill a span, starting from silence and ending in it. */
export async function* soundtrackOf(levelsAt: LevelsAt, { startS, endS }: TimeSpan): AsyncGenerator<AudioBuffer> {
  const total = samplesIn(endS - startS);
  let tails: Float32Array[] = [];
  for (let done = 0; done < total; done += samplesIn(PIECE_S)) {
    const length = Math.min(samplesIn(PIECE_S), total - done);
    const blended = Math.min(samplesIn(BLEND_S), length);
    const channels = await renderPiece(levelsAt, startS + done / SOUNDTRACK.sampleRate, length);
    const piece = new AudioBuffer({ ...SOUNDTRACK, length });
    for (const [channel, samples] of channels.entries()) {
      for (let index = 0; index < blended; index++) {
        samples[index] = lerp(tails[channel]?.[index] ?? 0, samples[index], index / blended);
        if (done + length === total) samples[length - 1 - index] *= index / blended;
      }
      piece.copyToChannel(samples, channel);
    }
    tails = channels.map((samples) => samples.subarray(length));
    yield piece;
  }
}
