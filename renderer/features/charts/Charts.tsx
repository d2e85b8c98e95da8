import { memo, type ReactNode, useDeferredValue, useMemo } from 'react';
import { withoutBrowserGestures } from '../../kit/input/browserGestures';
import { useIsDragging } from '../../state/document/documentStore';
import { usePlayback } from '../../state/playback/playback';
import { useRide, useView } from '../../state/results/rideStore';
import { useChartWindow } from '../../view/plots/chartWindow';
import { Timeline } from './Timeline';
import { Transport } from './Transport';

function NothingToChart(): ReactNode {
  const failure = useRide((state) => state.failure);
  const isComputing = useRide((state) => state.isComputing);
  if (failure) return <p className="empty-state error">The ride could not be worked out: {failure}</p>;
  if (isComputing) return <p className="empty-state">Working out the ride…</p>;
  return <p className="empty-state">Forces, speed and intensity are charted here as you build.</p>;
}

export const Charts = memo(function Charts(): ReactNode {
  const view = useView();
  const axis = useChartWindow((state) => state.axis);
  const latest = useMemo(() => view && axis && { view, axis }, [view, axis]);
  const isEditing = usePlayback((state) => state.mode === 'build');
  const isDragging = useIsDragging();
  // After an edit the plots are deferred, so the track is drawn first. In a ride or a drag they might never get a turn.
  const deferred = useDeferredValue(isDragging ? null : latest);
  const plotted = isEditing && !isDragging && deferred?.axis.measure === axis?.measure ? deferred : latest;
  return (
    <section ref={withoutBrowserGestures} className="pane charts" aria-label="Charts">
      <Transport view={view} />
      {plotted ? <Timeline {...plotted} /> : <NothingToChart />}
    </section>
  );
});
