import { extremesOf, metres, phrase } from '../../core';
import type { BankedPoint } from '../../geometry';
import type { Imported, ImportOptions } from './importOptions';
import { importSpline, type SplineTraits } from './importSpline';

/** No coaster has been built this tall. */
const UNLIKELY_HEIGHT_M = 200;

/** For a format whose numbers are metres unless the user says otherwise. It warns where they look like feet. */
export function importRows(rows: BankedPoint[], name: string, options: ImportOptions, traits?: SplineTraits): Imported {
  const imported = importSpline(rows, name, options, traits);
  imported.answers.unit = options.unit ?? 'm';
  const { min, max } = extremesOf(rows.map(({ position }) => position.y));
  if (!options.unit && max - min > UNLIKELY_HEIGHT_M) {
    imported.assumptions.unshift(
      phrase`The numbers are metres, which makes the track ${metres(max - min, 0)} tall. They may be feet.`,
    );
  }
  return imported;
}
