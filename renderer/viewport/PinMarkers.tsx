// Where each pin holds the track.

import { Pin } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { sectionsOf } from '../../shared/design/edits';
import type { RideView } from '../../shared/protocol';
import { frameAt } from '../../shared/track/bones';
import { Frame } from '../../shared/track/frame';
import { useCommittedDesign } from '../document/documentStore';
import { useSectionLabel } from '../document/useSectionLabel';
import { select } from '../editing/selection';
import { sectionViewOf } from '../ride/rideStore';
import { isOnScreen, placeAt, toScreen, useEachFrame } from './screen';

function PinMarker({ view, id }: { view: RideView; id: string }): ReactNode {
  const label = useSectionLabel(id);
  const element = useRef<HTMLDivElement>(null);
  const placed = sectionViewOf(view, id);
  const position = placed && frameAt(view.bones, placed.startM, new Frame()).position;
  useEachFrame(() => placeAt(element.current, position && isOnScreen(position) ? toScreen(position) : null));
  return (
    <div ref={element} className="marker pin-marker">
      <button type="button" tabIndex={-1} title={`Pinned: ${label}`} onClick={() => select([id])}>
        <Pin aria-hidden />
      </button>
    </div>
  );
}

export function PinMarkers({ view }: { view: RideView }): ReactNode {
  const pinned = sectionsOf(useCommittedDesign()).filter(({ pin }) => pin);
  return pinned.map(({ id }) => <PinMarker key={id} view={view} id={id} />);
}
