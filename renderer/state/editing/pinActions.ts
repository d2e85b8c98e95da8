// Pinning the selection, and choosing what gives way to pins.
import { changeSection, released, sectionsOf } from '../../../shared/design';
import { PALETTE, type PieceName } from '../../../shared/tools';
import { notify } from '../../kit/notices';
import { currentDesign, edit, undo } from '../document/documentStore';
import { select, selectedIds, selectedSections } from '../document/selection';
import { assist } from './assists';

export const isSelectionPinned = (): boolean => selectedSections().some(({ pin }) => pin);

export const isSelectionSlack = (): boolean => selectedSections().some(({ isSlack }) => isSlack);

/** The first section stays where the start puts it. */
export const canPinSelection = (): boolean =>
  isSelectionPinned() || selectedIds().some((id) => id !== sectionsOf(currentDesign())[0]?.id);

async function assistKeepingSelection(label: string, failure: string, type: 'pin' | 'slack'): Promise<void> {
  const ids = selectedIds();
  if (await assist(label, failure, () => ({ type, ids }))) select(ids);
}

export function togglePin(): unknown {
  if (isSelectionPinned()) return edit('Unpin', (design) => released(design, selectedIds()));
  return assistKeepingSelection('Pin', 'Could not pin it', 'pin');
}

export function toggleSlack(): unknown {
  if (!isSelectionSlack()) return assistKeepingSelection('Mark as Slack', 'Could not mark it as slack', 'slack');
  return edit('Keep Shape', (design) =>
    selectedIds().reduce((changed, id) => changeSection(changed, id, { isSlack: undefined }), design),
  );
}

export async function replaceSelection(piece: PieceName): Promise<void> {
  const known = new Set(sectionsOf(currentDesign()).map(({ id }) => id));
  const ids = selectedIds();
  const label = `Replace with ${PALETTE[piece].label}`;
  const replaced = await assist(label, 'Could not replace it', () => ({ type: 'replace', ids, piece }));
  if (!replaced) return;
  // Not the section that was pinned, nor a connector that leads to it.
  select(replaced.ids.filter((id) => !known.has(id)).slice(0, 1));
  if (!replaced.advice) return;
  const action = { label: 'Undo', run: undo };
  notify({ tone: 'warning', title: 'The new piece has brought a fault', lines: [replaced.advice], action });
}

export function replaceSelectionByConnector(): Promise<unknown> {
  const failure = 'Could not put in a connector';
  return assist('Replace with Connector', failure, () => ({ type: 'toConnector', ids: selectedIds() }));
}
