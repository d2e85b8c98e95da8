// All that the scene works out from the coasters and the terrain together.
import { useMemo, useRef } from 'react';
import { Box3, Vector3 } from 'three';
import { shallow } from 'zustand/shallow';
import { ParkLayout } from '../../../shared/mesh';
import type { KeepOut, Terrain } from '../../../shared/site';
import { groundOf } from '../../../shared/site';
import type { Support } from '../../../shared/structure';
import { useSettled } from '../../state/document/useSettled';
import { supportsWithId, useLaidSupports } from '../../state/results/laidSupports';
import { useSizedSupports } from '../../state/results/sizedSupports';
import { boundsOf } from '../viewport/bounds';
import type { Quality } from './graphics/quality';
import { Landform, siteOf } from './land/Landform';
import { parkParts } from './land/parkParts';
import type { Part } from './mesh/PartBatch';
import type { DrawnCoaster } from './useDrawnCoasters';

const EMPTY_SITE = new Box3(new Vector3(-20, 0, -120), new Vector3(20, 30, 20));

interface Wanted {
  /** Without the drafts of a drag. */
  coasters: readonly DrawnCoaster[];
  terrain: Terrain;
  keepOuts?: readonly KeepOut[];
  quality: Quality;
  /** The top, side and front views show the track alone. */
  isBare: boolean;
}

interface Layout {
  bounds: Box3;
  landform: Landform;
  grounds: ParkLayout;
  /** For each coaster in turn, at the sizes that their loads chose. */
  supports: readonly Support[][];
  /** What stands along the path. */
  park: Part[];
}

/** The same object for as long as it is equal to the last. */
function useStable<Value>(value: Value, isEqual: (one: Value, other: Value) => boolean = shallow): Value {
  const stable = useRef(value);
  if (!isEqual(stable.current, value)) stable.current = value;
  return stable.current;
}

function useSupports(coasters: readonly DrawnCoaster[], isBare: boolean): Support[][] {
  const laid = useLaidSupports();
  return useStable(coasters.map(({ id }) => supportsWithId(isBare ? null : laid, id)));
}

export function useLayout({ coasters, terrain, keepOuts, quality, isBare }: Wanted): Layout {
  const supports = useSupports(coasters, isBare);
  const isShown = (_: unknown, index: number): boolean => !coasters[index].isHidden;
  const shownViews = useStable(coasters.map(({ view }) => view).filter(isShown));
  const shownSupports = useStable(supports.filter(isShown));
  const bounds = useMemo(
    () => (shownViews.length > 0 ? boundsOf(...shownViews.map(({ bones }) => bones)) : EMPTY_SITE),
    [shownViews],
  );

  const settledKeepOuts = useSettled(keepOuts);
  const site = useStable(siteOf(useSettled(bounds), terrain, settledKeepOuts), (one, other) => one.equals(other));
  const landform = useMemo(() => new Landform(terrain, site, quality.groundSpacingM), [terrain, site, quality]);
  const [settledViews, settledSupports] = [useSettled(shownViews), useSettled(shownSupports)];
  const basins = useSettled(groundOf(terrain).basins);
  const grounds = useMemo(
    () => new ParkLayout(settledViews, settledSupports.flat(), basins, settledKeepOuts),
    [settledViews, settledSupports, basins, settledKeepOuts],
  );
  const park = useMemo(() => (isBare ? [] : parkParts(grounds, landform)), [isBare, grounds, landform]);
  return { bounds, landform, grounds, supports: useSizedSupports(coasters, supports), park };
}
