// The hardest-worked supports, track and footers. A click on a row goes there.
import { type ReactNode, useMemo, useState } from 'react';
import { labelOfId, sectionsOf } from '../../../shared/design';
import { sectionAt } from '../../../shared/geometry';
import {
  type BeamRow,
  type FooterRow,
  footerColumns,
  footerRowsOf,
  middleOfM,
  type SectionNamer,
  supportColumns,
  supportRowsOf,
  trackColumns,
  trackRowsOf,
} from '../../../shared/report';
import type { Envelope, LoadedSpan, LoadedSupport, StructureLoads } from '../../../shared/structure';
import { Segments } from '../../kit/widgets/Choice';
import { DataTable } from '../../kit/widgets/DataTable';
import { Part } from '../../kit/widgets/Part';
import { useCommittedDesign } from '../../state/document/documentStore';
import { selectedSupport, selectSupport } from '../../state/editing/supportSelection';
import { useView } from '../../state/results/rideStore';
import { useUnits } from '../../state/units';
import { goToPlace, goToSupport } from '../../view/findings/goTo';

const ROWS = 5;
const FOOTER_ORDERS = { maxDownN: 'Down', maxUpN: 'Uplift', maxShearN: 'Shear' };
type FooterOrder = keyof typeof FOOTER_ORDERS;

/** The frame of a switch is no support that can be selected, so for that it is the track above it. */
function goToBeam({ id, distanceM }: LoadedSupport, beam?: number): void {
  goToPlace({ distanceM });
  goToSupport({ id, beam });
}

function goToFooter({ support, index }: FooterRow): void {
  goToBeam(support);
  const laid = selectedSupport();
  if (laid?.footers[index]) selectSupport(laid.id, { kind: 'node', index: laid.nodes.indexOf(laid.footers[index]) });
}

function useSectionNamer(): SectionNamer {
  const [view, design] = [useView(), useCommittedDesign()];
  return (distanceM) => (view && labelOfId(sectionsOf(design), sectionAt(view.sections, distanceM).id)) ?? '';
}

const markOverloaded = ({ utilisation }: Envelope): { className?: string } =>
  utilisation > 1 ? { className: 'error' } : {};

export function HardestSupports({ loads }: { loads: StructureLoads }): ReactNode {
  const columns = supportColumns(useSectionNamer(), useUnits());
  const rows = useMemo(() => supportRowsOf(loads).slice(0, ROWS), [loads]);
  if (rows.length === 0) return null;
  return (
    <Part title="Hardest-worked supports">
      <DataTable<BeamRow>
        label="Hardest-worked supports"
        rows={rows}
        columns={columns}
        rowProps={markOverloaded}
        onPick={({ support, index }) => goToBeam(support, index)}
      />
    </Part>
  );
}

export function HardestTrack({ loads }: { loads: StructureLoads }): ReactNode {
  const columns = trackColumns(useSectionNamer(), useUnits());
  const sections = useView()?.sections;
  const rows = useMemo(
    () => trackRowsOf(loads, (distanceM) => sections && sectionAt(sections, distanceM)).slice(0, ROWS),
    [loads, sections],
  );
  if (rows.length === 0) return null;
  return (
    <Part title="Hardest-worked track">
      <DataTable<LoadedSpan>
        label="Hardest-worked track"
        rows={rows}
        columns={columns}
        rowProps={markOverloaded}
        onPick={(span) => goToPlace({ distanceM: middleOfM(span) })}
      />
    </Part>
  );
}

export function Footers({ loads }: { loads: StructureLoads }): ReactNode {
  const [order, setOrder] = useState<FooterOrder>('maxDownN');
  const columns = footerColumns(useSectionNamer(), useUnits());
  const rows = useMemo(() => footerRowsOf(loads, order), [loads, order]);
  if (rows.length === 0) return null;
  const lifted = rows.filter(({ maxUpN }) => maxUpN > 0).length;
  return (
    <Part title="Footers" note={`Footers that the train or the wind lifts: ${lifted} of ${rows.length}.`}>
      <div className="row">
        <span className="note">Greatest</span>
        <Segments<FooterOrder>
          label="Footers with the greatest"
          options={FOOTER_ORDERS}
          value={order}
          onChange={setOrder}
        />
      </div>
      <DataTable label="Footers" rows={rows.slice(0, ROWS)} columns={columns} onPick={goToFooter} />
    </Part>
  );
}
