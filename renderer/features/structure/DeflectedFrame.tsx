// The part of the frame that the train is moving, as lines over the structure at rest. It costs one draw call.
import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect } from 'react';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import type { RideView } from '../../../shared/analysis';
import { usePlayback } from '../../state/playback/playback';
import { useDisposed } from '../../view/scene/graphics/useDisposed';
import type { SceneLayerProps } from '../../view/scene/sceneLayer';
import { bendOutline } from './deflection';
import { type Deflection, useDeflection } from './shownDeflection';

const LINE = { color: '#ff3df0', linewidth: 2, depthTest: false, transparent: true };

function linesFor(elements: number): { lines: LineSegments2; segmentsM: Float32Array; dispose(): void } {
  const segmentsM = new Float32Array(6 * elements);
  const lines = new LineSegments2(new LineSegmentsGeometry().setPositions(segmentsM), new LineMaterial(LINE));
  lines.frustumCulled = false;
  return {
    lines,
    segmentsM,
    dispose() {
      lines.geometry.dispose();
      lines.material.dispose();
    },
  };
}

function Lines({ view, outline, factor, movesAt }: Deflection & { view: RideView }): ReactNode {
  const { lines, segmentsM } = useDisposed(() => linesFor(outline.ends.length / 2), [outline]);
  useFrame(() => {
    const { geometry } = lines;
    geometry.instanceCount = bendOutline(outline, movesAt(view, usePlayback.getState().timeS), factor, segmentsM);
    geometry.attributes.instanceStart.needsUpdate = true;
  });
  const invalidate = useThree((state) => state.invalidate);
  // The scene is drawn on demand: again for each new factor, and once more when the lines go.
  useEffect(() => {
    invalidate();
    return () => invalidate();
  });
  return <primitive key={lines.uuid} object={lines} />;
}

export function DeflectedFrame({ view }: SceneLayerProps): ReactNode {
  const deflection = useDeflection()?.deflection;
  return deflection && <Lines view={view} {...deflection} />;
}
