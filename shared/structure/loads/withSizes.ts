import { SIZES } from '../supports/sizes';
import type { Support } from '../supports/support';
import type { StructureLoads } from './structureLoads';

/**
 * For drawing: nodes still name the beams that they were laid on. A support that the loads do not know keeps its guess.
 */
export function withSizes(supports: readonly Support[], loads: Pick<StructureLoads, 'supports'>): Support[] {
  const loaded = new Map(loads.supports.map(({ id, beams }) => [id, beams]));
  return supports.map((support) => {
    const sizes = loaded.get(support.id)?.map(({ size }) => SIZES[size]);
    const isKnown =
      sizes?.length === support.beams.length &&
      support.beams.every(({ size }, at) => size.material === sizes[at].material);
    if (!isKnown) return support;
    const beams = support.beams.map((beam, at) =>
      beam.isSizeFixed ? beam : { ...beam, size: sizes[at], radiusM: sizes[at].radiusM },
    );
    return { ...support, beams };
  });
}
