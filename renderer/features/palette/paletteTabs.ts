import type { PaletteTab } from '../../state/editing/assists';

/** In the palette and in the menus. */
export const TAB_LABELS: Record<PaletteTab, string> = {
  Basics: 'Basics',
  'Hills and turns': 'Elements',
  Inversions: 'Inversions',
  Devices: 'Devices',
  Forces: 'Forces',
  'Water and spin': 'Water and spin',
  Mine: 'Mine',
};
