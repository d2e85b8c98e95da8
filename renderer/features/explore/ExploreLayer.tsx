import { lazy, type ReactNode, Suspense } from 'react';
import { usePlayback } from '../../state/playback/playback';
import type { SceneLayerProps } from '../../view/scene/sceneLayer';

const ExploreScene = lazy(() => import('./ExploreScene'));

export function ExploreLayer(props: SceneLayerProps): ReactNode {
  const isExploring = usePlayback((state) => state.mode === 'explore');
  return (
    isExploring && (
      <Suspense>
        <ExploreScene {...props} />
      </Suspense>
    )
  );
}
