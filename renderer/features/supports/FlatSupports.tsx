// Supports in the top, side and front views. They are thin lines, as on a drawing, so that the track stands out.
import { pairs } from 'd3-array';
import type { ReactNode } from 'react';
import { BufferGeometry, Color, Float32BufferAttribute, Vector3 } from 'three';
import { evenSteps } from '../../../shared/core';
import { FOOTER_HEIGHT_M, type Footer, type Support } from '../../../shared/structure';
import { useWithoutLifted } from '../../state/editing/supportSelection';
import { usePlayback } from '../../state/playback/playback';
import { usePreferences } from '../../state/preferences';
import { supportsWithId, useLaidSupports } from '../../state/results/laidSupports';
import { useDisposed } from '../../view/scene/graphics/useDisposed';
import { type LoadColours, useLoadColours } from '../../view/scene/loadColours';
import type { SceneLayerProps } from '../../view/scene/sceneLayer';
import { useCamera, type ViewName } from '../../view/viewport/cameraStore';

type FlatView = Exclude<ViewName, 'free'>;

/** It shows on both themes. */
const GREY = new Color('#8a93a3');
/** Timber is fainter, since there is so much of it. */
const OPACITIES = { steel: { leg: 0.7, brace: 0.3 }, timber: { leg: 0.25, brace: 0.07 }, footer: 0.9 };
const RING_SIDES = 12;
/** An orthographic view cannot tell that they are moved back, which puts them behind all track. */
const BEHIND_M = { top: [0, 0, 0], side: [-3000, 0, 0], front: [0, 0, -3000] } as const;

function outlineOf({ place, radiusM }: Footer, viewName: FlatView): Vector3[] {
  if (viewName === 'top') {
    const angles = evenSteps(2 * Math.PI, RING_SIDES);
    return angles.map((angleRad) =>
      new Vector3().setFromCylindricalCoords(radiusM, angleRad, FOOTER_HEIGHT_M).add(place),
    );
  }
  const corner = (side: number, upM: number): Vector3 => new Vector3(side * radiusM, upM, side * radiusM).add(place);
  return [corner(-1, 0), corner(-1, FOOTER_HEIGHT_M), corner(1, FOOTER_HEIGHT_M), corner(1, 0)];
}

function linesOf(supports: readonly Support[], viewName: FlatView, heatMap: LoadColours | null): BufferGeometry {
  const [places, tints]: number[][] = [[], []];
  const draw = (from: Vector3, to: Vector3, { r, g, b }: Color, opacity: number): void => {
    places.push(...from, ...to);
    tints.push(r, g, b, opacity, r, g, b, opacity);
  };
  for (const support of supports) {
    for (const [index, { from, to, role, size }] of support.beams.entries()) {
      if (heatMap) draw(from, to, new Color(heatMap.beamColourOf(support, index)), 1);
      else draw(from, to, GREY, OPACITIES[size.material][role]);
    }
    for (const [from, to] of support.footers.flatMap((footer) => pairs(outlineOf(footer, viewName))))
      draw(from, to, GREY, OPACITIES.footer);
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(places, 3))
    .setAttribute('color', new Float32BufferAttribute(tints, 4));
}

interface LinesProps {
  laid: readonly Support[];
  isChosen: boolean;
  viewName: FlatView;
}

function Lines({ laid, isChosen, viewName }: LinesProps): ReactNode {
  const supports = useWithoutLifted(laid, isChosen);
  const colours = useLoadColours();
  const heatMap = isChosen ? colours : null;
  const geometry = useDisposed(() => linesOf(supports, viewName, heatMap), [supports, viewName, heatMap]);
  return (
    <lineSegments geometry={geometry} position={BEHIND_M[viewName]} frustumCulled={false}>
      <lineBasicMaterial vertexColors transparent depthWrite={false} fog={false} />
    </lineSegments>
  );
}

export function FlatSupports({ coasters }: SceneLayerProps): ReactNode {
  const laid = useLaidSupports();
  const viewName = useCamera((state) => state.viewName);
  const isInPark = usePlayback(({ mode }) => mode === 'ride' || mode === 'explore');
  const isWanted = usePreferences((state) => state.showsFlatSupports);
  if (viewName === 'free' || isInPark || !isWanted) return null;
  return coasters.map(({ id, isChosen }) => (
    <Lines key={id} laid={supportsWithId(laid, id)} {...{ isChosen, viewName }} />
  ));
}
