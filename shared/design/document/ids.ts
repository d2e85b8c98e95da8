import type { Design } from './design';

/** Gives a new id at each call: the prefix and a number, and none that is taken. */
function idsAfter(prefix: string, existing: readonly { id: string }[]): () => string {
  const taken = new Set(existing.map(({ id }) => id));
  let serial = taken.size;
  return () => {
    do serial++;
    while (taken.has(`${prefix}${serial}`));
    return `${prefix}${serial}`;
  };
}

export const newCoasterIds = ({ tracks }: Design): (() => string) => idsAfter('c', tracks);

export const newSectionIds = ({ tracks }: Design): (() => string) =>
  idsAfter(
    's',
    tracks.flatMap(({ sections }) => sections),
  );
