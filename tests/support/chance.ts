import { hashOf } from '../../shared/core/math/random';

/** What nobody should type into a number field. */
export const ABSURD_TEXTS = ['1e308', '-1e308', '1e999', 'NaN', 'Infinity', '-Infinity', '', ' ', 'twelve', '1..2'];

/** Seeded choices. `CAMELBACK_SEED` tries another run. */
export class Chance {
  seed = Number(process.env.CAMELBACK_SEED ?? 1);
  draws = 0;

  fraction = () => hashOf(this.seed, this.draws++);
  oneIn = (count) => this.fraction() * count < 1;
  between = (min, max) => min + this.fraction() * (max - min);
  pick = (items) => items[Math.floor(this.fraction() * items.length)];

  /** From a list of pairs, each a weight and an item. */
  weighted(pairs) {
    let rest = this.fraction() * pairs.reduce((sum, [weight]) => sum + weight, 0);
    for (const [weight, item] of pairs) {
      rest -= weight;
      if (rest < 0) return item;
    }
  }
}
