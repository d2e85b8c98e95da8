import { sum } from 'd3-array';
import { CircleAlert, History, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, type Units } from '../../../shared/core';
import { structureFigures } from '../../../shared/report';
import type { StructureLoads } from '../../../shared/structure';
import { showDialog } from '../../kit/dialogs';
import { FigureList } from '../../kit/widgets/FigureList';
import { retryLoads, useLoads } from '../../state/results/loadsStore';
import { useUnits } from '../../state/units';
import { CommandButton } from '../../view/controls/CommandButton';
import { commandOf } from '../../view/registry/features';
import { STRUCTURE_COMMANDS, TOGGLE_UTILISATION } from './commands';
import { Footers, HardestSupports, HardestTrack } from './LoadTables';
import './structure.css';

/** Null if everything leads to a footer. */
function describeLoose({ spans, supportIds }: StructureLoads['loose'], units: Units): string | null {
  const lengthM = sum(spans, ({ startM, endM }) => endM - startM);
  const parts = [
    ...(spans.length > 0 ? [`${units.format(lengthM, 'm')} of track`] : []),
    ...(supportIds.length > 0 ? [counted(supportIds.length, 'support')] : []),
  ];
  return parts.length > 0 ? `Joined to no footer, and left out of all but the mass: ${parts.join(' and ')}.` : null;
}

function Results({ loads, isCurrent }: { loads: StructureLoads; isCurrent: boolean }): ReactNode {
  const units = useUnits();
  const loose = describeLoose(loads.loose, units);
  return (
    <div className="review-stack" aria-busy={!isCurrent}>
      {loose && (
        <p className="review-standing row">
          <CircleAlert className="error" aria-hidden />
          {loose}
        </p>
      )}
      <FigureList className="review-figures" figures={structureFigures(loads, units)} />
      <HardestSupports loads={loads} />
      <HardestTrack loads={loads} />
      <Footers loads={loads} />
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
        This is a concept estimate, without fatigue, joints or soil.{' '}
        <button type="button" className="link" onClick={() => showDialog({ kind: 'manual', subject: 'structure.md' })}>
          How it is worked out
        </button>
      </p>
      <Results loads={result.loads} isCurrent={isCurrent} />
    </div>
  );
}
