import type { MouseEvent, ReactNode } from 'react';
import { previewPiece } from './pieceActions';

interface Props {
  label: string;
  onAdd(click: MouseEvent): void;
  /** Shows its ghost, while it has the pointer or the focus. */
  onPreview(): void;
  onMenu?(): void;
  children: ReactNode;
}

const hideGhost = (): void => previewPiece(null);

export function Tile({ label, onAdd, onPreview, onMenu, children }: Props): ReactNode {
  return (
    <button
      type="button"
      className="tile"
      aria-label={`Add ${label}`}
      onClick={onAdd}
      onContextMenu={onMenu}
      onPointerEnter={onPreview}
      onPointerLeave={hideGhost}
      onFocus={onPreview}
      onBlur={hideGhost}
    >
      {children}
      <span>{label}</span>
    </button>
  );
}
