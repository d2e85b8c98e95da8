import type { ReactNode } from 'react';
import type { RideView } from '../../../shared/analysis';
import type { Status } from '../../../shared/studies';
import { FigureList } from '../../kit/widgets/FigureList';
import { useDesign } from '../../state/document/documentStore';
import { useUnits } from '../../state/units';
import { useExplore } from './exploreStore';
import { nameOf, type Readout, readoutOf } from './readouts';

/** The status changes at every step, so a display renders only when its words do. */
function useWords<Words>(say: (status: Status) => Words): Words | null {
  return JSON.parse(useExplore(({ status }) => JSON.stringify(status && say(status))));
}

export function Crosshair({ view }: { view: RideView }): ReactNode {
  const context = { view, design: useDesign(), units: useUnits() };
  const target = useWords(({ seat, aim }) => {
    if (seat !== 'foot') return null;
    return aim ? `${nameOf(aim.surface, context)} · ${context.units.format(aim.distanceM, 'm')}` : '';
  });
  if (target === null) return null;
  return (
    <div className="crosshair" data-has-target={target !== ''}>
      <output aria-label="Aimed at" aria-live="off">
        {target}
      </output>
    </div>
  );
}

export function Underfoot({ view }: { view: RideView }): ReactNode {
  const context = { view, design: useDesign(), units: useUnits() };
  const readout = useWords<Readout>((status) => readoutOf(status, context));
  if (!readout) return null;
  return (
    <section className="underfoot glass" aria-label="Underfoot">
      <h3>{readout.title}</h3>
      <FigureList className="figures" figures={readout.figures} />
      {readout.note && <p className="note">{readout.note}</p>}
    </section>
  );
}
