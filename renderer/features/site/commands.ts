import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Cylinder,
  Eraser,
  ImagePlus,
  LandPlot,
  Minus,
  Move,
  Ruler,
  Shovel,
  Waves,
} from 'lucide-react';
import { MAX_LAKES } from '../../../shared/core';
import { lakesOf } from '../../../shared/design';
import { currentDesign } from '../../state/document/documentStore';
import { type QualityChoice, usePreferences } from '../../state/preferences';
import { type Command, defineCommands, toggling } from '../../view/registry/command';
import { useScene } from '../../view/sceneStore';
import { hasTrack } from '../files/commands';
import { addLake, fitLakeToChannel, selectedChannelId } from './lakeActions';
import { addHeightmap, addPlan, clearSculpting, digOutTrack } from './siteActions';
import { needsPlan, type SiteTool, toggleTool, useSiteTool } from './siteTools';

/** Besides the document and the preferences, these decide whether the commands are enabled or checked. */
export const SCENE_COMMAND_STORES = [useSiteTool, useScene];

const qualityCommand = (name: string, quality: QualityChoice): Command => ({
  label: `Quality: ${name}`,
  isChecked: () => usePreferences.getState().quality === quality,
  run: () => usePreferences.setState({ quality }),
});

export const QUALITY_COMMANDS = defineCommands({
  qualityAuto: qualityCommand('Automatic', 'auto'),
  qualityLow: qualityCommand('Low', 'low'),
  qualityMedium: qualityCommand('Medium', 'medium'),
  qualityHigh: qualityCommand('High', 'high'),
});

const toolCommand = (label: string, icon: Command['icon'], tool: SiteTool): Command => ({
  label,
  icon,
  isEnabled: () => useScene.getState().getRoot !== null && (!needsPlan(tool) || currentDesign().site.plan !== null),
  isChecked: () => useSiteTool.getState().tool === tool,
  run: () => toggleTool(tool),
});

export const SITE_COMMANDS = defineCommands({
  raise: toolCommand('Raise Ground', ArrowUpFromLine, 'raise'),
  lower: toolCommand('Lower Ground', ArrowDownToLine, 'lower'),
  flatten: toolCommand('Flatten Ground', Minus, 'flatten'),
  digOut: { label: 'Dig Out the Track', icon: Shovel, isEnabled: hasTrack, run: digOutTrack },
  clearSculpting: {
    label: 'Clear Brushwork and Cuttings',
    icon: Eraser,
    isEnabled: () => currentDesign().site.terrain.patches.length > 0,
    run: clearSculpting,
  },
  addHeightmap: { label: 'Choose a Heightmap…', icon: ImagePlus, run: addHeightmap },
  addPlan: { label: 'Choose a Site Plan…', icon: ImagePlus, run: addPlan },
  measurePlan: toolCommand('Set the Plan’s Scale', Ruler, 'measure'),
  movePlan: toolCommand('Move the Plan', Move, 'movePlan'),
  moveScenery: {
    ...toolCommand('Move Scenery', Move, 'moveScenery'),
    isEnabled: () => useScene.getState().getRoot !== null && currentDesign().site.scenery !== undefined,
  },
  addLake: {
    label: 'Add a Lake',
    icon: Waves,
    isEnabled: () => lakesOf(currentDesign()).length < MAX_LAKES,
    actsOnce: true,
    run: addLake,
  },
  fitLake: {
    label: 'Fit a Lake to the Channel',
    icon: Waves,
    isEnabled: () => selectedChannelId() !== undefined,
    run: fitLakeToChannel,
  },
  moveLake: {
    ...toolCommand('Move a Lake', Move, 'moveLake'),
    isEnabled: () => useScene.getState().getRoot !== null && lakesOf(currentDesign()).length > 0,
  },
  drawBoundary: toolCommand('Draw the Plot’s Boundary', LandPlot, 'boundary'),
  envelope: {
    label: 'Show the Riders’ Envelope',
    icon: Cylinder,
    isEnabled: hasTrack,
    ...toggling(useScene, 'showsEnvelope'),
  },
  groundGrid: { label: 'Show a Grid on the Ground', ...toggling(usePreferences, 'showsGroundGrid') },
});
