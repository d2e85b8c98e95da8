import { useDeferredValue, useMemo } from 'react';
import type { RideView } from '../../../shared/analysis';
import { useChartedCoaster } from '../../state/results/chartedCoaster';
import { useComparison } from '../../state/results/comparisonStore';
import { useDetails } from '../../state/results/detailsStore';
import { useFrozenRun } from '../../state/results/frozenRun';
import type { ChartAxis } from '../../view/plots/chartAxis';
import { useChartSettings } from '../../view/plots/chartSettings';
import {
  coasterSeries,
  detailSeries,
  frozenSeries,
  needsDetails,
  overlaySeries,
  rideSeries,
  type Series,
} from '../../view/plots/series';

export interface ChartData {
  /** From the back of the plot to the front. */
  series: Series[];
  /** Whether some of it is still to come, or is of the ride before the last edit. */
  isAwaitingDetails: boolean;
  detailsFailure: string | null;
}

export function useSeries(view: RideView, axis: ChartAxis): ChartData {
  const settings = useChartSettings();
  const { measure } = axis;
  const isWanted = needsDetails(settings);
  const latest = useDetails(isWanted);
  const details = useDeferredValue(isWanted ? latest.details : null);
  const detailedView = useDeferredValue(isWanted ? latest.ofView : null);
  const frozen = useFrozenRun((state) => state.frozen);
  const other = useChartedCoaster();
  const overlay = useComparison((state) => state.overlay);

  // Each is kept apart, since dragging a section changes only the ride's.
  const ofFrozen = useMemo(() => (frozen ? frozenSeries(frozen, measure, settings) : []), [frozen, measure, settings]);
  const ofOther = useMemo(() => (other ? coasterSeries(other, measure, settings) : []), [other, measure, settings]);
  const ofDetails = useMemo(
    () => (details && detailedView ? detailSeries({ view: detailedView, details }, measure, settings) : []),
    [details, detailedView, measure, settings],
  );
  const ofOverlay = useMemo(
    () => (overlay ? overlaySeries(overlay, measure, settings) : []),
    [overlay, measure, settings],
  );
  const series = useMemo(
    () => [
      ...ofDetails,
      ...ofFrozen.toReversed(),
      ...ofOther.toReversed(),
      ...rideSeries(view, axis, settings).toReversed(),
      ...ofOverlay,
    ],
    [ofDetails, ofOverlay, ofFrozen, ofOther, view, axis, settings],
  );
  return {
    series,
    isAwaitingDetails: isWanted && (!latest.isCurrent || details !== latest.details),
    detailsFailure: isWanted ? latest.failure : null,
  };
}
