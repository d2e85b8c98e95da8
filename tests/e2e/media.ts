// Reads exported pictures back. Files are taken apart here, and decoded by the page's own codecs.
import { readFileSync } from 'node:fs';
import { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } from 'mediabunny';

async function decodeFrames({ config, packets }) {
  const pen = new OffscreenCanvas(32, 18).getContext('2d', { willReadFrequently: true });
  const frames = [];
  const decoder = new VideoDecoder({
    output(frame) {
      pen.drawImage(frame, 0, 0, 32, 18);
      const { displayWidth: width, displayHeight: height } = frame;
      frames.push({ width, height, timeS: frame.timestamp / 1e6, pixels: pen.getImageData(0, 0, 32, 18).data.join() });
      frame.close();
    },
    error: reportError,
  });
  decoder.configure({ codec: config.codec, ...(config.description && { description: config.description }) });
  for (const packet of packets) decoder.decode(new EncodedVideoChunk(packet));
  await decoder.flush();
  return frames;
}

async function measureSound(base64) {
  const { buffer } = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const sound = await new OfflineAudioContext(2, 1, 48_000).decodeAudioData(buffer);
  const samples = sound.getChannelData(0);
  const rmsOf = (part) => Math.sqrt(part.reduce((total, sample) => total + sample * sample, 0) / part.length);
  return {
    durationS: sound.duration,
    peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
    openingRms: rmsOf(samples.subarray(0, samples.length / 5)),
    closingRms: rmsOf(samples.subarray(-samples.length / 5)),
  };
}

export async function decodeVideo(page, path) {
  const bytes = readFileSync(path);
  const input = new Input({ formats: ALL_FORMATS, source: new BufferSource(new Uint8Array(bytes)) });
  const track = await input.getPrimaryVideoTrack();
  const packets = [];
  for await (const { type, microsecondTimestamp, data } of new EncodedPacketSink(track).packets()) {
    packets.push({ type, timestamp: microsecondTimestamp, data });
  }
  return {
    frames: await page.evaluate(decodeFrames, { config: await track.getDecoderConfig(), packets }),
    sound: await page.evaluate(measureSound, bytes.toString('base64')),
  };
}
