import { useMemo, useRef } from 'react';
import type { RideView } from '../../../shared/analysis';
import { type CoasterPlan, coasterParts, draftParts, firstMovedM } from '../../../shared/mesh';
import type { Support } from '../../../shared/structure';
import type { Part } from './mesh/PartBatch';

/** All of a coaster but its trains. Where a drag's draft has moved it, that is bare rails. */
export function useCoasterParts(plan: CoasterPlan, supports: readonly Support[], draft: RideView | null): Part[] {
  const { view, style, ground, fineness, coasters, beamColourOf } = plan;
  const settledParts = useMemo(
    () => coasterParts({ view, style, ground, fineness, coasters, beamColourOf }, supports),
    [view, style, ground, fineness, coasters, beamColourOf, supports],
  );
  // A drag that passes back through its start would otherwise have all the detail built again, for a moment.
  const bareFromM = useRef(Infinity);
  return useMemo(() => {
    if (!draft || draft === view) {
      bareFromM.current = Infinity;
      return settledParts;
    }
    bareFromM.current = Math.min(bareFromM.current, firstMovedM(view, draft));
    return draftParts({ view: draft, style, ground, fineness }, view, settledParts, bareFromM.current);
  }, [draft, view, style, ground, fineness, settledParts]);
}
