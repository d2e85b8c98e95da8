// Picks one of a design's coasters, and gathers what a report says of the rest.
import {
  type Finding,
  judgeCoaster,
  namedAfter,
  type Report,
  type Review,
  type RideOptions,
  racesOf,
  sharedCapacityOf,
  withEachClashOnce,
} from '../analysis';
import { InputError, quoted } from '../core';
import { coasterNameOf, type Design, nameKeyOf, removeCoaster, type TrackDesign, withFirst } from '../design';
import type { SeveralCoasters } from '../report';

export const coasterNamesOf = (design: Design): string[] =>
  design.tracks.map((coaster) => coasterNameOf(design, coaster));

/** With no name, the first that has track. */
export function indexOfCoaster(design: Design, name?: string): number {
  if (name === undefined)
    return Math.max(
      0,
      design.tracks.findIndex(({ sections }) => sections.length > 0),
    );
  const names = coasterNamesOf(design);
  const index = names.map(nameKeyOf).indexOf(nameKeyOf(name));
  if (index >= 0) return index;
  throw new InputError(`the design has no coaster named ${quoted(name)}. It has ${names.map(quoted).join(', ')}`);
}

/** Brings it to the front, for work that needs it to have track. */
export function pickCoaster(design: Design, name?: string): Design {
  const picked = withFirst(design, indexOfCoaster(design, name));
  const [first, ...others] = coasterNamesOf(picked).map(quoted);
  if (others.length === 0 || picked.tracks[0].sections.length > 0) return picked;
  throw new InputError(`the coaster ${first} has no sections. The design also has ${others.join(', ')}`);
}

/** A design of that coaster alone, on the same site and under the coaster's name. */
export function onlyCoaster(design: Design, name: string): Design {
  const picked = pickCoaster(design, name);
  const alone = picked.tracks.slice(1).reduce((left, { id }) => removeCoaster(left, id), picked);
  return { ...alone, name: coasterNameOf(picked) };
}

/** Automatic supports are sized for their loads, but a designer's changes to them have to be checked. */
export const needsLoads = ({ supports }: TrackDesign, asked: { structure?: boolean }): boolean =>
  asked.structure === true || supports !== undefined;

/** The report and the review are of the first. The rest are ridden only for what is read. */
export function severalCoastersOf(
  design: Design,
  names: string[],
  options: RideOptions,
  { report, review, structure }: { report: Report; review?: Review; structure?: boolean },
): SeveralCoasters {
  let all: Pick<SeveralCoasters, 'findings' | 'unjudged'>[] | undefined;
  let races: SeveralCoasters['races'] | undefined;
  const judged = (): NonNullable<typeof all> => {
    if (all) return all;
    const each = design.tracks.map((coaster, index) => {
      const { id, name } = coaster;
      const checksLoads = needsLoads(coaster, { structure });
      const own =
        index === 0
          ? (review ?? report.summary)
          : judgeCoaster(withFirst(design, index), { ...options, checksLoads }, !!review);
      return { id, index, ...namedAfter<Finding>(name, own) };
    });
    // By id, so that a clash is under the same coaster whichever is picked.
    all = withEachClashOnce(each.sort((a, b) => (a.id < b.id ? -1 : 1))).sort((a, b) => a.index - b.index);
    return all;
  };
  return {
    names,
    described: design.tracks[0].name,
    get findings() {
      return judged().flatMap(({ findings }) => findings);
    },
    get unjudged() {
      return judged().flatMap(({ unjudged }) => unjudged);
    },
    get capacity() {
      return sharedCapacityOf(report.circulation.capacity, design, options);
    },
    get races() {
      races ??= racesOf(design, options);
      return races;
    },
  };
}
