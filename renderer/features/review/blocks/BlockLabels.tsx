// Each block's name, where its train waits.
import type { CSSProperties, ReactNode } from 'react';
import type { RideView } from '../../../../shared/analysis';
import { Frame, frameAt } from '../../../../shared/geometry';
import { trainColourOf } from '../../../../shared/report';
import { goToRails } from '../../../view/findings/goTo';
import { useMarkers } from '../../../view/viewport/useMarkers';
import { useOccupants, useShownBlocks } from './shownBlocks';
import './blocks.css';

const FREE_COLOUR = '#4a5363';

export function BlockLabels({ view }: { view: RideView }): ReactNode {
  const blocks = useShownBlocks();
  const occupants = useOccupants(blocks);
  const marks = blocks.map(({ name, waitM }) => ({
    label: name,
    position: frameAt(view.bones, waitM, new Frame()).position,
  }));
  const refOf = useMarkers('blocks', marks, Infinity);
  if (blocks.length === 0) return null;
  return (
    <div className="block-labels">
      {blocks.map(({ name, rails, waitM }, index) => {
        const train = occupants[index];
        return (
          <div
            key={waitM}
            ref={refOf(index)}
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
