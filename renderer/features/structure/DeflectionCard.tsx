// Over the 3D view: how much the deflected shape is exaggerated, and how far the frame really moves.
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RideView } from '../../../shared/analysis';
import { Slider } from '../../kit/widgets/Slider';
import { usePlayback } from '../../state/playback/playback';
import { useUnits } from '../../state/units';
import { CommandButton } from '../../view/controls/CommandButton';
import { LiveText } from '../../view/controls/LiveText';
import { STRUCTURE_COMMANDS } from './commands';
import { FACTORS, greatestMoveM } from './deflection';
import { type Deflection, useDeflection, useDeflectionView } from './shownDeflection';
import './structure.css';

const HIDE = { label: 'Hide the Deflected Shape', icon: X, run: STRUCTURE_COMMANDS.showDeflection.run };

function Exaggeration({ view, factor, movesAt }: Deflection & { view: RideView }): ReactNode {
  const units = useUnits();
  const textAt = (timeS: number): string => units.format(1000 * greatestMoveM(movesAt(view, timeS)), 'mm', 2);
  return (
    <>
      <div className="row">
        <span className="grow">Exaggerated</span>
        <Slider
          label="Exaggeration"
          {...{ min: 0, max: FACTORS.length - 1, step: 1 }}
          value={FACTORS.indexOf(factor)}
          text={`× ${factor}`}
          onChange={(index) => useDeflectionView.setState({ chosenFactor: FACTORS[index] })}
        />
      </div>
      <div className="row">
        <span className="grow">A full train here moves it</span>
        <LiveText className="deflection-now" textAt={textAt} />
      </div>
    </>
  );
}

export function DeflectionCard({ view }: { view: RideView | null }): ReactNode {
  const shown = useDeflection();
  const isRiding = usePlayback(({ mode }) => mode === 'ride');
  if (!view || !shown) return null;
  const { deflection, failure, isCurrent } = shown;
  return (
    <section
      className="deflection-card glass"
      aria-label="Deflected shape"
      aria-busy={!isCurrent}
      data-riding={isRiding}
    >
      <header className="row">
        <strong className="grow">Deflected shape</strong>
        <CommandButton command={HIDE} />
      </header>
      {deflection && <Exaggeration view={view} {...deflection} />}
      {!deflection && (
        <p role="status">{failure ? `The loads could not be worked out: ${failure}` : 'Working out the loads…'}</p>
      )}
    </section>
  );
}
