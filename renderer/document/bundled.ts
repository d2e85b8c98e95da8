import type { Design } from '../../shared/design/design';
import { ask } from '../host';

const FILES = import.meta.glob<string>('../../assets/coasters/*.coaster', { query: '?raw', import: 'default' });

/** The first is the one that the app opens on. */
export const BUNDLED_COASTERS = [
  { stem: 'firecrest', kind: 'Sit-down looper' },
  { stem: 'long-horizon', kind: 'Hyper coaster' },
  { stem: 'slingshot', kind: 'Launched' },
  { stem: 'nightjar', kind: 'Inverted' },
  { stem: 'plumb-line', kind: 'Dive coaster' },
  { stem: 'timber-run', kind: 'Wooden' },
  { stem: 'pendulum', kind: 'Swing shuttle' },
];

export async function readBundled(stem: string): Promise<Design | null> {
  const text = await FILES[`../../assets/coasters/${stem}.coaster`]?.();
  return text ? ask('openBundled', { text }, 'Could not open the bundled coaster') : null;
}
