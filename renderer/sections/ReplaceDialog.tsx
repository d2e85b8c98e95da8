import { Command as Finder } from 'cmdk';
import type { ReactNode } from 'react';
import { PALETTE, PIECE_NAMES, type PieceName } from '../../shared/design/palette';
import { replaceSelection } from '../editing/pinActions';
import { closeDialog } from '../shell/dialogs';
import { Modal } from '../widgets/Modal';
import { TAB_LABELS } from './paletteTabs';

/** A name that starts with what is typed ranks highest, and of those the shortest. */
function score(label: string, search: string): number {
  const at = label.toLowerCase().indexOf(search.trim().toLowerCase());
  return at < 0 ? 0 : (at === 0 ? 1 : 0.5) - label.length / 1000;
}

function choose(piece: PieceName): void {
  closeDialog();
  void replaceSelection(piece);
}

export function ReplaceDialog(): ReactNode {
  return (
    <Modal title="Replace with a piece" className="command-palette" hasHiddenTitle>
      <Finder label="Replace with a piece" filter={score} loop>
        <Finder.Input placeholder="Replace the selection with…" />
        <Finder.List>
          <Finder.Empty>No piece matches.</Finder.Empty>
          {PIECE_NAMES.map((piece) => (
            <Finder.Item key={piece} value={PALETTE[piece].label} onSelect={() => choose(piece)}>
              <span className="command-group">{TAB_LABELS[PALETTE[piece].group]}</span>
              <span className="grow">{PALETTE[piece].label}</span>
            </Finder.Item>
          ))}
        </Finder.List>
      </Finder>
    </Modal>
  );
}
