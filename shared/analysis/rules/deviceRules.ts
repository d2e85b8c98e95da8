// Stations and brakes that are asked for more than they can give.

import { metres, type Phrase, phrase, quoted, speed } from '../../core';
import { defineRule, type InSection, type Measure } from './rule';

const needsToStop = ({ entryMps, value }: { entryMps: number } & Measure): Phrase =>
  phrase`at ${speed(entryMps)} and needs ${value.toFixed(1)} g to stop`;

export const DEVICE_RULES = {
  'station-arrival': defineRule<{ entryMps: number }>({
    title: 'Arrives too fast',
    severity: 'error',
    isFixable: true,
    message: (stop) => phrase`The train reaches the station ${needsToStop(stop)}.`,
    hint: () => 'Brake it harder, or sooner.',
  }),
  'short-station': defineRule<InSection>({
    title: 'Station too short',
    severity: 'error',
    isFixable: true,
    message: ({ section, value, limit }) =>
      phrase`The station in ${quoted(section)} is ${metres(value, 1)} long, for a train of ${metres(limit, 1)}.`,
    hint: () => 'Make the station longer, or take off cars.',
  }),
  'station-speed': defineRule<InSection>({
    title: 'Too fast through a station',
    severity: 'error',
    isFixable: true,
    message: ({ section, value }) =>
      phrase`The train passes through the station in ${quoted(section)} at ${speed(value)}.`,
    hint: () => 'Only the first station stops the train. Brake it before this one, or take this one out.',
  }),
  'holding-brake': defineRule<InSection & { entryMps: number }>({
    title: 'Holding brake stops too hard',
    severity: 'error',
    isFixable: true,
    message: (stop) => phrase`The train reaches the holding brake in ${quoted(stop.section)} ${needsToStop(stop)}.`,
    hint: () => 'Make the brake longer, or slow the train before it.',
  }),
  'block-brake': defineRule<InSection>({
    title: 'Block brake cannot stop',
    severity: 'error',
    isFixable: true,
    message: ({ section, value }) =>
      phrase`The block brake in ${quoted(section)} cannot stop the train, which runs through at ${speed(value)}.`,
    hint: () => 'Make the brake longer or stronger, or slow the train before it.',
  }),
  'weak-brake': defineRule<InSection>({
    title: 'Brake too weak',
    severity: 'warning',
    isFixable: true,
    message: ({ section, value, limit }) =>
      phrase`The brake in ${quoted(section)} slows the train to ${speed(value)}, and is set to ${speed(limit)}.`,
    hint: () => 'Make the brake longer or stronger.',
  }),
};
