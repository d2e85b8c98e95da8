import { ChevronLeft, Keyboard, LoaderCircle } from 'lucide-react';
import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { RideView } from '../../../shared/analysis';
import { articleSettingsOf } from '../../../shared/design';
import { CLICK_SLOP_PX } from '../../kit/input/drag';
import { currentDesign, useCoasters, useDesign } from '../../state/document/documentStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { IN_EXPLORE } from '../../view/registry/keyModes';
import { ControlsCard } from './ControlsCard';
import { EXPLORE_COMMANDS } from './commands';
import { Crosshair, Underfoot } from './Displays';
import { useExplore } from './exploreStore';
import { turnHeadByPointer } from './heldControls';
import { InstrumentList } from './InstrumentList';
import { visit } from './visit';
import './explore.css';

const LEAVE = {
  ...EXPLORE_COMMANDS.explore,
  label: 'Leave Explore',
  icon: ChevronLeft,
  keys: ['Escape'],
  modes: IN_EXPLORE,
  isChecked: undefined,
};

/** A drag looks around. After a click the pointer is captured, and looks around with no button down. */
function LookSurface(): ReactNode {
  const draggedPx = useRef(0);
  const press = (event: PointerEvent): void => {
    draggedPx.current = 0;
    if (!document.pointerLockElement) event.currentTarget.setPointerCapture(event.pointerId);
  };
  const move = ({ buttons, movementX, movementY }: PointerEvent): void => {
    if (buttons === 0 && !document.pointerLockElement) return;
    draggedPx.current += Math.hypot(movementX, movementY);
    turnHeadByPointer(movementX, movementY);
  };
  const release = ({ currentTarget }: PointerEvent): void => {
    // Where capture is refused or missing, dragging still works. Only some browsers answer with a promise.
    if (draggedPx.current <= CLICK_SLOP_PX) currentTarget.requestPointerLock?.()?.catch(() => undefined);
  };
  return <div className="look-surface" aria-hidden onPointerDown={press} onPointerMove={move} onPointerUp={release} />;
}

/** The park is opened afresh if an undo changes it, but not for a pinned camera or a new name. */
function useVisit(): void {
  const design = useDesign();
  const attempt = useExplore((state) => state.attempt);
  const [tracks, site, articles] = [useCoasters(), design.site, articleSettingsOf(design)];
  const chosenId = design.tracks[0].id;
  // biome-ignore lint/correctness/useExhaustiveDependencies: these are the parts of the design that the park is made from
  useEffect(() => {
    const visiting = new AbortController();
    void visit(currentDesign(), useExplore.getState().startM, visiting.signal);
    return () => visiting.abort();
  }, [tracks, chosenId, site, articles, attempt]);
}

function Waiting(): ReactNode {
  const failure = useExplore((state) => state.failure);
  const retry = (): void => useExplore.setState(({ attempt }) => ({ attempt: attempt + 1 }));
  return (
    <div className="empty-state explore-waiting" role={failure ? 'alert' : 'status'}>
      {failure ? <strong>The park could not be explored</strong> : <LoaderCircle className="spinning" aria-hidden />}
      <p>{failure ?? 'Opening the park…'}</p>
      {failure && (
        <button type="button" className="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

export default function ExploreOverlay({ view }: { view: RideView }): ReactNode {
  const design = useDesign();
  const isLive = useExplore(({ status }) => status !== null);
  const [showsControls, setShowsControls] = useState(true);
  const controls = { label: 'Show the controls', icon: Keyboard, run: () => setShowsControls(!showsControls) };
  useVisit();
  return (
    <div className="ride-overlay">
      {isLive ? <LookSurface /> : <Waiting />}
      <div className="ride-tools left">
        <div className="glass row">
          <CommandButton command={LEAVE} text="Leave" />
          <CommandButton command={{ ...controls, isChecked: () => showsControls }} />
        </div>
        {design.instruments && (
          <section className="pinned-list glass" aria-label="Cameras and sensors">
            <InstrumentList />
          </section>
        )}
      </div>
      <Crosshair view={view} />
      <Underfoot view={view} />
      {isLive && showsControls && <ControlsCard hasLake={Boolean(design.site.terrain.lakes?.length)} />}
    </div>
  );
}
