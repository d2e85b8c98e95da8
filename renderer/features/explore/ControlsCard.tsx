// The controls that apply now. Those that are commands can be clicked too.
import { type ReactNode, useSyncExternalStore } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Status, TravelMode } from '../../../shared/studies';
import { Keys } from '../../kit/widgets/Hint';
import { runCommand } from '../../view/registry/command';
import { EXPLORE_COMMANDS, type ExploreCommandId } from './commands';
import { useExplore } from './exploreStore';
import { connectedGamepad, PAD_BUTTONS } from './gamepad';

type HeldControl = [label: string, keys: string, onPad: string];

const LOOK: HeldControl = ['Look', 'Drag+Arrows', 'Right stick'];
const HELD: Record<TravelMode, HeldControl[]> = {
  foot: [['Walk', 'W+A+S+D', 'Left stick'], ['Run', 'Shift', 'RT'], LOOK],
  cart: [['Drive', 'W+A+S+D', 'Left stick'], LOOK],
  boat: [['Throttle', 'W+S', 'Left stick'], ['Steer', 'A+D', 'Left stick'], LOOK],
};
const TETHER_LABELS = ['Tie a tether', 'Tie its other end', 'Untie the tether'];

function labelsFor(status: Status, hasLake: boolean): Partial<Record<ExploreCommandId, string>> {
  const { seat, nearby, helm, underfoot, tetherEnds } = status;
  const isOnFoot = seat === 'foot';
  return {
    ...(isOnFoot && { exploreJump: 'Jump to what you aim at' }),
    ...(underfoot?.kind === 'track' && { editUnderfoot: 'Edit this section' }),
    ...(helm && { exploreDock: helm.isDocked ? 'Cast off' : 'Dock' }),
    ...(nearby && { exploreBoard: nearby === 'cart' ? 'Get in' : 'Take the helm' }),
    ...(!isOnFoot && { exploreBoard: seat === 'cart' ? 'Get out' : 'Walk the deck', exploreView: 'Change the view' }),
    ...(isOnFoot && { pinCamera: 'Pin a camera', pinSensor: 'Pin a sensor', exploreThrow: 'Throw an article' }),
    ...((isOnFoot || tetherEnds > 0) && { exploreTether: TETHER_LABELS[tetherEnds] }),
    ...(!isOnFoot && tetherEnds === 1 && { exploreTether: 'Drop the half-tied tether' }),
    ...(seat !== 'cart' && { exploreDrive: 'Call the hover cart' }),
    ...(hasLake && !helm && { exploreSail: 'Go to the boat' }),
    exploreRestart: 'Back to the start',
  };
}

function watchGamepads(onChange: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['gamepadconnected', 'gamepaddisconnected']) window.addEventListener(type, onChange, listening);
  return () => listening.abort();
}

export function ControlsCard({ hasLake }: { hasLake: boolean }): ReactNode {
  const seat = useExplore(({ status }) => status?.seat ?? 'foot');
  const labels = useExplore(useShallow(({ status }) => (status ? labelsFor(status, hasLake) : {})));
  const hasPad = useSyncExternalStore(watchGamepads, () => connectedGamepad() !== undefined);
  return (
    <section className="controls-card glass" aria-label="Controls">
      {HELD[seat].map(([label, keys, onPad]) => (
        <div key={label} className="row">
          <span className="grow">{label}</span>
          <Keys keys={keys} />
          {hasPad && <kbd className="pad">{onPad}</kbd>}
        </div>
      ))}
      <hr />
      {(Object.keys(labels) as ExploreCommandId[]).map((id) => (
        <button
          key={id}
          type="button"
          className="row"
          aria-label={labels[id]}
          onClick={() => runCommand(EXPLORE_COMMANDS[id])}
        >
          <span className="grow">{labels[id]}</span>
          <Keys keys={EXPLORE_COMMANDS[id].keys?.[0] ?? ''} />
          {hasPad && <kbd className="pad">{PAD_BUTTONS[id]?.[1]}</kbd>}
        </button>
      ))}
    </section>
  );
}
