import { CircleAlert, History, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeUnloaded, STRUCTURE_CAVEAT, structureFigures } from '../../../shared/report';
import type { StructureLoads } from '../../../shared/structure';
import { showDialog } from '../../kit/dialogs';
import { FigureList } from '../../kit/widgets/FigureList';
import { retryLoads, useLoads } from '../../state/results/loadsStore';
import { useUnits } from '../../state/units';
import { CommandButton } from '../../view/controls/CommandButton';
import { commandOf } from '../../view/registry/features';
import { BillPart } from './BillPart';
import { STRUCTURE_COMMANDS, TOGGLE_UTILISATION } from './commands';
import { Footers, HardestSupports, HardestTrack } from './LoadTables';
import './structure.css';

function Results({ loads, isCurrent }: { loads: StructureLoads; isCurrent: boolean }): ReactNode {
  const units = useUnits();
  const unloaded = describeUnloaded(loads, units);
  return (
    <div className="review-stack" aria-busy={!isCurrent}>
      {unloaded && (
        <p className="review-standing row">
          <CircleAlert className="error" aria-hidden />
          {unloaded}
        </p>
      )}
      <FigureList className="review-figures" figures={structureFigures(loads, units)} />
      <HardestSupports loads={loads} />
      <HardestTrack loads={loads} />
      <Footers loads={loads} />
      <BillPart loads={loads} />
    </div>
  );
}

export function StructureTab(): ReactNode {
  const { result, failure, isCurrent } = useLoads();
  if (failure) {
    return (
      <div className="empty-state" role="alert">
        <strong>The loads could not be worked out</strong>
        <p>{failure}</p>
        <button type="button" className="button" onClick={retryLoads}>
          Try again
        </button>
      </div>
    );
  }
  if (!result) {
    return (
      <div className="empty-state" role="status" aria-busy>
        <LoaderCircle className="spinning" aria-hidden />
        Working out the loads…
      </div>
    );
  }
  return (
    <div className="review-stack structure-tab">
      <div className="row structure-buttons">
        <CommandButton command={TOGGLE_UTILISATION} text="Heat map" />
        <CommandButton command={STRUCTURE_COMMANDS.showDeflection} text="Deflected shape" />
        <CommandButton command={commandOf('chartWheels')} text="Wheel loads" />
        {!isCurrent && (
          <span className="note row" role="status">
            <History className="warning" aria-hidden />
            Out of date
          </span>
        )}
      </div>
      <p className="note">
        {STRUCTURE_CAVEAT}{' '}
        <button
          type="button"
          className="link"
          onClick={() => showDialog({ kind: 'manual', subject: 'structure-methods.md' })}
        >
          How it is worked out
        </button>
      </p>
      <Results loads={result.loads} isCurrent={isCurrent} />
    </div>
  );
}
