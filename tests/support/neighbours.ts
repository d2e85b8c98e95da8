// Designs with several coasters, and what is found between them.

import { surroundingsOf } from '../../shared/analysis/ride/surroundings';
import { ride } from './designs';
import { worded } from './words';

/** The first coaster of each design, named by its key, on the site of the first. */
export function together(designs) {
  const tracks = Object.entries(designs).map(([name, { tracks }], index) => ({
    ...tracks[0],
    id: `c${index + 1}`,
    name,
    sections: tracks[0].sections.map((section, at) => ({ ...section, id: `s${100 * index + at + 1}` })),
  }));
  return { ...Object.values(designs)[0], tracks };
}

export const clashesIn = (design) =>
  ride(design, surroundingsOf(design))
    .summary.findings.filter(({ rule }) => rule === 'clearance')
    .map(worded);
