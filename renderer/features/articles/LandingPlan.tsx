import { type ReactNode, useMemo, useState } from 'react';
import type { RideView } from '../../../shared/analysis';
import { type Phrase, phrase, quoted } from '../../../shared/core';
import { stationsIn } from '../../../shared/dynamics';
import {
  describeRider,
  ENERGY_COLOURS,
  FULL_WIDTH,
  type LandingDot,
  landingMapOf,
  PLAN,
  scaleLengthOf,
} from '../../../shared/report';
import type { Study } from '../../../shared/studies';
import { describeEnergy, describeHit } from '../../../shared/studies';
import { useNeighbours } from '../../state/results/neighbourRides';
import { useUnits } from '../../state/units';
import { currentGround } from '../../view/rideCameras/viewpoint';
import { showTrial } from './following';

const SCALE_BAR = { x: 12, y: PLAN.height - 12 };

const keyOf = ({ trial }: LandingDot): string => `${trial.step} ${trial.row} ${trial.seat}`;

const describeDot = ({ trial }: LandingDot): Phrase =>
  phrase`From ${quoted(trial.sectionLabel)}, ${describeRider(trial)}: ${describeHit(trial.landing)}.`;

/** The table of the hardest landings is the keyboard's way to the same flights. */
export function LandingPlan({ study, view }: { study: Study; view: RideView }): ReactNode {
  const units = useUnits();
  const [pointed, setPointed] = useState<LandingDot | null>(null);
  const neighbours = useNeighbours();
  const map = useMemo(() => {
    const others = neighbours.map((neighbour) => neighbour.view);
    return landingMapOf(study, { ...view, others, stations: stationsIn(view.zones), ground: currentGround() });
  }, [study, view, neighbours]);
  const { factor, symbol } = units.of('m');
  const scaleLength = scaleLengthOf(map.unitsPerM, factor);
  const scaleEnd = SCALE_BAR.x + (scaleLength / factor) * map.unitsPerM;
  return (
    <figure className="landing-plan">
      <svg viewBox={`0 0 ${FULL_WIDTH} ${PLAN.height}`} role="img" aria-label="Plan of the landing places">
        <path className="lake" d={map.lakes.join('')} />
        <path className="station" d={map.stations.join('')} />
        <path className="rails" d={map.otherTracks} opacity={0.35} />
        <path className="rails" d={map.track} />
        <path className="scale" d={`M${SCALE_BAR.x} ${SCALE_BAR.y}H${scaleEnd}`} />
        <text x={scaleEnd + 6} y={SCALE_BAR.y + 4}>{`${scaleLength} ${symbol} · north is ${map.north}`}</text>
        {pointed && <path className="throw" d={`M${pointed.from}L${pointed.at}`} />}
        {map.dots.map((dot) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: see above
          <circle
            key={keyOf(dot)}
            className="landing"
            cx={dot.at[0]}
            cy={dot.at[1]}
            r={dot === pointed ? 7 : 4.5}
            fill={dot.colour}
            onPointerEnter={() => setPointed(dot)}
            onPointerLeave={() => setPointed(null)}
            onClick={() => void showTrial(study, dot.trial)}
          />
        ))}
        {map.dots
          .filter(({ isHarmful }) => isHarmful)
          .map((dot) => (
            <circle key={keyOf(dot)} className="harm-ring" cx={dot.at[0]} cy={dot.at[1]} r={7.5} />
          ))}
      </svg>
      <figcaption className="row note">
        <span className="grow">
          {pointed
            ? units.word(describeDot(pointed))
            : 'Click a dot to see its flight. A ringed one struck a rider or the station.'}
        </span>
        {!pointed && (
          <>
            0
            <span
              className="legend-ramp"
              style={{ background: `linear-gradient(to right, ${ENERGY_COLOURS.join()})` }}
            />
            {units.word(describeEnergy(map.maxJ))}
          </>
        )}
      </figcaption>
    </figure>
  );
}
