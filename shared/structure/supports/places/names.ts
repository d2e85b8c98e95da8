// The ids of automatic supports, which stay the same through edits elsewhere.
import { sectionAt } from '../../../geometry';
import type { SupportSite } from '../SupportSite';
import { LONG_SECTION_M } from './placesAlong';

/**
 * Its section and the metres into that. An edit within a long section changes those for all that follows, so there it
 * is the metres east and north in the park.
 */
export function supportIdAt(site: SupportSite, distanceM: number, taken: ReadonlySet<string>): string {
  const { id, startM, endM } = sectionAt(site.plan.sections, distanceM);
  const place = endM - startM > LONG_SECTION_M && site.attachmentAt(distanceM).place;
  const name = `${id}:${place ? `${Math.round(place.x)}e${Math.round(-place.z)}n` : Math.round(distanceM - startM)}`;
  let serial = 1;
  while (taken.has(serial > 1 ? `${name}.${serial}` : name)) serial++;
  return serial > 1 ? `${name}.${serial}` : name;
}
