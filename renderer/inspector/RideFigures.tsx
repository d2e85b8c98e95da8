import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding } from '../../shared/analysis/findings';
import { describeOutcome } from '../../shared/analysis/outcomes';
import { bandOf, type Ratings } from '../../shared/analysis/ratings';
import type { RideView } from '../../shared/protocol';
import { AXES } from '../../shared/ride/seatForces';
import { CHANNELS } from '../display/channels';
import { useUnits } from '../display/units';
import { select } from '../editing/selection';
import { seek } from '../ride/playback';
import { recompute, useRide } from '../ride/rideStore';
import { boundsOf } from '../scene/bounds';
import { Hint } from '../widgets/Hint';
import './inspector.css';

const RATING_LABELS: Record<keyof Ratings, string> = {
  excitement: 'Excitement',
  intensity: 'Intensity',
  nausea: 'Nausea',
};

export function goToFinding({ sectionId, timeS }: Finding): void {
  select([sectionId]);
  seek(timeS);
}

function Findings({ findings }: { findings: Finding[] }): ReactNode {
  const units = useUnits();
  return findings.map((finding) => (
    <button
      type="button"
      key={finding.rule}
      className={`finding ${finding.severity}`}
      onClick={() => goToFinding(finding)}
    >
      {finding.severity === 'error' ? <CircleAlert aria-label="Error" /> : <TriangleAlert aria-label="Warning" />}
      <span>{units.restate(finding.message)}</span>
    </button>
  ));
}

function Figures({ view: { summary, row, bones } }: { view: RideView }): ReactNode {
  const units = useUnits();
  const figures = {
    Length: units.format(summary.lengthM, 'm'),
    Height: units.format(boundsOf(bones).max.y, 'm'),
    'Top speed': units.format(summary.maxSpeedMps, 'm/s'),
    'Ride time': units.format(summary.durationS, 's'),
    Airtime: units.format(summary.airtimeS, 's', 1),
    Inversions: `${summary.inversions}`,
  };
  return (
    <>
      <dl className="figures">
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Hint text="Ratings are heuristics, for comparing one ride with another." side="left">
        <dl className="figures">
          {Object.entries(RATING_LABELS).map(([key, label]) => (
            <div key={key}>
              <dt>{label}</dt>
              <dd>
                {summary.ratings[key as keyof Ratings].toFixed(1)}{' '}
                <small>{bandOf(summary.ratings[key as keyof Ratings])}</small>
              </dd>
            </div>
          ))}
        </dl>
      </Hint>
      <Hint text={`The extremes in row ${row}, after the 5 Hz filter.`} side="left">
        <dl className="extremes">
          {AXES.map((axis) => (
            <div className="row" key={axis}>
              <dt className="row grow">
                <span className="dot" style={{ background: CHANNELS[axis].colour }} />
                {CHANNELS[axis].label}
              </dt>
              <dd>
                {units.number(summary.g[axis].min, 'g', 2)} to {units.format(summary.g[axis].max, 'g', 2)}
              </dd>
            </div>
          ))}
        </dl>
      </Hint>
    </>
  );
}

export function RideFigures(): ReactNode {
  const { view, problem, failure, isComputing } = useRide();
  const isGood =
    view?.summary.outcome === 'completed' && !view.summary.findings.some(({ severity }) => severity === 'error');
  return (
    <section className="pane" aria-label="Ride figures" aria-busy={isComputing}>
      <header className="pane-header">
        <h2 className="caption grow">Ride</h2>
        {view && (
          <span className={`outcome ${isGood ? 'success' : 'error'}`} role="status">
            {isGood ? <CircleCheck aria-hidden /> : <CircleAlert aria-hidden />}
            {describeOutcome(view.summary)}
          </span>
        )}
      </header>
      <div className="scrolling ride-figures">
        {failure && (
          <button type="button" className="finding error" onClick={recompute}>
            <CircleAlert aria-hidden />
            <span>The figures are out of date: {failure}. Click to try again.</span>
          </button>
        )}
        {view && <Findings findings={view.summary.findings} />}
        {view ? (
          <Figures view={view} />
        ) : (
          <p className="empty-state">{problem?.message ?? 'Figures appear once there is track to ride.'}</p>
        )}
      </div>
    </section>
  );
}
