// Pinning the selection, and marking the sections that may bend to meet a pin.
import { changeSection, pinHolderOf, removePins, sectionsOf } from '../../../shared/design';
import { currentDesign, edit } from '../../state/document/documentStore';
import { select, selectedIds, selectedSections } from '../../state/document/selection';
import { assist } from '../../state/editing/assists';

/** The places in the list of the sections whose pins would hold the selection. */
function pinHolders(): number[] {
  const sections = sectionsOf(currentDesign());
  return sections.flatMap(({ id }, index) => (selectedIds().includes(id) ? pinHolderOf(sections, index) : []));
}

export const isSelectionPinned = (): boolean => pinHolders().some((index) => sectionsOf(currentDesign())[index].pin);

export const isSelectionSlack = (): boolean => selectedSections().some(({ isSlack }) => isSlack);

/** The first section stays where the start puts it. */
export const canPinSelection = (): boolean => isSelectionPinned() || pinHolders().some((index) => index > 0);

async function assistKeepingSelection(label: string, failure: string, type: 'pin' | 'slack'): Promise<void> {
  const ids = selectedIds();
  if (await assist(label, failure, () => ({ type, ids }))) select(ids);
}

export function togglePin(): unknown {
  if (isSelectionPinned()) return edit('Unpin', (design) => removePins(design, selectedIds()));
  return assistKeepingSelection('Pin', 'Could not pin it', 'pin');
}

export function toggleSlack(): unknown {
  if (!isSelectionSlack()) return assistKeepingSelection('Mark as Slack', 'Could not mark it as slack', 'slack');
  return edit('Keep Shape', (design) =>
    selectedIds().reduce((changed, id) => changeSection(changed, id, { isSlack: undefined }), design),
  );
}
