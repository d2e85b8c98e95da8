import { type ReactNode, useDeferredValue } from 'react';
import { useView } from '../ride/rideStore';
import { GUTTER_PX, Plots } from './Plots';
import { Scrubber } from './Scrubber';
import { SectionBands } from './SectionBands';
import { Transport } from './Transport';
import './charts.css';

export function Charts(): ReactNode {
  const view = useView();
  // During a drag the track comes first, and the plots catch up when there is time.
  const plotted = useDeferredValue(view) ?? view;
  return (
    <section className="pane" aria-label="Charts">
      <Transport view={view} />
      {view && plotted ? (
        <div className="timeline">
          <Plots view={plotted} />
          <div className="timeline-overlay" style={{ insetInline: GUTTER_PX }}>
            <SectionBands view={plotted} />
            <Scrubber view={view} />
          </div>
        </div>
      ) : (
        <p className="empty-state">Forces, speed and intensity are charted here as you build.</p>
      )}
    </section>
  );
}
