import { type ReactNode, useMemo } from 'react';
import { Color, ExtrudeGeometry, Matrix4, Shape, Vector2, Vector3 } from 'three';
import { evenSteps } from '../../shared/math/scalar';
import type { RideView } from '../../shared/protocol';
import { frameAt } from '../../shared/track/bones';
import { Frame } from '../../shared/track/frame';
import { usePreferences } from '../display/preferences';
import { heatColours } from './heatColours';
import { type Instance, Instances } from './Instances';
import { INSTANCE_MATERIAL, VERTEX_COLOURED } from './materials';
import { sweepTubes } from './sweep';
import { HALF_GAUGE_M, SPINE_DEPTH_M, spineSideOf, trackTubes } from './trackProfile';
import { useDisposed } from './useDisposed';

const PAINT = new Color('#e8481c');
const RAIL_PAINT = new Color('#ffd9a8');
const TIE_SPACING_M = 1.1;
const MAX_TIES = 12_000;
const TIE_THICKNESS_M = 0.07;

/** A plate from rail to rail and down to the spine. */
function tieGeometry(spineSide: number): ExtrudeGeometry {
  const corners = [
    new Vector2(HALF_GAUGE_M, 0),
    new Vector2(0, spineSide * 0.22),
    new Vector2(-HALF_GAUGE_M, 0),
    new Vector2(0, spineSide * (SPINE_DEPTH_M + 0.15)),
  ];
  return new ExtrudeGeometry(new Shape(corners), { depth: TIE_THICKNESS_M, bevelEnabled: false });
}

export function TrackMesh({ view }: { view: RideView }): ReactNode {
  const { bones, heartlineM } = view;
  const heatMap = usePreferences((state) => state.heatMap);
  const heatAt = useMemo(() => heatMap && heatColours(view, heatMap), [view, heatMap]);

  const tubes = useDisposed(() => {
    const span = { startM: 0, endM: bones.lengthM };
    return sweepTubes(
      bones,
      span,
      trackTubes(heartlineM),
      (distanceM, tube) => heatAt?.(distanceM) ?? (tube.upM === 0 ? RAIL_PAINT : PAINT),
    );
  }, [bones, heartlineM, heatAt]);

  const tie = useDisposed(() => tieGeometry(spineSideOf(heartlineM)), [heartlineM]);
  const ties = useMemo(() => {
    const frame = new Frame();
    const fullSize = new Vector3(1, 1, 1);
    return evenSteps(bones.lengthM, Math.min(MAX_TIES, Math.ceil(bones.lengthM / TIE_SPACING_M))).map(
      (distanceM): Instance => {
        frameAt(bones, distanceM, frame);
        return {
          matrix: new Matrix4().compose(frame.position, frame.orientation, fullSize),
          colour: heatAt?.(distanceM) ?? PAINT,
        };
      },
    );
  }, [bones, heatAt]);

  return (
    <>
      <mesh geometry={tubes} material={VERTEX_COLOURED} frustumCulled={false} castShadow />
      <Instances geometry={tie} material={INSTANCE_MATERIAL} instances={ties} />
    </>
  );
}
