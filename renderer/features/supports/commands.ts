import { CopyPlus, PenLine, Plus, RotateCcw, Slash, TowerControl, Trash2 } from 'lucide-react';
import { overridesOf, resetAllSupports } from '../../../shared/design';
import {
  deleteSupport,
  resetSupports,
  resetSupportsOn,
  withBrace,
  withoutBeam,
  withoutNode,
} from '../../../shared/tools';
import { showDialog } from '../../kit/dialogs';
import { chosenCoaster, currentDesign, edit } from '../../state/document/documentStore';
import { selectedIds } from '../../state/document/selection';
import {
  hasSelectedSupport,
  selectedSupport,
  selectSupport,
  useSupportSelection,
} from '../../state/editing/supportSelection';
import { usePreferences } from '../../state/preferences';
import { hasTrack } from '../../state/results/rideStore';
import { type Binding, type Command, defineCommands, toggling } from '../../view/registry/command';
import { IN_SECTIONS, IN_SUPPORTS, type KeyModes } from '../../view/registry/keyModes';
import { editSupports, reshapeSelected } from './editing';
import { nudgeNode, nudgeSupport } from './gestures';
import { nameOfPart } from './places';
import { deselectOneLevel, stepNode, stepSupport } from './selecting';
import {
  addAtPlayhead,
  backOutOfTool,
  mayTakeSupportTool,
  type SupportTool,
  toggleSupportTool,
  useSupportTool,
} from './supportTools';

const SELECTED: KeyModes = ['support', 'node'];
const SELECTING: KeyModes = [...IN_SECTIONS, ...SELECTED, 'review', 'compare'];

const selectedId = (): string => useSupportSelection.getState().id ?? '';

function deleteWholeSupport(): void {
  const id = selectedId();
  if (editSupports('Delete Support', (design, scene) => deleteSupport(design, scene, id))) selectSupport(null);
}

/** The selected beam or node, or else the support. */
export function deleteSelected(): void {
  const [support, { part }] = [selectedSupport(), useSupportSelection.getState()];
  if (support && part) {
    const without = part.kind === 'beam' ? withoutBeam : withoutNode;
    const isMade = reshapeSelected(`Delete ${nameOfPart(support, part)}`, (_, held) => without(held, part.index));
    if (isMade) selectSupport(selectedSupport()?.id ?? null);
  } else deleteWholeSupport();
}

function addBrace(): void {
  const support = reshapeSelected('Add Brace', withBrace) && selectedSupport();
  if (support) selectSupport(support.id, { kind: 'beam', index: support.beams.length - 1 });
}

function hasOverridesOn(sectionIds: readonly string[]): boolean {
  const { styles, removed, painted, placed } = overridesOf(currentDesign());
  const anchors = [...styles, ...removed, ...painted, ...placed.flatMap(({ at, replaces }) => [at, replaces ?? at])];
  return anchors.some(({ sectionId }) => sectionIds.includes(sectionId));
}

const taking = (tool: SupportTool): Pick<Command, 'isEnabled' | 'isChecked' | 'run'> => ({
  isEnabled: () => hasTrack() && mayTakeSupportTool(),
  isChecked: () => useSupportTool.getState().tool === tool,
  run: () => toggleSupportTool(tool),
});

