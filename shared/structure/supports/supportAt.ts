// The one way to make a support of a type and a side at a place.
import type { SupportStyle } from '../../design';
import { bentAt } from './bents';
import { columnAt } from './columns';
import type { SupportSite } from './SupportSite';
import type { Support } from './support';

/**
 * A type that is asked for comes by a clear route if there is one, and otherwise in its plain shape. With no type, it is
 * whichever fits, and null if none does. The caller gives it its id.
 */
export function supportAt(site: SupportSite, distanceM: number, style: SupportStyle = {}): Support | null {
  const attachment = site.attachmentAt(distanceM);
  const isBent = style.type ? style.type === 'bent' : site.plan.style === 'wooden';
  const support = (isBent ? bentAt(site, attachment, null, 0) : null) ?? columnAt(site, attachment);
  return support && { ...support, colour: style.colour };
}
