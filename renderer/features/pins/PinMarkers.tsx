// Where each pin holds the track.

import { Pin } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Vector2 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { isHeldByPin, labelOfId, sectionsOf } from '../../../shared/design';
import { Frame, frameAt } from '../../../shared/geometry';
import { useCommittedDesign } from '../../state/document/documentStore';
import { select } from '../../state/document/selection';
import { usePlayback } from '../../state/playback/playback';
import { sectionViewOf } from '../../state/results/rideStore';
import { boxAt, freePlaceNear } from '../../view/viewport/freePlace';
import { usePlacement } from '../../view/viewport/placement';
import { isOnScreen, placeOnStem, toScreen } from '../../view/viewport/screen';
import './pins.css';

const PIN_PX = new Vector2(20, 20);
const ABOVE_PX = new Vector2(0, -30);
const REACH_PX = 60;

function Markers({ view }: { view: RideView }): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const sections = sectionsOf(useCommittedDesign());
  const pinned = sections.filter((_, index) => isHeldByPin(sections, index));
  const positions = pinned.map(({ id }) => {
    const placed = sectionViewOf(view, id);
    return placed && frameAt(view.bones, placed.startM, new Frame()).position;
  });
  usePlacement('pins', (room) => {
    const taken = [...room.taken];
    for (const [index, position] of positions.entries()) {
      const anchor = position && isOnScreen(position) ? toScreen(position) : null;
      const head = anchor && freePlaceNear(anchor.clone().add(ABOVE_PX), PIN_PX, { ...room, taken }, REACH_PX);
      placeOnStem(layer.current?.children.item(index) as HTMLElement | null, anchor, head);
      if (head) taken.push(boxAt(head, PIN_PX));
    }
    return taken.slice(room.taken.length);
  });
  return (
    <div ref={layer}>
      {pinned.map(({ id }) => (
        <div key={id} className="marker pin-marker">
          <button type="button" tabIndex={-1} title={`Pinned: ${labelOfId(sections, id)}`} onClick={() => select([id])}>
            <Pin aria-hidden />
          </button>
        </div>
      ))}
    </div>
  );
}

export function PinMarkers({ view }: { view: RideView }): ReactNode {
  return usePlayback((state) => state.mode === 'build') && <Markers view={view} />;
}
