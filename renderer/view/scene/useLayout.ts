// All that the scene works out from the track and the terrain.
import { useMemo, useRef } from 'react';
import { Box3, Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import type { TrackStyle } from '../../../shared/design';
import { coasterParts, draftParts, firstMovedM, ParkLayout } from '../../../shared/mesh';
import type { Terrain } from '../../../shared/site';
import { groundOf } from '../../../shared/site';
import { supportsOf } from '../../../shared/structure';
import { useIsDragging } from '../../state/document/documentStore';
import { useHeld, useSettled } from '../../state/document/useSettled';
import { boundsOf } from '../viewport/bounds';
import { QUALITIES, type Quality } from './graphics/quality';
import { Landform, siteOf } from './land/Landform';
import { parkParts } from './land/parkParts';
import type { Part } from './mesh/PartBatch';

const EMPTY_SITE = new Box3(new Vector3(-20, 0, -120), new Vector3(20, 30, 20));

interface Wanted {
  view: RideView | null;
  /** Whether that is the draft of a drag. */
  isDraft: boolean;
  terrain: Terrain;
  style: TrackStyle;
  quality: Quality;
  /** The top, side and front views show the track alone. */
  isBare: boolean;
}

interface Layout {
  bounds: Box3;
  landform: Landform;
  grounds: ParkLayout;
  parts: Part[];
}

/** The same object for as long as it is equal to the last. */
function useStable<Value extends { equals(other: Value): boolean }>(value: Value): Value {
  const stable = useRef(value);
  if (!stable.current.equals(value)) stable.current = value;
  return stable.current;
}

export function useLayout({ view: drawn, isDraft, terrain, style, quality, isBare }: Wanted): Layout {
  const view = useHeld(drawn, isDraft);
  const ground = groundOf(terrain);
  const bounds = useMemo(() => (view ? boundsOf(view.bones) : EMPTY_SITE), [view]);
  const supports = useMemo(
    () => (view && !isBare ? supportsOf([{ ...view, id: '', trackStyle: style }], ground)[0] : []),
    [view, isBare, style, ground],
  );
  // What a drag moves is drawn coarsely until it is let go.
  const fineness = useHeld(useIsDragging(), isDraft) ? QUALITIES.low : quality;
  const settledParts = useMemo(
    () => (view ? coasterParts({ view, style, ground, fineness }, supports) : []),
    [view, style, ground, fineness, supports],
  );
  // A drag that passes back through its start would otherwise have all the detail built again, for a moment.
  const bareFromM = useRef(Infinity);
  const coaster = useMemo(() => {
    if (!drawn || !view || drawn === view) {
      bareFromM.current = Infinity;
      return settledParts;
    }
    bareFromM.current = Math.min(bareFromM.current, firstMovedM(view, drawn));
    return draftParts({ view: drawn, style, ground, fineness }, view, settledParts, bareFromM.current);
  }, [drawn, view, style, ground, fineness, settledParts]);

  const site = useStable(siteOf(useSettled(bounds), terrain));
  const landform = useMemo(() => new Landform(terrain, site, quality.groundSpacingM), [terrain, site, quality]);
  const [settledView, settledSupports] = [useSettled(view), useSettled(supports)];
  const basins = useSettled(ground.basins);
  const grounds = useMemo(
    () => new ParkLayout(settledView, settledSupports, basins),
    [settledView, settledSupports, basins],
  );
  const park = useMemo(() => (isBare ? [] : parkParts(grounds, landform)), [isBare, grounds, landform]);
  return { bounds, landform, grounds, parts: useMemo(() => [...coaster, ...park], [coaster, park]) };
}
