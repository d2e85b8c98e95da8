import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { create } from 'zustand';
import type { RideView } from '../../../shared/analysis';
import { labelOfId, sectionsOf } from '../../../shared/design';
import { sectionAt } from '../../../shared/geometry';
import { atShare } from '../../kit/range';
import { CHANNELS, type ChannelName } from '../../state/channels';
import { currentDesign } from '../../state/document/documentStore';
import { nearestAt } from '../../state/results/sampling';
import { useUnits } from '../../state/units';
import { AXIS_MEASURES, type AxisMeasure, type BareOverlayProps, timeAt } from './chartAxis';
import { readoutOf } from './readout';
import { findSeries, type Series, sourceLabelIn, sourcesIn } from './series';

/** Where the pointer is across the plots, from 0 to 1. */
export const useHoveredShare = create<{ share: number | null }>(() => ({ share: null }));

/** The other measure of the place under the pointer, and its section. */
function HoveredPlace({ view, measure, timeS }: { view: RideView; measure: AxisMeasure; timeS: number }): ReactNode {
  const units = useUnits();
  const alongM = nearestAt(view.rowDistanceM, timeS);
  const { id } = sectionAt(view.sections, alongM);
  return (
    <>
      <span>{measure === 'time' ? units.format(alongM, 'm') : units.format(timeS, 's', 2)}</span>
      <span className="section-name">{labelOfId(sectionsOf(currentDesign()), id)}</span>
    </>
  );
}

const GAP_PX = { beside: 12, below: 4 };

/** To the right of the rule, or to its left where the window ends. Only the newest browsers could do this in CSS. */
function placeBeside(rule: Element, card: HTMLElement): void {
  const { left, right, bottom } = rule.getBoundingClientRect();
  const fitsOnRight = right + 2 * GAP_PX.beside + card.offsetWidth <= window.innerWidth;
  card.style.left = `${fitsOnRight ? right + GAP_PX.beside : left - GAP_PX.beside - card.offsetWidth}px`;
  card.style.bottom = `${window.innerHeight - bottom + GAP_PX.below}px`;
}

type Props = BareOverlayProps & { series: Series[]; channels: ChannelName[] };

/** A rule under the pointer, and beside it the value of every line that it crosses. */
export function HoverCard({ view, axis, shown, series, channels }: Props): ReactNode {
  const units = useUnits();
  const share = useHoveredShare((state) => state.share);
  const rule = useRef<HTMLDivElement>(null);
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (rule.current && card.current) placeBeside(rule.current, card.current);
  });
  if (share === null || channels.length === 0) return null;

  const position = atShare(shown, share);
  const cursor = { position, timeS: timeAt(axis.positions, position) };
  const { unit, decimals } = AXIS_MEASURES[axis.measure];
  const sources = sourcesIn(series);
  return (
    <>
      <div ref={rule} className="hover-rule" style={{ left: `${100 * share}%` }} />
      {createPortal(
        <div ref={card} className="hover-card">
          <p>
            <strong>{units.format(position, unit, decimals)}</strong>
            {view && <HoveredPlace view={view} measure={axis.measure} timeS={cursor.timeS} />}
          </p>
          <table>
            {sources.length > 1 && (
              <thead>
                <tr>
                  <td />
                  {sources.map((source) => (
                    <th key={source}>
                      {source === 'ride' && !sources.includes('frozen') ? 'This seat' : sourceLabelIn(series, source)}
                    </th>
                  ))}
                </tr>
              </thead>
            )}
            <tbody>
              {channels.map((channel) => (
                <tr key={channel}>
                  <th style={{ color: CHANNELS[channel].colour }}>{CHANNELS[channel].label}</th>
                  {sources.map((source) => {
                    const read = findSeries(series, source, channel);
                    return <td key={source}>{read && readoutOf(read, cursor, units)}</td>;
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        </div>,
        document.body,
      )}
    </>
  );
}
