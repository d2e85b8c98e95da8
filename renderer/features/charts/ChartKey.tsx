import type { ReactNode } from 'react';
import { CHANNELS } from '../../state/channels';
import { useComparison } from '../../state/results/comparisonStore';
import { useFrozenRun } from '../../state/results/frozenRun';
import { useRide } from '../../state/results/rideStore';
import { useChartSettings } from '../../view/plots/chartSettings';
import { isForce, type Source, sourceLabelIn, sourcesIn } from '../../view/plots/series';
import type { ChartData } from './useSeries';

/** Says what each style of stroke stands for, and why anything is missing or out of date. */
export function ChartKey({ series, isAwaitingDetails, detailsFailure }: ChartData): ReactNode {
  const isFiltered = useChartSettings((state) => state.isFiltered && state.channels.some(isForce));
  const frozenView = useFrozenRun((state) => state.frozen?.view);
  const isOtherSeat = useRide(({ view }) => view?.row !== frozenView?.row || view?.seat !== frozenView?.seat);
  const rideFailure = useRide((state) => state.failure);
  const isAligned = useComparison((state) => state.overlay?.comparison.match !== 'poor');
  const labelOf = (source: Source): string => {
    if (source === 'ride') return 'Simulated';
    if (source === 'recorded') return isAligned ? 'Recorded, filtered at 5 Hz' : 'Recorded, but no match';
    if (source !== 'frozen' || !frozenView || !isOtherSeat) return sourceLabelIn(series, source);
    return `Frozen, row ${frozenView.row}${frozenView.seat === null ? ', centre line' : `, seat ${frozenView.seat}`}`;
  };
  const recorded = series.filter(({ source }) => source === 'recorded');
  const isComparing = recorded.length > 0;
  const coloursOf = (source: Source): string[] =>
    source === 'ride' || source === 'recorded'
      ? recorded.map(({ channel }) => CHANNELS[channel].colour).toReversed()
      : ['currentColor'];
  const entryOf = (source: Source): ReactNode => (
    <span key={source} className="row">
      {coloursOf(source).map((colour) => (
        <svg key={colour} width={isComparing ? 12 : 18} height={8} color={colour} aria-hidden>
          <path className={`series ${source}`} d={source === 'envelope' ? 'M0,0h18v8H0z' : 'M0,4h18'} />
        </svg>
      ))}
      {labelOf(source)}
    </span>
  );
  return (
    <div className="chart-key">
      {rideFailure && <span className="error">Out of date: {rideFailure}</span>}
      {detailsFailure && <span className="error">Could not work out every seat: {detailsFailure}</span>}
      {isAwaitingDetails && !rideFailure && <span role="status">Updating…</span>}
      {sourcesIn(series)
        .filter((source) => (source !== 'ride' || isComparing) && source !== 'difference')
        .map(entryOf)}
      {isFiltered && <span>Filtered at 5 Hz</span>}
    </div>
  );
}
