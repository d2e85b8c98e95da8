import { Copy, EyeOff, FileInput, FlipHorizontal2, Lock, Move, Plus, Trash2 } from 'lucide-react';
import { sectionsOf } from '../../../shared/design';
import { chooseCoaster, chosenCoaster, currentDesign, listedCoasters } from '../../state/document/documentStore';
import {
  addCoaster,
  canHide,
  deleteChosen,
  duplicateChosen,
  mirrorChosen,
  setHidden,
  setLocked,
} from '../../state/editing/coasterActions';
import { importTrack } from '../../state/files/fileActions';
import { setMode } from '../../state/playback/playback';
import { defineCommands } from '../../view/registry/command';
import { toggleMoveTool, useMoveTool } from './moveTool';
import { useRenaming } from './renaming';

const hasSeveral = (): boolean => listedCoasters().length > 1;
const hasSections = (): boolean => sectionsOf(currentDesign()).length > 0;

/** Goes round from the last to the first. */
export function chooseNeighbour(offset: number): void {
  const coasters = listedCoasters();
  const index = coasters.findIndex(({ id }) => id === chosenCoaster().id);
  chooseCoaster(coasters[(index + offset + coasters.length) % coasters.length].id);
}

export const COASTER_COMMANDS = defineCommands({
  addCoaster: { label: 'Add Coaster', otherWords: 'new second another', icon: Plus, actsOnce: true, run: addCoaster },
  duplicateCoaster: {
    label: 'Duplicate Coaster',
    otherWords: 'copy racing twin',
    icon: Copy,
    actsOnce: true,
    isEnabled: hasSections,
    run: () => duplicateChosen(false),
  },
  duplicateMirrored: {
    label: 'Duplicate Coaster as a Mirror Image',
    otherWords: 'copy racing duelling dueling twin',
    isEnabled: hasSections,
    run: () => duplicateChosen(true),
  },
  insertCoaster: { label: 'Insert Coaster from a File…', icon: FileInput, run: () => importTrack('coaster') },
  moveCoaster: {
    label: 'Move or Turn Coaster',
    otherWords: 'rotate place position',
    icon: Move,
    isChecked: () => useMoveTool.getState().isHeld,
    run: toggleMoveTool,
  },
  mirrorCoaster: { label: 'Mirror Coaster', icon: FlipHorizontal2, isEnabled: hasSections, run: mirrorChosen },
  renameCoaster: {
    label: 'Rename Coaster',
    isEnabled: hasSeveral,
    run() {
      setMode('build');
      useRenaming.setState({ id: chosenCoaster().id });
    },
  },
  hideCoaster: {
    label: 'Hide Coaster',
    icon: EyeOff,
    isEnabled: () => canHide(chosenCoaster().id),
    run: () => setHidden(chosenCoaster().id, true),
  },
  lockCoaster: {
    label: 'Lock Coaster',
    otherWords: 'unlock',
    icon: Lock,
    isChecked: () => chosenCoaster().isLocked === true,
    run: () => setLocked(chosenCoaster().id, !chosenCoaster().isLocked),
  },
  nextCoaster: { label: 'Choose Next Coaster', isEnabled: hasSeveral, run: () => chooseNeighbour(1) },
  deleteCoaster: { label: 'Delete Coaster', icon: Trash2, actsOnce: true, isEnabled: hasSeveral, run: deleteChosen },
});
