// All that the review marks in the 3D view.
import type { ReactNode } from 'react';
import type { RideView } from '../../../shared/analysis';
import type { SceneLayerProps } from '../../view/scene/sceneLayer';
import { AdviceOutlines } from './AdviceOutlines';
import { BlockLabels } from './blocks/BlockLabels';
import { BlockOutlines } from './blocks/BlockOutlines';
import { FindingMarkers } from './FindingMarkers';

export const ReviewOutlines = (props: SceneLayerProps): ReactNode => (
  <>
    <AdviceOutlines {...props} />
    <BlockOutlines {...props} />
  </>
);

export const ReviewMarkers = ({ view }: { view: RideView }): ReactNode => (
  <>
    <FindingMarkers view={view} />
    <BlockLabels view={view} />
  </>
);
