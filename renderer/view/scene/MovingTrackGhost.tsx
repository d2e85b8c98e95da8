// Selected moving track shows where it goes.
import type { ReactNode } from 'react';
import type { RideView } from '../../../shared/analysis';
import { sweepGhostOf } from '../../../shared/mesh';
import { useSelection } from '../../state/document/selection';
import { useDisposed } from './graphics/useDisposed';
import { HIGHLIGHT } from './Highlights';

function Sweeps({ view, ids }: { view: RideView; ids: readonly string[] }): ReactNode {
  const geometry = useDisposed(() => sweepGhostOf(view, ids), [view, ids]);
  return (
    <mesh geometry={geometry} frustumCulled={false}>
      <meshLambertMaterial color="#ffffff" emissive={HIGHLIGHT} emissiveIntensity={0.5} transparent opacity={0.6} />
    </mesh>
  );
}

export function MovingTrackGhost({ view }: { view: RideView }): ReactNode {
  const ids = useSelection((state) => state.ids);
  return view.network?.carriages.some(({ sectionId }) => ids.includes(sectionId)) && <Sweeps view={view} ids={ids} />;
}
