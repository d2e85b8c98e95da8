// The fields of the selected section, the train, the start and the look.
import { startInspectingSelection } from '../../state/panes/inspectorStore';
import type { Feature } from '../../view/registry/feature';
import { IN_EDITOR } from '../../view/registry/keyModes';
import { Inspector } from './Inspector';
import { SETTING_COMMANDS } from './settingCommands';

export const inspectorFeature: Feature = {
  pointerHelp: [
    {
      title: 'Number fields',
      modes: IN_EDITOR,
      rows: [
        ['Scrub', 'Drag the label'],
        ['Step', 'Up+Down'],
        ['Ten times', 'Shift'],
        ['A tenth', 'CmdOrCtrl'],
      ],
    },
  ],
  settings: SETTING_COMMANDS,
  panels: { inspector: Inspector },
  start: startInspectingSelection,
};
