import type { ReactNode } from 'react';
import { UTILISATION_COLOURS } from '../../state/heatMaps';
import { type ShownLoads, useLoads } from '../../state/results/loadsStore';
import './structure.css';

function standingOf({ result, failure, isCurrent }: ShownLoads): string | null {
  if (failure) return 'The loads could not be worked out.';
  if (isCurrent) return null;
  return result ? 'Out of date. Updating…' : 'Working out the loads…';
}

export function UtilisationLegend(): ReactNode {
  const standing = standingOf(useLoads());
  const { ramp, overloaded } = UTILISATION_COLOURS;
  return (
    <figure className="legend utilisation-legend glass" aria-label="Utilisation scale">
      <div className="legend-ramp" style={{ background: `linear-gradient(to right, ${ramp.join()})` }} />
      <div className="legend-ramp" style={{ background: overloaded }} />
      <figcaption>
        <span>0%</span>
        <span>50%</span>
        <span>100%</span>
      </figcaption>
      <span>Over</span>
      {standing && <p role="status">{standing}</p>}
    </figure>
  );
}
