// Several coasters in a design: their list, their commands, and the tool that moves one.
import type { Feature } from '../../view/registry/feature';
import { CoasterList } from './CoasterList';
import { COASTER_COMMANDS } from './commands';
import { insertDesignFile, startFramingNewCoasters } from './inserting';
import { MoveCard } from './MoveCard';
import { MOVE_TOOL, putMoveToolDown, startDroppingMoveTool, useMoveTool } from './moveTool';

export const coastersFeature: Feature = {
  commands: { Track: COASTER_COMMANDS },
  watches: [useMoveTool],
  menus: { 'track.coasters': [{ label: 'Coasters', items: Object.keys(COASTER_COMMANDS) }] },
  keys: { Track: [{ label: 'Stop moving the coaster', keys: ['Escape'], modes: ['coaster'], press: putMoveToolDown }] },
  panels: { coasterList: CoasterList },
  pointerTool: { ...MOVE_TOOL, Overlay: MoveCard },
  fileOpeners: { coasters: insertDesignFile },
  start() {
    startDroppingMoveTool();
    startFramingNewCoasters();
  },
};
