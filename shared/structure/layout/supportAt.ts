// The one way to make a support of a type and a side at a place.
import type { SupportStyle } from '../../design';
import type { SupportSite } from '../supports/SupportSite';
import { clearSteelAt, plainSteelAt } from '../supports/steel/steelAt';
import type { Support } from '../supports/support';
import { bentAt, bentsAt } from '../supports/timber/bentsAt';

function shapeAt(site: SupportSite, distanceM: number, { type, side }: SupportStyle): Support | null {
  if (type === 'bent') return bentAt(site, distanceM, side);
  const wish = { distanceM, side };
  if (type) return clearSteelAt({ site }, { ...wish, type }) ?? plainSteelAt(site, { ...wish, type });
  const bent = site.plan.style === 'wooden' ? bentsAt(site, [distanceM], () => side)[0] : null;
  return bent ?? clearSteelAt({ site }, wish) ?? (side ? clearSteelAt({ site }, { distanceM }) : null);
}

/**
 * A type that is asked for comes by a clear route if there is one, and otherwise in its plain shape. With no type, it
 * is whichever fits, and null if none does. The caller gives it its id.
 */
export function supportAt(site: SupportSite, distanceM: number, style: SupportStyle = {}): Support | null {
  const support = shapeAt(site, distanceM, style);
  return support && { ...support, colour: style.colour };
}
