import { Merge, Split } from 'lucide-react';
import { type Design, type Section, sectionsOf } from '../../../shared/design';
import type { Assisted, Result } from '../../../shared/host';
import { showDialog } from '../../kit/dialogs';
import { notify } from '../../kit/notices';
import { currentDesign, undo } from '../../state/document/documentStore';
import { hasSelection, select, selectedIds } from '../../state/document/selection';
import { assist, assistBy } from '../../state/editing/assists';
import { rejoinableFork } from '../../state/editing/selectedBranch';
import { host } from '../../state/host';
import { usePalette } from '../../state/panes/paletteStore';
import { defineCommands } from '../../view/registry/command';
import { revealWhenBuilt } from '../../view/viewport/cameraMoves';

const knownIds = (): Set<string> => new Set(sectionsOf(currentDesign()).map(({ id }) => id));

function showAdded(known: Set<string>, kind: Section['kind']): void {
  const added = sectionsOf(currentDesign()).filter((section) => section.kind === kind && !known.has(section.id));
  select(added.slice(0, 1).map(({ id }) => id));
  revealWhenBuilt(selectedIds());
}

async function addSwitchHere(): Promise<void> {
  const [known, id] = [knownIds(), selectedIds().at(-1) ?? ''];
  const { side } = usePalette.getState();
  if (!(await assist('Add Switch', 'Could not add a switch', () => ({ type: 'addSwitch', id, side })))) return;
  // The next piece goes on the branch.
  showAdded(known, 'curve');
}

const trials = new WeakMap<Design, Map<string, Promise<Result<Assisted>>>>();

/** The picker tries each join, so the one that is chosen has often been worked out already. */
export function tryRejoin(design: Design, id: string, afterId: string): Promise<Result<Assisted>> {
  const known = trials.get(design) ?? new Map<string, Promise<Result<Assisted>>>();
  const key = JSON.stringify([id, afterId]);
  const trial = known.get(key) ?? host().request('assist', { design, operation: { type: 'rejoin', id, afterId } });
  trials.set(design, known.set(key, trial));
  void trial.then(({ ok }) => ok || known.delete(key));
  return trial;
}

export async function rejoin(id: string, afterId: string): Promise<void> {
  const known = knownIds();
  const joined = await assistBy('Rejoin', 'Could not rejoin', (design) => tryRejoin(design, id, afterId));
  if (!joined) return;
  showAdded(known, 'connector');
  if (joined.advice) {
    const action = { label: 'Undo', run: undo };
    notify({ tone: 'warning', title: 'The branch has brought a fault', lines: [joined.advice], action });
  } else notify({ tone: 'success', title: 'The branch rejoins. Choose which trains take it under Route.' });
}

export const BRANCH_COMMANDS = defineCommands({
  addSwitch: {
    label: 'Add Switch Here',
    otherWords: 'branch siding points fork',
    icon: Split,
    isEnabled: hasSelection,
    run: addSwitchHere,
  },
  rejoin: {
    label: 'Rejoin…',
    otherWords: 'branch merge switch',
    icon: Merge,
    isEnabled: () => rejoinableFork(sectionsOf(currentDesign()), selectedIds()) !== null,
    run: () => showDialog({ kind: 'rejoin' }),
  },
});
