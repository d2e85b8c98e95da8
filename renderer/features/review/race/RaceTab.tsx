import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Race, rivalsOf } from '../../../../shared/analysis';
import {
  describeLead,
  describeLoads,
  describeResult,
  heatColumns,
  LEAD_METHOD,
  NEAR_MISS_METHOD,
  nearMissColumns,
  nearMissesTitle,
  raceTitle,
} from '../../../../shared/report';
import { ChoiceInput } from '../../../kit/widgets/Choice';
import { DataTable } from '../../../kit/widgets/DataTable';
import { Part } from '../../../kit/widgets/Part';
import { useCommittedDesign } from '../../../state/document/documentStore';
import { type ShownRace, useRaceStore, useRaces } from '../../../state/results/raceStore';
import { useUnits } from '../../../state/units';
import { DispatchFields, dispatchAllTogether } from './DispatchFields';
import { LeadChart } from './LeadChart';
import { goToNearMiss } from './nearMisses';
import './race.css';

function Results({ shown }: { shown: ShownRace }): ReactNode {
  const units = useUnits();
  const { race, heat, side, clockS } = shown;
  const hasLead = heat.lead.length > 0;
  return (
    <>
      <Part
        title={describeLoads(race, heat)}
        note={hasLead ? `${describeLead(race, heat, units)} ${LEAD_METHOD}` : undefined}
      >
        <strong role="status" aria-label="Result">
          {describeResult(race, heat)}
        </strong>
        {hasLead && <LeadChart {...shown} />}
        {clockS > 0 && (
          <p className="note">
            Times are from the shared signal. The playhead starts {units.format(clockS, 's', 1)} later, as{' '}
            {race.entrants[side].name} leaves.
          </p>
        )}
      </Part>
      <Part title={nearMissesTitle([heat])} note={units.word(NEAR_MISS_METHOD)}>
        {heat.nearMisses.length > 0 ? (
          <DataTable
            label="Near misses"
            rows={heat.nearMisses}
            columns={nearMissColumns(race, units)}
            onPick={(nearMiss) => goToNearMiss(shown, nearMiss)}
          />
        ) : (
          <p>There are none.</p>
        )}
      </Part>
      <Part title="Light and heavy trains" note="Click a row to see its lead and its near misses.">
        <DataTable
          label="Loads"
          rows={race.heats}
          columns={heatColumns(race, units)}
          onPick={(picked) => useRaceStore.setState({ heatIndex: race.heats.indexOf(picked) })}
          rowProps={(row) => ({ 'aria-selected': row === heat })}
        />
      </Part>
    </>
  );
}

function RacePicker({ races, shown }: { races: Race[]; shown: ShownRace }): ReactNode {
  return (
    <ChoiceInput
      label="Race"
      hint="The chosen coaster races each one that it dispatches with."
      options={Object.fromEntries(races.map((race, index) => [index, raceTitle(race)]))}
      value={`${races.indexOf(shown.race)}`}
      onChange={(index) => useRaceStore.setState({ raceIndex: Number(index), heatIndex: 0 })}
    />
  );
}

/** After an edit the last race stays, dimmed, until the new one arrives. */
function Races(): ReactNode {
  const { races, shown, failure, isCurrent } = useRaces();
  if (failure) {
    return (
      <div className="empty-state" role="alert">
        <strong>The race could not be run</strong>
        <p>{failure}</p>
      </div>
    );
  }
  if (races && shown) {
    return (
      <div className="review-stack" aria-busy={!isCurrent}>
        {races.length > 1 && <RacePicker races={races} shown={shown} />}
        <Results shown={shown} />
      </div>
    );
  }
  if (isCurrent) return <p className="empty-state">The race appears once the other coaster has track.</p>;
  return (
    <div className="empty-state" role="status" aria-busy>
      <LoaderCircle className="spinning" aria-hidden />
      Running the race…
    </div>
  );
}

export function RaceTab(): ReactNode {
  const hasRival = rivalsOf(useCommittedDesign()).length > 0;
  return (
    <div className="review-stack race-tab">
      <Part title="Dispatch">
        <DispatchFields />
      </Part>
      {hasRival ? (
        <Races />
      ) : (
        <div className="empty-state">
          <p>Coasters that dispatch together race each other. Their lead and their near misses appear here.</p>
          <button type="button" className="button primary" onClick={dispatchAllTogether}>
            Dispatch all together
          </button>
        </div>
      )}
    </div>
  );
}
