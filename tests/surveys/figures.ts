import { expect } from '@playwright/test';

/** Prints a figure beside its target. A miss fails the run, once every other figure has been printed. */
export function report(label, value, unit = '', { atMost = Infinity, atLeast = -Infinity } = {}) {
  const holds = value <= atMost && value >= atLeast;
  const target = atMost < Infinity ? `at most ${atMost}` : atLeast > -Infinity ? `at least ${atLeast}` : '';
  const figure = `${Number(value.toFixed(Math.abs(value) < 10 ? 2 : 1))} ${unit}`;
  const notes = [target, holds ? '' : 'MISSED'].filter(Boolean).join('  ');
  console.log(`  ${label.padEnd(68)}${figure.padEnd(14)}${notes}`);
  expect.soft(holds, `${label}: ${figure}, against ${target}`).toBe(true);
}
