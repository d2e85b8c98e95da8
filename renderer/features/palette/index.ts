// The pieces that track is built from, and the user's own elements.

import { PIECE_GROUPS } from '../../../shared/sections';
import type { Feature } from '../../view/registry/feature';
import { ELEMENT_COMMANDS, PIECE_COMMANDS, REPLACE_COMMANDS } from './commands';
import { NextStep } from './NextStep';
import { Palette } from './Palette';
import { piecesIn, TAB_LABELS } from './paletteTabs';
import { ReplaceDialog } from './ReplaceDialog';

export const paletteFeature: Feature = {
  commands: { Track: { ...REPLACE_COMMANDS, ...ELEMENT_COMMANDS }, Add: PIECE_COMMANDS },
  menus: {
    'track.add': PIECE_GROUPS.map((group) => ({
      label: TAB_LABELS[group],
      items: piecesIn(group).map((piece) => `add-${piece}`),
    })),
    'track.shape': Object.keys(REPLACE_COMMANDS),
    'track.curves': Object.keys(ELEMENT_COMMANDS),
  },
  panels: { palette: Palette },
  dialogs: { replace: ReplaceDialog },
  viewportLayers: { advice: NextStep },
};
