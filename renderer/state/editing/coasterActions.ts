// What the user does to a coaster as a whole.
import { phraseOf, quoted } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { markCoaster, removeCoaster, renameCoaster, withFirst, withoutPlan } from '../../../shared/design';
import type { Assisted, Operation } from '../../../shared/host';
import { notify } from '../../kit/notices';
import { chosenCoaster, currentDesign, edit, refuseIfLocked, tryEdit, undo } from '../document/documentStore';
import { asFinished, finishEdit } from '../document/finishEdit';
import { host } from '../host';
import { setMode } from '../playback/playback';
import { assistBy } from './assists';

/** The last edit is finished first, so that a copy or a mirror image is of the track as it will stay. */
function arrange(label: string, failure: string, operation: Operation): Promise<Assisted | null> {
  return assistBy(label, failure, async (unfinished) => {
    const design = await finishEdit(unfinished);
    const result = await host().request('assist', { design: withoutPlan(design), operation });
    if (!result.ok) return result;
    return { ok: true, value: { ...result.value, design: asFinished({ ...result.value.design, site: design.site }) } };
  });
}

export async function addCoaster(): Promise<Assisted | null> {
  const added = await arrange('Add Coaster', 'Could not add a coaster', { type: 'addCoaster' });
  if (added) setMode('build');
  return added;
}

export const duplicateChosen = (isMirrored: boolean): Promise<Assisted | null> =>
  arrange('Duplicate Coaster', 'Could not duplicate the coaster', { type: 'duplicateCoaster', isMirrored });

export async function mirrorChosen(): Promise<void> {
  if (!refuseIfLocked()) await arrange('Mirror Coaster', 'Could not mirror the coaster', { type: 'mirrorCoaster' });
}

export const insertCoastersOf = (other: Design, fileName: string): Promise<Assisted | null> =>
  arrange('Insert Coaster', `Could not insert ${fileName}`, { type: 'insertCoasters', other: withoutPlan(other) });

export function deleteChosen(): void {
  const { id, name } = chosenCoaster();
  if (tryEdit('Delete Coaster', (design) => removeCoaster(design, id)))
    notify({ tone: 'success', title: `Deleted ${quoted(name)}`, action: { label: 'Undo', run: undo } });
}

export function rename(id: string, name: string): void {
  try {
    edit('Rename Coaster', (design) => renameCoaster(design, id, name));
  } catch (error) {
    notify({ tone: 'warning', title: 'Could not rename the coaster', lines: [phraseOf(error)] });
  }
}

export const setLocked = (id: string, isLocked: boolean): void =>
  edit(isLocked ? 'Lock Coaster' : 'Unlock Coaster', (design) => markCoaster(design, id, 'isLocked', isLocked));

/** One coaster at least stays in view. */
export const canHide = (id: string): boolean => currentDesign().tracks.some((each) => each.id !== id && !each.isHidden);

/** The chosen coaster is always drawn, so hiding it chooses another. */
export function setHidden(id: string, isHidden: boolean): void {
  if (isHidden && !canHide(id)) return;
  edit(isHidden ? 'Hide Coaster' : 'Show Coaster', (design) => {
    const marked = markCoaster(design, id, 'isHidden', isHidden);
    const isChosenGoing = isHidden && id === design.tracks[0].id;
    return isChosenGoing
      ? withFirst(
          marked,
          marked.tracks.findIndex((each) => !each.isHidden),
        )
      : marked;
  });
}
