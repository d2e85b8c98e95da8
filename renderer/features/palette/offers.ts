// All that the palette can add, in the one form that its tiles and its search take.
import type { OwnElement } from '../../../shared/host';
import { PALETTE, type Piece, type PieceName } from '../../../shared/tools';
import { selectedIds } from '../../state/document/selection';
import { commandOf } from '../../view/registry/features';
import { addElement, previewElement } from './ownElements';
import { piecesIn } from './paletteTabs';
import { addPiece, previewPiece } from './pieceActions';
import { replaceSelection } from './replacing';
import type { Searchable } from './search';

export interface Offer extends Searchable {
  key: string;
  pictured: { piece: PieceName; isReversed?: boolean } | OwnElement;
  /** With Shift, a piece replaces the selection. */
  place(keys: { shiftKey: boolean }): unknown;
  preview(): void;
}

function offerOf(piece: PieceName): Offer {
  const { label, group, description, otherNames } = PALETTE[piece];
  return {
    key: piece,
    label,
    group,
    description,
    otherNames,
    pictured: { piece },
    place: ({ shiftKey }) => (shiftKey && selectedIds().length > 0 ? replaceSelection(piece) : addPiece(piece)),
    preview: () => previewPiece(piece),
  };
}

/** It is offered among the devices, but is no piece: it builds backward from the start. */
const REAR_SPIKE: Offer = {
  key: 'rearSpike',
  label: 'Rear spike',
  group: 'Devices',
  description: 'Makes a shuttle, with a spike behind the station.',
  otherNames: ['shuttle', 'reverse spike', 'boomerang'],
  pictured: { piece: 'spike', isReversed: true },
  place: () => commandOf('rearSpike').run(),
  preview: () => previewPiece(null),
};

export const offersIn = (group: Piece['group']): Offer[] => [
  ...piecesIn(group).map(offerOf),
  ...(group === REAR_SPIKE.group ? [REAR_SPIKE] : []),
];

export const ownOfferOf = (element: OwnElement): Offer => ({
  key: `own ${element.fileName}`,
  label: element.name,
  group: 'Mine',
  description: 'An element of your own.',
  otherNames: [],
  pictured: element,
  place: () => addElement(element),
  preview: () => previewElement(element),
});
