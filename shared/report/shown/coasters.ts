// What a report says of a design that has several coasters.
import type { AnyFinding, Capacity, Race } from '../../analysis';
import type { Phrase } from '../../core';

export interface SeveralCoasters {
  /** In the design's order. */
  names: string[];
  /** The one that the figures are for. */
  described: string;
  /** Of them all, the described one's first. */
  readonly findings: AnyFinding[];
  readonly unjudged: Phrase[];
  /** The described one's, once it has waited for those that it dispatches with. */
  readonly capacity: Capacity | null;
  readonly races: Race[];
}

export const describeCoaster = ({ names, described }: SeveralCoasters): string =>
  `Figures are for ${described}, one of ${names.length} coasters. The verdict and the findings cover them all.`;
