// The voices of a ride's sound, and how those of several things add up.
import { sum } from 'd3-array';
import { clamp } from '../../../shared/core';

export type VoiceName = 'wind' | 'wheels' | 'lift' | 'launch' | 'brakes' | 'water' | 'motor' | 'lock';

interface Level {
  /** From 0 to 1. */
  gain: number;
  /** The voice's pitch or, for the lift, its clicks a second. */
  frequencyHz: number;
}

export type SoundLevels = Record<VoiceName, Level>;

const QUIET: Level = { gain: 0, frequencyHz: 100 };

export const SILENCE: SoundLevels = {
  wind: QUIET,
  wheels: QUIET,
  lift: QUIET,
  launch: QUIET,
  brakes: QUIET,
  water: QUIET,
  motor: QUIET,
  lock: QUIET,
};

/** Within this range a thing is all round the listener. Beyond it, sound pressure falls as 1/r. */
const NEAR_M = 14;

export const nearnessAt = (rangeM: number): number => NEAR_M / Math.max(NEAR_M, rangeM);

export const share = (value: number, full: number): number => clamp(value / full, 0, 1);

/** Pitches follow the playback rate only in part. */
export const pitchAt = (rate: number): number => rate ** 0.3;

/** Sounds from different things are unrelated, so their powers add. A voice takes its pitch mostly from the loudest. */
export function mixed(first: SoundLevels, ...rest: SoundLevels[]): SoundLevels {
  const voices = (Object.keys(first) as VoiceName[]).map((name) => {
    const levels = [first, ...rest].map((each) => each[name]);
    const power = sum(levels, ({ gain }) => gain * gain);
    if (rest.length === 0 || power === 0) return [name, first[name]];
    const frequencyHz = sum(levels, (level) => level.gain * level.gain * level.frequencyHz) / power;
    return [name, { gain: Math.min(1, Math.sqrt(power)), frequencyHz }];
  });
  return Object.fromEntries(voices);
}
