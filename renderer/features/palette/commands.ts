import { BookmarkPlus, Replace, Route } from 'lucide-react';
import { PALETTE, PIECE_NAMES } from '../../../shared/tools';
import { showDialog } from '../../kit/dialogs';
import { hasSelection } from '../../state/document/selection';
import { copyableSections } from '../../state/editing/sectionActions';
import { type Command, defineCommands } from '../../view/registry/command';
import { beginSavingElement } from './ownElements';
import { addPiece } from './pieceActions';
import { replaceSelectionByConnector } from './replacing';

export const PIECE_COMMANDS: Record<string, Command> = Object.fromEntries(
  PIECE_NAMES.map((piece) => [`add-${piece}`, { label: `Add ${PALETTE[piece].label}`, run: () => addPiece(piece) }]),
);

export const REPLACE_COMMANDS = defineCommands({
  replace: {
    label: 'Replace with a Piece…',
    otherWords: 'swap change element',
    icon: Replace,
    isEnabled: hasSelection,
    run: () => showDialog({ kind: 'replace' }),
  },
  toConnector: {
    label: 'Replace with Connector',
    icon: Route,
    isEnabled: hasSelection,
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
