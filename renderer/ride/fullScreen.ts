import { host } from '../host';
import { setMode, usePlayback } from './playback';

export function toggleFullScreen(): void {
  const { mode, isFullScreen } = usePlayback.getState();
  if (mode !== 'ride') setMode('ride');
  usePlayback.setState({ isFullScreen: !isFullScreen });
}

/** The page lays itself out from its own state, and the window follows where the system lets it. */
export function startFollowingFullScreen(): void {
  usePlayback.subscribe(({ isFullScreen }, previous) => {
    if (isFullScreen !== previous.isFullScreen) void host().request('setFullScreen', isFullScreen);
  });
}
