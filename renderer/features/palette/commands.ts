import { BookmarkPlus, Replace, Route, Search } from 'lucide-react';
import { FORCE_LEVELS } from '../../../shared/sections';
import { PALETTE, PIECE_NAMES } from '../../../shared/tools';
import { showDialog } from '../../kit/dialogs';
import { FORCE_LABELS, FORCE_NAMES } from '../../state/editing/namedForces';
import { copyableSections } from '../../state/editing/sectionActions';
import { isSelectionPlain } from '../../state/editing/shapingActions';
import { usePieceForce } from '../../state/panes/paletteStore';
import { type Command, defineCommands } from '../../view/registry/command';
import { IN_BUILD } from '../../view/registry/keyModes';
import { beginSavingElement } from './ownElements';
import { beginSearch } from './PieceSearch';
import { otherWordsOf } from './paletteTabs';
import { addPiece } from './pieceActions';
import { replaceSelectionByConnector } from './replacing';

export const PIECE_COMMANDS: Record<string, Command> = Object.fromEntries(
  PIECE_NAMES.map((piece) => [
    `add-${piece}`,
    { label: `Add ${PALETTE[piece].label}`, otherWords: otherWordsOf(piece), run: () => addPiece(piece) },
  ]),
);

export const SEARCH_COMMANDS = defineCommands({
  findPiece: {
    label: 'Find a Piece',
    otherWords: 'search palette',
    icon: Search,
    keys: ['CmdOrCtrl+F'],
    modes: IN_BUILD,
    run: beginSearch,
  },
});

export const FORCE_COMMANDS: Record<string, Command> = Object.fromEntries(
  FORCE_NAMES.map((name) => [
    `force-${name}`,
    {
      label: `${FORCE_LABELS[name]} Pieces`,
      otherWords: 'force',
      isChecked: () => usePieceForce.getState().pullG === FORCE_LEVELS[name],
      run: () => usePieceForce.setState({ pullG: FORCE_LEVELS[name] }),
    },
  ]),
);

export const REPLACE_COMMANDS = defineCommands({
  replace: {
    label: 'Replace with a Piece…',
    otherWords: 'swap change element',
    icon: Replace,
    isEnabled: isSelectionPlain,
    run: () => showDialog({ kind: 'replace' }),
  },
  toConnector: {
    label: 'Replace with Connector',
    icon: Route,
    isEnabled: isSelectionPlain,
    run: replaceSelectionByConnector,
  },
});

export const ELEMENT_COMMANDS = defineCommands({
  saveElement: {
    label: 'Save as Element…',
    icon: BookmarkPlus,
    isEnabled: () => copyableSections().length > 0,
    run: beginSavingElement,
  },
});
