import type { Design } from './design';
import { NO_OVERRIDES, sectionIdsIn } from './supports';

/** Gives a new id at each call: the prefix and a number, and none that is taken. */
function idsAfter(prefix: string, existing: readonly string[]): () => string {
  const taken = new Set(existing);
  let serial = taken.size;
  return () => {
    do serial++;
    while (taken.has(`${prefix}${serial}`));
    return `${prefix}${serial}`;
  };
}

const idOf = ({ id }: { id: string }): string => id;

export const newCoasterIds = ({ tracks }: Design): (() => string) => idsAfter('c', tracks.map(idOf));

/** Within an edit, supports may still name a section that it has removed. A new one must not inherit them. */
export const newSectionIds = ({ tracks }: Design): (() => string) =>
  idsAfter(
    's',
    tracks.flatMap(({ sections, supports = NO_OVERRIDES }) => [...sections.map(idOf), ...sectionIdsIn(supports)]),
  );

export const newSupportIds = (supports: readonly { id: string }[]): (() => string) =>
  idsAfter(
    'p',
    supports.map(idOf).filter((id) => id.startsWith('p')),
  );
