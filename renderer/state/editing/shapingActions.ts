// Changing how the selected sections are shaped.
import { isJunction, isShapedByForce, sectionsOf } from '../../../shared/design';
import type { Operation } from '../../../shared/host';
import { currentDesign } from '../document/documentStore';
import { hasSelection, select, selectedIds, selectedSections } from '../document/selection';
import { assist, tellOfNewFault } from './assists';

/** Something is selected, and none of it is a switch or moving track, whose shape no tool can change. */
export const isSelectionPlain = (): boolean => hasSelection() && !selectedSections().some(isJunction);

async function keepingSelection(label: string, failure: string, operation: Operation): Promise<void> {
  const ids = selectedIds();
  const reshaped = await assist(label, failure, () => operation);
  select(ids);
  tellOfNewFault(reshaped);
}

export function shapeSelectionBy(way: 'force' | 'angles'): Promise<void> {
  const label = way === 'force' ? 'Make It Flow' : 'Shape by Angles';
  return keepingSelection(label, `Could not shape it by ${way}`, { type: 'shapeBy', way, ids: selectedIds() });
}

export function reshapeForArrival(reach: 'selection' | 'onward'): Promise<void> {
  const sections = sectionsOf(currentDesign());
  const onward = sections.slice(sections.findIndex(({ id }) => id === selectedIds()[0])).filter(isShapedByForce);
  const ids = reach === 'onward' ? onward.map(({ id }) => id) : selectedIds();
  return keepingSelection('Reshape for Speed', 'Could not reshape it', { type: 'shapeForArrival', ids });
}

export function convertToForceCurves(): Promise<unknown> {
  return assist('Convert to Force Curves', 'Could not convert to force curves', () => ({
    type: 'toForceCurves',
    ids: selectedIds(),
  }));
}
