import { host } from '../../state/host';
import { setMode, usePlayback } from '../../state/playback/playback';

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
