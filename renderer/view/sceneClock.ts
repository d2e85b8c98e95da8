import { usePlayback } from '../state/playback/playback';

/** Explore has a clock of its own. At other times this is null. */
export const liveClock: { timeS: number | null } = { timeS: null };

/** What the waves go by. */
export const sceneTimeS = (): number => liveClock.timeS ?? usePlayback.getState().timeS;

/** Whether every frame is going to differ from the last. */
export function isAnimated(): boolean {
  const { isPlaying, mode } = usePlayback.getState();
  return isPlaying || mode === 'explore';
}
