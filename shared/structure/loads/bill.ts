// What a structure is made of.
import { groups, sum } from 'd3-array';
import { type Material, SIZES } from '../supports/sizes';
import type { StructureLoads } from './structureLoads';

interface BillLine {
  part: 'track' | 'supports';
  material: Material;
  /** A tube's diameter and wall in mm, a timber's nominal size in inches, or the words for a kind of track. */
  size: string;
  /** Null for track. */
  pieces: number | null;
  lengthM: number;
  massKg: number;
}

export interface Bill {
  /** The track, and then the supports' steel and timber, from the lightest size. */
  lines: BillLine[];
  massKg: Record<Material, number>;
  /** Their own size depends on the soil, so they are only counted. Those that are lifted need anchoring. */
  footers: { count: number; lifted: number };
}

export function billOf({ track, supports }: Pick<StructureLoads, 'track' | 'supports'>): Bill {
  const ofTrack = groups(track, ({ size }) => size).map(
    ([size, spans]): BillLine => ({
      part: 'track',
      material: spans[0].material,
      size,
      pieces: null,
      lengthM: sum(spans, ({ lengthM }) => lengthM),
      massKg: sum(spans, ({ massKg }) => massKg),
    }),
  );
  const ofSupports = groups(
    supports.flatMap(({ beams }) => beams),
    ({ size }) => size,
  ).map(
    ([size, beams]): BillLine => ({
      part: 'supports',
      material: SIZES[size].material,
      size,
      pieces: beams.length,
      lengthM: sum(beams, ({ lengthM }) => lengthM),
      massKg: sum(beams, ({ massKg }) => massKg),
    }),
  );
  const inOrder = (a: BillLine, b: BillLine): number =>
    a.material.localeCompare(b.material) || a.massKg / a.lengthM - b.massKg / b.lengthM;
  const lines = [...ofTrack.sort(inOrder), ...ofSupports.sort(inOrder)];
  const massOfKg = (material: Material): number => sum(lines, (line) => (line.material === material ? line.massKg : 0));
  const footers = supports.flatMap((support) => support.footers);
  return {
    lines,
    massKg: { steel: massOfKg('steel'), timber: massOfKg('timber') },
    footers: { count: footers.length, lifted: footers.filter(({ maxUpN }) => maxUpN > 0).length },
  };
}
