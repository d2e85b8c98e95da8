// The audio graph: filtered noise and a few oscillators. It serves the speakers and an exported video alike.
import { MathUtils } from 'three';
import { wrap } from '../../../shared/core';
import type { SoundLevels, VoiceName } from './levels';

const NOISE_S = 4;
/** Every change glides with this time constant, since a step in a gain is heard as a click. */
export const GLIDE_S = 0.03;

interface Voice {
  output: AudioNode;
  frequency: AudioParam;
  /** Its gain at full level, set so that all the voices together stay short of clipping. */
  fullGain: number;
}

/** White noise, different in each ear and the same on every run. */
function noiseOf(context: BaseAudioContext, rideTimeS: number): AudioNode {
  const buffer = context.createBuffer(2, NOISE_S * context.sampleRate, context.sampleRate);
  MathUtils.seededRandom(1);
  for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    for (let index = 0; index < samples.length; index++) samples[index] = 2 * MathUtils.seededRandom() - 1;
  }
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  source.start(0, wrap(rideTimeS, NOISE_S));
  return source;
}

function filtered(source: AudioNode, options: BiquadFilterOptions): BiquadFilterNode {
  const filter = new BiquadFilterNode(source.context, options);
  // Working out the coefficients once a block, and not once a sample, is far cheaper and sounds the same.
  filter.frequency.automationRate = 'k-rate';
  source.connect(filter);
  return filter;
}

function sawtooth(context: BaseAudioContext): OscillatorNode {
  const oscillator = new OscillatorNode(context, { type: 'sawtooth', frequency: 0 });
  oscillator.start();
  return oscillator;
}

/** Noise through a filter that follows the voice's pitch, with the hiss above `topHz` taken off. */
function rush(noise: AudioNode, shape: BiquadFilterOptions, topHz: number, fullGain: number): Voice {
  const band = filtered(noise, shape);
  return { output: filtered(band, { type: 'lowpass', frequency: topHz }), frequency: band.frequency, fullGain };
}

/** A slow sawtooth, bent into a sharp strike and a quick decay, opens a gate on ringing noise once a tooth. */
function ratchet(noise: AudioNode): Voice {
  const { context } = noise;
  const teeth = sawtooth(context);
  const curve = Float32Array.from({ length: 256 }, (_, index) => Math.min(1, Math.exp(-(index - 20) / 20)));
  const gate = new GainNode(context, { gain: 0 });
  teeth.connect(new WaveShaperNode(context, { curve })).connect(gate.gain);
  for (const frequency of [420, 1650]) filtered(noise, { type: 'bandpass', frequency, Q: 5 }).connect(gate);
  return { output: gate, frequency: teeth.frequency, fullGain: 1.8 };
}

/** A launch whines, and the motor of a switch or of moving track hums. */
function motorTone(context: BaseAudioContext, topHz: number, fullGain: number): Voice {
  const motor = sawtooth(context);
  return { output: filtered(motor, { type: 'lowpass', frequency: topHz }), frequency: motor.frequency, fullGain };
}

export class Synthesiser {
  /** Silent until its gain is raised. */
  readonly output: GainNode;
  private readonly controls: { name: VoiceName; voice: Voice; fader: GainNode }[];

  /** Two synthesisers make the same noise at the same time of the ride, if each is told when it starts. */
  constructor(context: BaseAudioContext, rideTimeS = 0) {
    const noise = noiseOf(context, rideTimeS);
    const voices: Record<VoiceName, Voice> = {
      wind: rush(noise, { type: 'bandpass', Q: 0.6 }, 3500, 0.55),
      wheels: rush(noise, { type: 'lowpass', Q: 6 }, 1200, 0.95),
      lift: ratchet(noise),
      launch: motorTone(context, 1800, 0.16),
      brakes: rush(noise, { type: 'bandpass', Q: 2.5 }, 8000, 0.45),
      water: rush(noise, { type: 'bandpass', Q: 0.35 }, 7000, 0.7),
      motor: motorTone(context, 600, 0.14),
      lock: rush(noise, { type: 'lowpass', Q: 12 }, 900, 2.2),
    };
    this.output = new GainNode(context, { gain: 0 });
    this.output.connect(context.destination);
    this.controls = (Object.keys(voices) as VoiceName[]).map((name) => {
      const fader = new GainNode(context, { gain: 0 });
      voices[name].output.connect(fader).connect(this.output);
      return { name, voice: voices[name], fader };
    });
  }

  /** Glides to the levels, from a time on the context's clock. */
  follow(levels: SoundLevels, atS: number): void {
    for (const { name, voice, fader } of this.controls) {
      fader.gain.setTargetAtTime(voice.fullGain * levels[name].gain, atS, GLIDE_S);
      voice.frequency.setTargetAtTime(levels[name].frequencyHz, atS, GLIDE_S);
    }
  }
}
