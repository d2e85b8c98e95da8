import type { ReactNode } from 'react';
import { create } from 'zustand';
import { sectionsOf } from '../../shared/design/edits';
import { sectionAt } from '../../shared/track/sectionAt';
import { CHART_CHANNELS } from '../display/channels';
import { useUnits } from '../display/units';
import { currentDesign } from '../document/documentStore';
import { nearestAt } from '../ride/sampling';
import { MEASURES, type OverlayProps, timeAt } from './chartAxis';
import { useChartSettings } from './chartSettings';
import { atShare } from './range';
import { readoutOf } from './readout';
import { findSeries, type Series, SOURCE_LABELS, sourcesIn } from './series';

/** Where the pointer is across the plots, from 0 to 1. */
export const useHoveredShare = create<{ share: number | null }>(() => ({ share: null }));

/** A rule under the pointer, and beside it the value of every line that it crosses. */
export function HoverCard({ view, axis, shown, series }: OverlayProps & { series: Series[] }): ReactNode {
  const units = useUnits();
  const channels = useChartSettings((state) => state.channels);
  const share = useHoveredShare((state) => state.share);
  if (share === null || channels.length === 0) return null;

  const position = atShare(shown, share);
  const cursor = { position, timeS: timeAt(axis.positions, position) };
  const alongM = nearestAt(view.rowDistanceM, cursor.timeS);
  const { id } = sectionAt(view.sections, alongM);
  const { unit, decimals } = MEASURES[axis.measure];
  const otherMeasure = axis.measure === 'time' ? units.format(alongM, 'm') : units.format(cursor.timeS, 's', 2);
  const sources = sourcesIn(series);
  return (
    <>
      <div className="hover-rule" style={{ left: `${100 * share}%` }} />
      <div className="hover-card">
        <p>
          <strong>{units.format(position, unit, decimals)}</strong>
          <span>{otherMeasure}</span>
          <span className="section-name">{sectionsOf(currentDesign()).find((section) => section.id === id)?.name}</span>
        </p>
        <table>
          {sources.length > 1 && (
            <thead>
              <tr>
                <td />
                {sources.map((source) => (
                  <th key={source}>
                    {source === 'ride' && !sources.includes('frozen') ? 'This seat' : SOURCE_LABELS[source]}
                  </th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {channels.map((channel) => (
              <tr key={channel}>
                <th style={{ color: CHART_CHANNELS[channel].colour }}>{CHART_CHANNELS[channel].label}</th>
                {sources.map((source) => {
                  const read = findSeries(series, source, channel);
                  return <td key={source}>{read && readoutOf(read, cursor, units)}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
