import { select } from '../document/selection';
import { useRecording } from '../results/recordingStore';
import { useRide } from '../results/rideStore';
import { setMode } from './playback';

export function showRecording(isOverDesign = useRecording.getState().isOverDesign): void {
  const { opened, tab } = useRecording.getState();
  const isComparing = isOverDesign && opened !== null && useRide.getState().view !== null;
  useRecording.setState({
    isOverDesign: isComparing,
    tab: isComparing ? 'comparison' : tab === 'comparison' ? 'summary' : tab,
  });
  // Keys must not act on sections that cannot be seen.
  if (!isComparing) select([]);
  setMode(isComparing ? 'compare' : 'recording');
}
