// Every piece with a switch or moving track, for every preset train, slow and fast, low and high.
import { test } from '@playwright/test';
import { review, reviewSubjectOf } from '../../shared/analysis';
import { TRAIN_PRESETS } from '../../shared/dynamics';
import { PALETTE } from '../../shared/tools';
import { fromPalette, withPieces } from '../support/paletteRides';
import { report } from './figures';

const LEADS = [[], ['launch'], ['lift'], ['lift', 'drop'], ['deadEnd', 'straight', 'straight']];
const PIECES = Object.keys(PALETTE).filter((name) => 'drafts' in PALETTE[name]);

test('switch pieces: findings with the defaults', () => {
  const faulty = Object.entries(TRAIN_PRESETS).flatMap(([preset, { train }]) =>
    LEADS.flatMap((lead) => {
      const before = fromPalette(['station', ...lead], train);
      return PIECES.flatMap((piece) => {
        const { findings } = review(reviewSubjectOf(withPieces(before, piece).tracks[0]));
        return findings.length > 0 ? `${preset}, ${[...lead, piece]}: ${findings.map(({ rule }) => rule)}` : [];
      });
    }),
  );
  for (const line of faulty) console.log(line);
  const count = Object.keys(TRAIN_PRESETS).length * LEADS.length * PIECES.length;
  report(`Have a finding in the review, of ${count}`, faulty.length, '', { atMost: 0 });
});
