// Previewing and adding the palette’s pieces.

import { withoutPlan } from '../../../shared/design';
import type { Bones } from '../../../shared/geometry';
import type { Placement } from '../../../shared/tools';
import { PALETTE, type PieceName } from '../../../shared/tools';
import { newestWins } from '../../kit/newestWins';
import { notify } from '../../kit/notices';
import { currentDesign } from '../../state/document/documentStore';
import { selectedSections } from '../../state/document/selection';
import { assist, type DesignRequest } from '../../state/editing/assists';
import { insertionPoint } from '../../state/editing/sectionActions';
import { host } from '../../state/host';
import { usePalette, usePieceForce } from '../../state/panes/paletteStore';
import { revealWhenBuilt } from '../../view/viewport/cameraMoves';

/** Where the palette's next piece goes. */
export const sideAndIndex = (): Pick<Placement, 'side' | 'index'> => ({
  side: usePalette.getState().side,
  index: insertionPoint(),
});

const placementOf = (piece: PieceName): Placement => ({ piece, ...sideAndIndex(), ...usePieceForce.getState() });

let wantedGhost: DesignRequest<Bones | null> | null = null;

const fetchGhost = newestWins(async (request: DesignRequest<Bones | null>) => {
  const design = currentDesign();
  const result = await request(withoutPlan(design));
  if (request === wantedGhost && design === currentDesign())
    usePalette.setState({ ghost: result.ok ? result.value : null });
});

export function previewGhost(request: DesignRequest<Bones | null> | null, previewed: PieceName | null = null): void {
  wantedGhost = request;
  usePalette.setState({ previewed, ghost: null });
  if (request) fetchGhost(request);
}

export function previewPiece(piece: PieceName | null): void {
  previewGhost(piece && ((design) => host().request('ghost', { design, ...placementOf(piece) })), piece);
}

export async function addPiece(piece: PieceName): Promise<void> {
  const { label } = PALETTE[piece];
  const added = await assist(`Add ${label}`, 'Could not add the piece', () => ({
    type: 'addPiece',
    ...placementOf(piece),
  }));
  previewPiece(null);
  if (!added) return;
  revealWhenBuilt(added.ids);
  if ('aim' in PALETTE[piece] && selectedSections()[0]?.name === PALETTE.force.label) {
    notify({
      tone: 'info',
      title: `The train is too slow here for a ${label}`,
      lines: ['A blank force section was added instead.'],
    });
  }
}
