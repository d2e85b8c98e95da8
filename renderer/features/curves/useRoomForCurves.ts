import { type RefObject, useEffect, useRef, useState } from 'react';
import type { PanelImperativeHandle } from 'react-resizable-panels';
import { usePlayback } from '../../state/playback/playback';

/** Enough for a step of 0.1 g to be about three pixels of its lane. */
const WORKING_HEIGHT_PX = 276;
const SAME_SIZE_PERCENT = 0.5;
/** The pane waits this long to grow, or the track could move between the clicks of a double click. */
const DOUBLE_CLICK_MS = 500;

/** Whether it has been true for the length of a double click. */
function useLasting(isTrue: boolean): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    if (!isTrue) return;
    const timer = setTimeout(() => setHasLasted(true), DOUBLE_CLICK_MS);
    return () => {
      clearTimeout(timer);
      setHasLasted(false);
    };
  }, [isTrue]);
  return isTrue && hasLasted;
}

/** Raises a low pane for as long as it has curves to edit. Once the user has resized it meanwhile, it is left alone. */
export function useRoomForCurves(panel: RefObject<PanelImperativeHandle | null>, hasCurves: boolean): void {
  const isSizedByUser = useRef(false);
  const needsRoom = useLasting(hasCurves);
  useEffect(() => {
    const pane = panel.current;
    if (!pane || !needsRoom || isSizedByUser.current) return;
    const before = pane.getSize();
    if (before.inPixels >= WORKING_HEIGHT_PX) return;
    pane.resize(WORKING_HEIGHT_PX);
    const raisedPercent = pane.getSize().asPercentage;
    let isRaised = true;
    const lower = (): void => {
      if (!isRaised || panel.current !== pane) return;
      isRaised = false;
      isSizedByUser.current = Math.abs(pane.getSize().asPercentage - raisedPercent) > SAME_SIZE_PERCENT;
      if (!isSizedByUser.current) pane.resize(`${before.asPercentage}%`);
    };
    // A comparison removes the pane before this effect's clean-up runs, and would restore it at its raised size.
    const stop = usePlayback.subscribe(({ mode }) => mode !== 'build' && lower());
    return () => {
      stop();
      lower();
    };
  }, [panel, needsRoom]);
}
