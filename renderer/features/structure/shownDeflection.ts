// Whether the deflected shape is drawn, and how much it is exaggerated.
import { useMemo } from 'react';
import { create } from 'zustand';
import type { RideView } from '../../../shared/analysis';
import type { StructureLoads } from '../../../shared/structure';
import { usePlayback } from '../../state/playback/playback';
import { type ShownLoads, useLoads } from '../../state/results/loadsStore';
import { frontAt, sampleAt } from '../../state/results/sampling';
import { useScene } from '../../view/sceneStore';
import { blendShapes, fittingFactorOf, shapesAt } from './deflection';

interface DeflectionView {
  isShown: boolean;
  /** Null until the user chooses one. */
  chosenFactor: number | null;
}

export const useDeflectionView = create<DeflectionView>(() => ({ isShown: false, chosenFactor: null }));

export interface Deflection {
  outline: StructureLoads['outline'];
  factor: number;
  /** Three numbers for each node. Each call overwrites those of the last. */
  movesAt(view: RideView, timeS: number): Float32Array;
}

function bendingOf({ outline, shapes }: StructureLoads): Deflection {
  const movesM = new Float32Array(outline.placesM.length);
  return {
    outline,
    factor: fittingFactorOf(shapes),
    movesAt(view, timeS) {
      blendShapes(shapesAt(shapes, frontAt(view, timeS), sampleAt(view.channels.speed, timeS)), movesM);
      return movesM;
    },
  };
}

/** Null while it is hidden. Explore's trains do not follow the playhead, and an export would not show the factor. */
export function useDeflection(): (ShownLoads & { deflection: Deflection | null }) | null {
  const { isShown, chosenFactor } = useDeflectionView();
  const isExploring = usePlayback(({ mode }) => mode === 'explore');
  const isCapturing = useScene((state) => state.isCapturing);
  const isWanted = isShown && !isExploring && !isCapturing;
  const shown = useLoads(isWanted);
  // The frame of the design before an edit would stand beside the track.
  const loads = shown.isCurrent ? shown.result?.loads : undefined;
  const bending = useMemo(() => loads && bendingOf(loads), [loads]);
  const deflection = bending ? { ...bending, factor: chosenFactor ?? bending.factor } : null;
  return isWanted ? { ...shown, deflection } : null;
}
