// The sizes that a beam of a support can have. Designs save these names, so none may be taken away.

/** Round steel tube: outside diameter and wall, in mm. They are among the sizes of EN 10210-2 and EN 10219-2. */
export const TUBE_SIZES = [
  '60.3x4',
  '88.9x4',
  '114.3x5',
  '139.7x5',
  '168.3x5',
  '219.1x6.3',
  '219.1x10',
  '273x6.3',
  '273x12.5',
  '323.9x6.3',
  '323.9x12.5',
  '406.4x8',
  '406.4x16',
  '508x8',
  '508x12.5',
  '508x20',
  '610x10',
  '610x16',
  '610x25',
  '711x10',
  '711x16',
  '711x30',
  '813x12.5',
  '813x25',
  '914x12.5',
  '914x30',
  '1016x16',
  '1016x30',
  '1219x16',
  '1219x25',
] as const;

/** Sawn timber, by its nominal size in inches, as in the American Softwood Lumber Standard, PS 20. */
export const TIMBER_SIZES = [
  '2x6',
  '2x8',
  '4x4',
  '3x8',
  '4x6',
  '4x8',
  '6x6',
  '4x12',
  '6x8',
  '8x8',
  '6x12',
  '10x10',
  '12x12',
  '14x14',
  '16x16',
] as const;

export type SizeName = (typeof TUBE_SIZES)[number] | (typeof TIMBER_SIZES)[number];
