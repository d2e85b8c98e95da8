import { memo, type ReactNode } from 'react';
import { AFTER_LONG_AIRTIME, type Details, LIMITS_EDITION, LIMITS_SOURCE, RESTRAINTS } from '../../../shared/analysis';
import { AXES } from '../../../shared/dynamics';
import { Part } from '../../kit/widgets/Part';
import { DurationChart, EllipseChart } from './LimitCharts';
import './limits.css';

const KEY = { limit: 'Limit', seat: 'This seat', train: 'Any seat', nearest: 'Nearest to the limit' };

const KEY_FOR_ONE_SEAT = { limit: KEY.limit, seat: 'Recorded', nearest: KEY.nearest };

type Props = Pick<Details, 'limits' | 'filtered'> & { isOneSeat?: boolean };

/** The charts are too costly to draw again for anything but new forces. */
export const LimitPlotsView = memo(function LimitPlotsView({ limits, filtered, isOneSeat }: Props): ReactNode {
  return (
    <>
      <div className="review-part">
        <p>
          <strong>
            {LIMITS_EDITION.standard}, editions {LIMITS_EDITION.editions}
          </strong>
          , as publicly reported. Restraint: <strong>{RESTRAINTS[limits.restraint].toLowerCase()}</strong>.
        </p>
        <p className="limit-key note">
          {Object.entries(isOneSeat ? KEY_FOR_ONE_SEAT : KEY).map(([mark, label]) => (
            <span key={mark} data-mark={mark}>
              {label}
            </span>
          ))}
        </p>
      </div>
      <Part title="Force against how long it is held">
        {AXES.map((axis) => (
          <DurationChart
            key={axis}
            isOneSeat={isOneSeat}
            plots={limits.durations.filter((plot) => plot.axis === axis)}
          />
        ))}
        {limits.afterAirtime ? (
          <DurationChart isOneSeat={isOneSeat} plots={[limits.afterAirtime]} when={AFTER_LONG_AIRTIME} />
        ) : (
          <p className="note">
            A lower vertical curve applies {AFTER_LONG_AIRTIME}. No seat stays below 0 g for so long.
          </p>
        )}
      </Part>
      <Part title="Two forces at once" note="An ellipse may be passed for less than 0.2 s without breaking its limit.">
        <div className="ellipse-charts">
          {limits.ellipses.map((plot) => (
            <EllipseChart key={`${plot.upAxis} ${plot.acrossAxis}`} plot={plot} filtered={filtered} />
          ))}
        </div>
      </Part>
      <p className="note">{LIMITS_SOURCE} Reversals, onset and jolts are not drawn here, and are listed as findings.</p>
    </>
  );
});
