import { CircleAlert } from 'lucide-react';
import { memo, type ReactNode, useMemo } from 'react';
import type { RideView } from '../../../shared/analysis';
import {
  bandOf,
  describeFiguresEnd,
  describeOutcome,
  heightsOf,
  isError,
  RATING_LABELS,
  RATING_NAMES,
  RATINGS_CAVEAT,
  type Ratings,
} from '../../../shared/analysis';
import { counted, sentences } from '../../../shared/core';
import { AXES, type Axis } from '../../../shared/dynamics';
import { describeRider } from '../../../shared/report';
import { groundOf } from '../../../shared/site';
import { FigureList } from '../../kit/widgets/FigureList';
import { Hint } from '../../kit/widgets/Hint';
import { CHANNELS } from '../../state/channels';
import { designOf, useDocument } from '../../state/document/documentStore';
import { showReview } from '../../state/panes/reviewPaneStore';
import { recompute, useRide, useView } from '../../state/results/rideStore';
import { useUnits } from '../../state/units';
import { Worded } from '../../view/controls/Worded';
import { SeverityIcon } from '../../view/findings/FindingCard';
import { VerdictBadge } from '../../view/findings/Verdict';
import { useNamedOutcome } from './coasterStanding';
import { useJudgement } from './judgement';
import { RatingDelta } from './RatingDelta';
import './review.css';
import './rideFigures.css';

/** Shown when the worker could not answer the last edit. */
export function RideFailure(): ReactNode {
  const failure = useRide((state) => state.failure);
  return (
    failure && (
      <button type="button" className="finding error" onClick={recompute}>
        <CircleAlert aria-hidden />
        <span>The figures are out of date: {failure}. Click to try again.</span>
      </button>
    )
  );
}

const showFindings = (): void => showReview('findings');

const FindingCount = memo(function FindingCount(): ReactNode {
  const { findings } = useJudgement();
  if (findings.length === 0) return null;
  const label = `Review ${counted(findings.length, 'finding')}`;
  return (
    <button type="button" className="finding-count row" aria-label={label} title={label} onClick={showFindings}>
      <SeverityIcon finding={findings.find(isError) ?? findings[0]} />
      {findings.length}
    </button>
  );
});

const Verdict = memo(function Verdict(): ReactNode {
  const units = useUnits();
  const { verdict, unjudged } = useJudgement();
  return (
    <button type="button" title={units.word(sentences(...unjudged)) || 'Show the review'} onClick={showFindings}>
      <VerdictBadge verdict={verdict} />
    </button>
  );
});

function Outcome({ view: { summary } }: { view: RideView }): ReactNode {
  const problem = useRide((state) => state.problem);
  const shortcoming = problem?.cause === 'pin' ? 'A pin is not met' : 'The track is cut short';
  const outcome = problem !== null && !summary.isClosed ? shortcoming : describeOutcome(summary);
  const text = useNamedOutcome(`${outcome}. ${describeFiguresEnd(summary) ?? ''}`);
  return (
    <p className="outcome note" title={text}>
      {text}
    </p>
  );
}

function Measures({ view: { summary, bones, network } }: { view: RideView }): ReactNode {
  const units = useUnits();
  const terrain = useDocument((state) => designOf(state).site.terrain);
  const { heightM } = useMemo(() => heightsOf({ bones, network }, groundOf(terrain)), [bones, network, terrain]);
  const figures = {
    Length: units.format(summary.lengthM, 'm'),
    Height: units.format(heightM, 'm'),
    'Top speed': units.format(summary.maxSpeedMps, 'm/s'),
    'Ride time': units.format(summary.rideTime.riddenS, 's'),
    Airtime: units.format(summary.airtimeS, 's', 1),
    Inversions: `${summary.inversions}`,
  };
  return <FigureList className="figures measures" figures={figures} />;
}

function Rating({ name }: { name: keyof Ratings }): ReactNode {
  const rating = useRide(({ view }) => view?.summary.ratings[name] ?? 0);
  return (
    <div>
      <dt>{RATING_LABELS[name]}</dt>
      <dd>
        {rating.toFixed(2)} <RatingDelta rating={name} />
        <small>{bandOf(rating)}</small>
      </dd>
    </div>
  );
}

function Extremes({ axis }: { axis: Axis }): ReactNode {
  const units = useUnits();
  const range = useRide(({ view }) => {
    const { min = 0, max = 0 } = view?.summary.g[axis] ?? {};
    return `${units.number(min, 'g', 2)} to ${units.format(max, 'g', 2)}`;
  });
  return (
    <div>
      <dt className="row">
        <span className="dot" style={{ background: CHANNELS[axis].colour }} />
        {CHANNELS[axis].label}
      </dt>
      <dd>{range}</dd>
    </div>
  );
}

/** Each figure follows the ride by itself, so that a drag does not render the tooltips. */
const RiderFigures = memo(function RiderFigures({ rider }: { rider: string }): ReactNode {
  return (
    <>
      <Hint text={`${RATINGS_CAVEAT} A signed figure is the change with the last edit.`}>
        <dl className="figures ratings">
          {RATING_NAMES.map((name) => (
            <Rating key={name} name={name} />
          ))}
        </dl>
      </Hint>
      <Hint text={`The extremes in ${rider}, after the 5 Hz filter.`}>
        <dl className="figures extremes">
          {AXES.map((axis) => (
            <Extremes key={axis} axis={axis} />
          ))}
        </dl>
      </Hint>
    </>
  );
});

/** A bar along the foot of the window, where it takes no room from the fields. */
export function RideFigures(): ReactNode {
  const view = useView();
  const problem = useRide((state) => state.problem);
  const isComputing = useRide((state) => state.isComputing);
  const whyEmpty = isComputing ? 'Working out the ride…' : 'Figures appear once there is track to ride.';
  return (
    <section className="ride-figures" aria-label="Ride figures" aria-busy={isComputing}>
      <RideFailure />
      {view ? (
        <>
          <div className="standing">
            <div className="row">
              <Verdict />
              <FindingCount />
              <span className="note rider">{describeRider(view)}</span>
            </div>
            <Outcome view={view} />
          </div>
          <Measures view={view} />
          <RiderFigures rider={describeRider(view)} />
        </>
      ) : (
        <p className="note">
          <Worded text={problem?.message ?? whyEmpty} />
        </p>
      )}
    </section>
  );
}
