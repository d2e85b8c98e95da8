// The laid supports at the sizes that their loads chose. After an edit, one that has not changed keeps its last size.
import { useShallow } from 'zustand/shallow';
import { type LoadedSupport, type StructureLoads, type Support, withSizes } from '../../../shared/structure';
import { useLoadsStore } from './loadsStore';

/** The page lays its supports on bones in single precision. */
const SAME_LENGTH_M = 0.02;

const isUnchanged = ({ beams }: Support, loaded: LoadedSupport): boolean =>
  beams.length === loaded.beams.length &&
  beams.every(({ from, to, size, isSizeFixed }, index) => {
    const { lengthM, size: name } = loaded.beams[index];
    return Math.abs(from.distanceTo(to) - lengthM) < SAME_LENGTH_M && (!isSizeFixed || size.name === name);
  });

const loadedById = new WeakMap<StructureLoads, Map<string, LoadedSupport>>();
const lastMatched = new WeakMap<Support, { loads: StructureLoads; loaded: LoadedSupport | undefined }>();

/** The loads of a support, if it still has the beams that they were worked out for. */
export function loadedIn(loads: StructureLoads | undefined, support: Support): LoadedSupport | undefined {
  if (!loads) return undefined;
  const last = lastMatched.get(support);
  if (last?.loads === loads) return last.loaded;
  const byId = loadedById.get(loads) ?? new Map(loads.supports.map((each) => [each.id, each]));
  loadedById.set(loads, byId);
  const named = byId.get(support.id);
  const loaded = named && isUnchanged(support, named) ? named : undefined;
  lastMatched.set(support, { loads, loaded });
  return loaded;
}

const haveSameSizes = (some: readonly Support[], others: readonly Support[]): boolean =>
  some.every(({ beams }, at) => beams.every(({ size }, index) => size === others[at].beams[index].size));

const lastSized = new WeakMap<Support[], { loads: StructureLoads; sized: Support[] }>();

/** It is the same list until a size changes, so that loads which change none draw nothing again. */
export function sizedSupportsOf(supports: Support[], loads: StructureLoads | undefined): Support[] {
  if (!loads) return supports;
  const last = lastSized.get(supports);
  if (last?.loads === loads) return last.sized;
  const before = last?.sized ?? supports;
  const now = withSizes(supports, { supports: supports.flatMap((each) => loadedIn(loads, each) ?? []) });
  const sized = haveSameSizes(before, now) ? before : now;
  lastSized.set(supports, { loads, sized });
  return sized;
}

/** For each of the coasters in turn. */
export const useSizedSupports = (coasters: readonly { id: string }[], supports: readonly Support[][]): Support[][] =>
  useLoadsStore(
    useShallow(({ known }) =>
      coasters.map(({ id }, index) => sizedSupportsOf(supports[index], known.get(id)?.result?.loads)),
    ),
  );
