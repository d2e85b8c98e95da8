// Selecting supports and editing them by hand, their styles by section, and their lines in the flat views.
import { useSupportSelection } from '../../state/editing/supportSelection';
import type { Feature } from '../../view/registry/feature';
import { CopyDialog } from './CopyDialog';
import { FLAT_VIEW_COMMANDS, SUPPORT_COMMANDS, SUPPORT_KEYS } from './commands';
import { FlatSupports } from './FlatSupports';
import { SectionSupports } from './SectionSupports';
import { SupportHandles } from './SupportHandles';
import { SupportInspector } from './SupportInspector';
import { SupportMarks } from './SupportMarks';
import { startFollowingSupports } from './selecting';
import { SUPPORT_TOOL, startDroppingSupportTool, useSupportTool } from './supportTools';
import { ToolCard } from './ToolCard';

export const supportsFeature: Feature = {
  commands: { Supports: SUPPORT_COMMANDS, View: FLAT_VIEW_COMMANDS },
  watches: [useSupportSelection, useSupportTool],
  menus: {
    'track.coasters': [{ label: 'Supports', items: Object.keys(SUPPORT_COMMANDS) }],
    'view.camera': Object.keys(FLAT_VIEW_COMMANDS),
  },
  keys: { Supports: SUPPORT_KEYS },
  pointerHelp: [
    {
      title: 'On a support',
      modes: ['support'],
      rows: [
        ['Select it, and then a beam', 'Click'],
        ['Frame it', 'Double-click'],
        ['Move a joint level', 'Shift+Drag'],
        ['Invert snapping', 'CmdOrCtrl+Drag'],
      ],
    },
  ],
  panels: { supportInspector: SupportInspector, sectionSupports: SectionSupports },
  dialogs: { copySupport: CopyDialog },
  sceneLayer: FlatSupports,
  viewportLayers: { markers: SupportMarks, handles: SupportHandles },
  pointerTool: { ...SUPPORT_TOOL, Overlay: ToolCard },
  start() {
    startFollowingSupports();
    startDroppingSupportTool();
  },
};
