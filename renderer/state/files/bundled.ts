import type { Design } from '../../../shared/design';
import { askHostOrNotify } from '../host';

const FILES = import.meta.glob<string>('../../../assets/coasters/*.coaster', { query: '?raw', import: 'default' });

/** The first is the one that the app opens on. */
export const BUNDLED_COASTERS = [
  { stem: 'firecrest', name: 'Firecrest', kind: 'Sit-down looper' },
  { stem: 'ironbark', name: 'Ironbark', kind: 'Hybrid' },
  { stem: 'equinox', name: 'Equinox', kind: 'Duelling pair' },
  { stem: 'long-horizon', name: 'Long Horizon', kind: 'Hyper coaster' },
  { stem: 'featherweight', name: 'Featherweight', kind: 'Designed by force' },
  { stem: 'slingshot', name: 'Slingshot', kind: 'Launched' },
  { stem: 'backlash', name: 'Backlash', kind: 'Swing launch' },
  { stem: 'trapdoor', name: 'Trapdoor', kind: 'Drop track' },
  { stem: 'nightjar', name: 'Nightjar', kind: 'Inverted' },
  { stem: 'plumb-line', name: 'Plumb Line', kind: 'Dive coaster' },
  { stem: 'timber-run', name: 'Timber Run', kind: 'Wooden' },
  { stem: 'kingfisher', name: 'Kingfisher', kind: 'Water coaster' },
  { stem: 'whirligig', name: 'Whirligig', kind: 'Spinning' },
  { stem: 'pendulum', name: 'Pendulum', kind: 'Swing shuttle' },
];

export async function readBundled(stem: string): Promise<Design | null> {
  const text = await FILES[`../../../assets/coasters/${stem}.coaster`]?.();
  return text ? askHostOrNotify('openBundled', { text }, 'Could not open the bundled coaster') : null;
}
