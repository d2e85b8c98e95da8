import type { ReactNode } from 'react';
import { Keys } from '../widgets/Hint';
import { Modal } from '../widgets/Modal';
import { COMMAND_GROUPS } from './registry';
import './commands.css';

type Row = [label: string, keys: string];

const GESTURES: Record<string, Row[]> = {
  '3D view': [
    ['Orbit', 'Drag'],
    ['Pan', 'Middle drag'],
    ['Pan on a trackpad', 'Shift+Drag'],
    ['Zoom', 'Wheel or pinch'],
    ['Fly', 'Right button+WASD QE'],
    ['Add to the selection', 'CmdOrCtrl+Click'],
    ['Select a range', 'Shift+Click'],
    ['Add a point to a spline', 'Double-click'],
    ['Invert snapping', 'CmdOrCtrl+Drag'],
    ['Cancel a drag', 'Escape'],
  ],
  'Curve editor': [
    ['Add a keyframe', 'Double-click'],
    ['Box-select', 'Drag'],
    ['Add to the selection', 'Shift+Click'],
    ['Move along one axis', 'Shift+Drag'],
    ['Nudge', 'Left+Right+Up+Down'],
    ['Zoom', 'Wheel or pinch'],
    ['Zoom the values', 'Alt+Wheel'],
    ['Pan', 'Alt+Drag'],
  ],
  Riding: [
    ['Look around', 'Drag'],
    ['Look ahead', 'Double-click'],
    ['Closer or wider', 'Wheel or pinch'],
    ['Leave full screen, then the ride', 'Escape'],
  ],
  Exploring: [
    ['Walk, drive or sail', 'W+A+S+D'],
    ['Run', 'Shift'],
    ['Look around', 'Drag'],
    ['Look with no button down', 'Click'],
    ['Leave', 'Escape'],
  ],
  'Number fields': [
    ['Scrub', 'Drag the label'],
    ['Step', 'Up+Down'],
    ['Ten times', 'Shift'],
    ['A tenth', 'CmdOrCtrl'],
  ],
};

export function ShortcutSheet(): ReactNode {
  const commandRows = Object.entries(COMMAND_GROUPS).map(([title, commands]): [string, Row[]] => [
    title,
    Object.values(commands).flatMap(({ label, keys }): Row[] => (keys ? [[label, keys[0]]] : [])),
  ]);
  const groups = [...Object.entries(GESTURES), ...commandRows].filter(([, rows]) => rows.length > 0);
  return (
    <Modal title="Keyboard shortcuts" className="shortcut-sheet">
      <div className="shortcut-columns">
        {groups.map(([title, rows]) => (
          <section key={title}>
            <h3 className="caption">{title}</h3>
            {rows.map(([label, keys]) => (
              <div className="row" key={label}>
                <span className="grow">{label}</span>
                <Keys keys={keys} />
              </div>
            ))}
          </section>
        ))}
      </div>
    </Modal>
  );
}
