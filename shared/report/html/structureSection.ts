// The structure, in the report.
import { type Report, sectionNameAt } from '../../analysis';
import type { Units } from '../../core';
import { billOf, type StructureLoads } from '../../structure';
import { billColumns, billFigures, billRowsOf, describeUnloaded, STRUCTURE_CAVEAT } from '../shown/billTables';
import {
  footerColumns,
  footerRowsOf,
  structureFigures,
  supportColumns,
  supportRowsOf,
  trackColumns,
  trackRowsOf,
} from '../shown/structureTables';
import { type Content, note, section, type TableColumn, table, tiles } from './markup';

const LISTED = 5;

function worstSection<Row>(title: string, rows: readonly Row[], columns: TableColumn<Row>[]): Content {
  return rows.length > 0 && section(title, table(rows.slice(0, LISTED), columns));
}

export function structureSections({ track }: Report, loads: StructureLoads, units: Units): Content {
  const nameAt = (distanceM: number): string => sectionNameAt(track, distanceM);
  const bill = billOf(loads);
  const lifted = footerRowsOf(loads, 'maxUpN').filter(({ maxUpN }) => maxUpN > 0);
  const unloaded = describeUnloaded(loads, units);
  return [
    section(
      'Structure',
      tiles(structureFigures(loads, units)),
      note('Loads are the worst of its own weight, a full train and wind. At 100% a member is at its allowable load.'),
      unloaded && note(unloaded),
      note(STRUCTURE_CAVEAT),
    ),
    section('Bill of materials', tiles(billFigures(bill, units)), table(billRowsOf(bill), billColumns(units))),
    worstSection('Hardest-worked supports', supportRowsOf(loads), supportColumns(nameAt, units)),
    worstSection('Hardest-worked track', trackRowsOf(loads, nameAt), trackColumns(nameAt, units)),
    worstSection('Footers pressed hardest', footerRowsOf(loads, 'maxDownN'), footerColumns(nameAt, units)),
    worstSection('Footers lifted hardest', lifted, footerColumns(nameAt, units)),
  ];
}
