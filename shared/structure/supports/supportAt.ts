// The one way to make a support of a type and a side at a place.
import type { SupportStyle } from '../../design';
import { columnAt } from './columns';
import type { SupportSite } from './SupportSite';
import type { Support } from './support';
import { bentAt, bentsAt } from './timber/bentsAt';

/**
 * A type that is asked for comes by a clear route if there is one, and otherwise in its plain shape. With no type, it is
 * whichever fits, and null if none does. The caller gives it its id.
 */
export function supportAt(site: SupportSite, distanceM: number, style: SupportStyle = {}): Support | null {
  const attachment = site.attachmentAt(distanceM);
  const usual = !style.type && site.plan.style === 'wooden' ? bentsAt(site, [distanceM])[0] : null;
  const support = (style.type === 'bent' ? bentAt(site, distanceM, style.side) : usual) ?? columnAt(site, attachment);
  return support && { ...support, colour: style.colour };
}
