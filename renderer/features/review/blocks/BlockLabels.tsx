// Each block's name, where its train waits.
import { type CSSProperties, type ReactNode, useRef } from 'react';
import { Vector2 } from 'three';
import type { RideView } from '../../../../shared/analysis';
import { Frame, frameAt } from '../../../../shared/geometry';
import { trainColourOf } from '../../../../shared/report';
import { goToRails } from '../../../view/findings/goTo';
import { placeMarkers } from '../../../view/viewport/markerPlaces';
import { usePlacement } from '../../../view/viewport/placement';
import { isOnScreen, placeOnStem, toScreen } from '../../../view/viewport/screen';
import { textWidthPx } from '../../../view/viewport/textWidth';
import { useOccupants, useShownBlocks } from './shownBlocks';
import './blocks.css';

/** A label's badge and padding. It is the same with a train in the block or none, so that no label jumps. */
const BESIDE_TEXT_PX = 36;
const FREE_COLOUR = '#4a5363';

export function BlockLabels({ view }: { view: RideView }): ReactNode {
  const blocks = useShownBlocks();
  const occupants = useOccupants(blocks);
  const elements = useRef<(HTMLDivElement | null)[]>([]);
  const places = blocks.map(({ waitM }) => frameAt(view.bones, waitM, new Frame()).position);
  const widthsPx = blocks.map(({ name }) => textWidthPx(name) + BESIDE_TEXT_PX);
  usePlacement('blocks', (room) => {
    const markers = places.map((place, index) => ({
      anchor: isOnScreen(place) ? toScreen(place) : null,
      labelWidthPx: widthsPx[index],
    }));
    return placeMarkers(markers, room, Infinity).flatMap((place, index) => {
      placeOnStem(elements.current[index], markers[index].anchor, place?.box.getCenter(new Vector2()) ?? null);
      elements.current[index]?.toggleAttribute('data-folded', !place?.hasLabel);
      return place ? [place.box] : [];
    });
  });
  if (blocks.length === 0) return null;
  return (
    <div className="block-labels">
      {blocks.map(({ name, rails, waitM }, index) => {
        const train = occupants[index];
        return (
          <div
            key={waitM}
            ref={(element) => {
              elements.current[index] = element;
            }}
            className="marker"
            style={{ '--colour': train === null ? FREE_COLOUR : trainColourOf(train) } as CSSProperties}
          >
            <button
              type="button"
              tabIndex={-1}
              title={`${name}: ${train === null ? 'free' : `train ${train + 1}`}`}
              onClick={() => goToRails(rails)}
            >
              <b>{train !== null && train + 1}</b>
              <span>{name}</span>
            </button>
          </div>
        );
      })}
    </div>
  );
}
