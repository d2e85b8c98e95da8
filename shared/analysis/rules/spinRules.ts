// Spinning cars, which count from 1.

import { phrase } from '../../core';
import { type AtPlace, defineRule, depth, place } from './rule';

const DPS_PER_RPM = 6;

export const SPIN_RULES = {
  'spin-room': defineRule({
    title: 'No room to spin',
    severity: 'error',
    message: ({ value, limit }) =>
      phrase`The tubs would strike each other: each is ${depth(value - limit)} wider than its car is long.`,
    hint: () => 'Lengthen the cars, or take out seats.',
  }),
  'spin-rate': defineRule<AtPlace & { car: number }>({
    title: 'Spins too fast',
    severity: 'warning',
    isFixable: true,
    message: (spin) =>
      phrase`Car ${spin.car} spins at ${Math.round(spin.value / DPS_PER_RPM)} turns a minute at ${place(spin)}.`,
    hint: () => 'Add damping, bank the turns before it, or lock the cars there.',
  }),
  'spin-parking': defineRule<{ car: number }>({
    title: 'Stops facing sideways',
    severity: 'warning',
    isFixable: true,
    message: ({ car, value }) => `Car ${car} is still turned by ${Math.round(value)}° when the train stops.`,
    hint: () => 'Put a spin lock on the brake run.',
  }),
};
