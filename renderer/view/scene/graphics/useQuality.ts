import { useFrame } from '@react-three/fiber';
import { sum } from 'd3-array';
import { useRef } from 'react';
import { create } from 'zustand';
import { usePlayback } from '../../../state/playback/playback';
import { type QualityName, usePreferences } from '../../../state/preferences';
import { isAnimated } from '../../sceneClock';
import { useScene } from '../../sceneStore';
import { RENDERER_NAME } from './hardware';
import { QUALITIES, type Quality, qualityAfter, qualityFor } from './quality';

const JUDGED_AFTER = { seconds: 3, frames: 9 };

/** The preset that suits this machine, as far as is known. */
export const useAutoQuality = create<{ name: QualityName }>(() => ({ name: qualityFor(RENDERER_NAME ?? '') }));

export function useQuality(): Quality {
  const chosen = usePreferences((state) => state.quality);
  const suited = useAutoQuality((state) => state.name);
  return QUALITIES[chosen === 'auto' ? suited : chosen];
}

/** Steps the automatic preset down if playback is too slow. It never steps up, so it cannot oscillate. */
export function useQualityGovernor(): void {
  const frameTimesS = useRef<number[]>([]);
  useFrame((_, elapsedS) => {
    const times = frameTimesS.current;
    const isJudged = usePreferences.getState().quality === 'auto' && !useScene.getState().isCapturing;
    if (isJudged && isAnimated()) times.push(elapsedS);
    else times.length = 0;
    if (times.length < JUDGED_AFTER.frames || sum(times) < JUDGED_AFTER.seconds) return;
    const { name } = useAutoQuality.getState();
    const next = qualityAfter(name, times.splice(0));
    if (next !== name) useAutoQuality.setState({ name: next });
  });
}

/**
 * A ride that is playing live leaves out distant detail. A paused one, or one that is being filmed, has time for it.
 */
export function skipsDistantDetail(): boolean {
  const { isPlaying, mode } = usePlayback.getState();
  return (mode === 'explore' || (isPlaying && mode === 'ride')) && !useScene.getState().isCapturing;
}