export const SUPPORT_COMMANDS = defineCommands({
  addSupport: {
    label: 'Add a Support',
    otherWords: 'column footer',
    icon: Plus,
    keys: ['S'],
    modes: [...IN_SECTIONS, ...IN_SUPPORTS],
    ...taking('add'),
  },
  drawBeams: {
    label: 'Draw Beams',
    otherWords: 'custom free support nodes',
    icon: PenLine,
    keys: ['W'],
    modes: [...IN_SECTIONS, ...IN_SUPPORTS],
    ...taking('draw'),
  },
  nextSupport: {
    label: 'Select Next Support',
    keys: ['U'],
    modes: SELECTING,
    isEnabled: hasTrack,
    run: () => stepSupport(1),
  },
  previousSupport: {
    label: 'Select Previous Support',
    keys: ['Shift+U'],
    modes: SELECTING,
    isEnabled: hasTrack,
    run: () => stepSupport(-1),
  },
  nextNode: {
    label: 'Select Next Footer or Joint',
    keys: ['J'],
    modes: SELECTED,
    isEnabled: hasSelectedSupport,
    run: stepNode,
  },
  addBrace: {
    label: 'Add Brace',
    otherWords: 'support strut',
    icon: Slash,
    keys: ['B'],
    modes: SELECTED,
    isEnabled: hasSelectedSupport,
    run: addBrace,
  },
  copySupport: {
    label: 'Copy Support Along…',
    otherWords: 'repeat duplicate array',
    icon: CopyPlus,
    keys: ['CmdOrCtrl+D'],
    modes: SELECTED,
    isEnabled: hasSelectedSupport,
    run: () => showDialog({ kind: 'copySupport' }),
  },
  deleteSupport: {
    label: 'Delete Support',
    icon: Trash2,
    actsOnce: true,
    isEnabled: hasSelectedSupport,
    run: deleteWholeSupport,
  },
  resetSupport: {
    label: 'Reset Support',
    otherWords: 'automatic',
    icon: RotateCcw,
    isEnabled: () => Boolean(selectedSupport()?.isPlaced || selectedSupport()?.paints),
    run: () => editSupports('Reset Support', (design, scene) => resetSupports(design, scene, [selectedId()])),
  },
  resetSectionSupports: {
    label: 'Reset Supports of Selected Sections',
    otherWords: 'automatic',
    icon: RotateCcw,
    isEnabled: () => hasOverridesOn(selectedIds()),
    run: () => editSupports('Reset Supports', (design, scene) => resetSupportsOn(design, scene, selectedIds())),
  },
  resetAllSupports: {
    label: 'Reset All Supports',
    otherWords: 'automatic',
    isEnabled: () => chosenCoaster().supports !== undefined,
    run: () => edit('Reset All Supports', resetAllSupports),
  },
});

export const FLAT_VIEW_COMMANDS = defineCommands({
  flatSupports: {
    label: 'Supports in Top, Side and Front Views',
    otherWords: 'show hide footers plan',
    icon: TowerControl,
    ...toggling(usePreferences, 'showsFlatSupports'),
  },
});

const atEachScale = (...keys: string[]): string[] =>
  ['', 'Shift+', 'CmdOrCtrl+'].flatMap((held) => keys.map((key) => held + key));

export const SUPPORT_KEYS: Binding[] = [
  {
    label: 'Previous or next support',
    keys: ['Up', 'Down'],
    shown: 'Up+Down',
    modes: ['support'],
    press: ({ key }) => stepSupport(key === 'ArrowUp' ? -1 : 1),
  },
  {
    label: 'Slide it back or ahead',
    keys: atEachScale('Left', 'Right'),
    shown: 'Left+Right',
    modes: ['support'],
    press: nudgeSupport,
  },
  {
    label: 'Move the footer or joint',
    keys: atEachScale('Up', 'Down', 'Left', 'Right'),
    shown: 'Arrows',
    modes: ['node'],
    press: nudgeNode,
  },
  {
    label: 'Raise or lower the joint',
    keys: ['PageUp', 'PageDown', 'Shift+PageUp', 'Shift+PageDown'],
    shown: 'PgUp+PgDn',
    modes: ['node'],
    press: nudgeNode,
  },
  { label: 'Delete the beam, node or support', keys: ['Delete', 'Backspace'], modes: SELECTED, press: deleteSelected },
  { label: 'Deselect it, or cancel a drag', keys: ['Escape'], modes: SELECTED, press: deselectOneLevel },
  {
    label: 'Add it at the playhead',
    keys: ['Enter'],
    modes: ['supportTool'],
    press: () => (useSupportTool.getState().tool === 'add' ? addAtPlayhead() : backOutOfTool()),
  },
  { label: 'End the beam, or put the tool down', keys: ['Escape'], modes: ['supportTool'], press: backOutOfTool },
];
