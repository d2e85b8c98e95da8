// The bill of materials, and the files that the structure can be exported as.
import { type ReactNode, useMemo } from 'react';
import { billColumns, billFigures, billRowsOf, type ReportKind } from '../../../shared/report';
import { billOf, type StructureLoads } from '../../../shared/structure';
import { DataTable } from '../../kit/widgets/DataTable';
import { FigureList } from '../../kit/widgets/FigureList';
import { Part } from '../../kit/widgets/Part';
import { exportReport } from '../../state/files/reportExport';
import { useUnits } from '../../state/units';

const EXPORTS: [ReportKind, string][] = [
  ['footers', 'Footers CSV…'],
  ['members', 'Members CSV…'],
  ['bill', 'Bill CSV…'],
  ['wheels', 'Wheel loads CSV…'],
  ['calculix', 'CalculiX…'],
];

export function BillPart({ loads }: { loads: StructureLoads }): ReactNode {
  const units = useUnits();
  const bill = useMemo(() => billOf(loads), [loads]);
  return (
    <>
      <Part title="Bill of materials">
        <FigureList className="review-figures" figures={billFigures(bill, units)} />
        <DataTable label="Bill of materials" rows={billRowsOf(bill)} columns={billColumns(units)} />
      </Part>
      <Part title="Export">
        <div className="row structure-buttons">
          {EXPORTS.map(([kind, text]) => (
            <button key={kind} type="button" className="button" onClick={() => exportReport(kind)}>
              {text}
            </button>
          ))}
        </div>
      </Part>
    </>
  );
}
