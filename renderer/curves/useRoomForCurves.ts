import { type RefObject, useDeferredValue, useEffect, useRef } from 'react';
import type { PanelImperativeHandle } from 'react-resizable-panels';

/** Enough for a step of 0.1 g to be about three pixels of its lane. */
const WORKING_HEIGHT_PX = 276;
const SAME_SIZE_PERCENT = 0.5;

/** Raises a low pane for as long as it has curves to edit. Once the user has resized it meanwhile, it is left alone. */
export function useRoomForCurves(panel: RefObject<PanelImperativeHandle | null> | undefined, hasCurves: boolean): void {
  const isSizedByUser = useRef(false);
  // A pane that has only just been mounted has no size yet.
  const needsRoom = useDeferredValue(hasCurves, false) && hasCurves;
  useEffect(() => {
    const pane = panel?.current;
    if (!pane || !needsRoom || isSizedByUser.current) return;
    const before = pane.getSize();
    if (before.inPixels >= WORKING_HEIGHT_PX) return;
    pane.resize(WORKING_HEIGHT_PX);
    const raisedPercent = pane.getSize().asPercentage;
    return () => {
      // A comparison takes the pane away.
      if (panel.current !== pane) return;
      isSizedByUser.current = Math.abs(pane.getSize().asPercentage - raisedPercent) > SAME_SIZE_PERCENT;
      if (!isSizedByUser.current) pane.resize(`${before.asPercentage}%`);
    };
  }, [panel, needsRoom]);
}
