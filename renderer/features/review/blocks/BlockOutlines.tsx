// Each block along the rails: in its train's colour while it is taken, and otherwise pale.
import type { ReactNode } from 'react';
import { trainColourOf } from '../../../../shared/report';
import { Outline } from '../../../view/scene/Highlights';
import type { SceneLayerProps } from '../../../view/scene/sceneLayer';
import { useOccupants, useShownBlocks } from './shownBlocks';

/** By turns, so that one free block can be told from the next. */
const FREE_COLOURS = ['#ffffff', '#8d9bb3'];

export function BlockOutlines({ view, isEditing }: SceneLayerProps): ReactNode {
  const blocks = useShownBlocks();
  const occupants = useOccupants(blocks);
  if (!isEditing) return null;
  return blocks.map(({ rails, waitM }, index) => {
    const train = occupants[index];
    const colour = train === null ? FREE_COLOURS[index % 2] : trainColourOf(train);
    return <Outline key={waitM} view={view} spans={rails} colour={colour} opacity={train === null ? 0.5 : 0.95} />;
  });
}
