import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Ban,
  Cylinder,
  Eraser,
  Footprints,
  House,
  ImagePlus,
  LandPlot,
  Minus,
  Move,
  Ruler,
  Scan,
  Shovel,
  Waves,
} from 'lucide-react';
import { MAX_KEEP_OUTS, MAX_LAKES, MAX_REFERENCES } from '../../../shared/core';
import { keepOutsOf, lakesOf, referencesOf } from '../../../shared/design';
import { currentDesign } from '../../state/document/documentStore';
import { usePreferences } from '../../state/preferences';
import { hasTrack } from '../../state/results/rideStore';
import { type Command, defineCommands, toggling } from '../../view/registry/command';
import { useScene } from '../../view/sceneStore';
import { addLake, fitLakeToChannel, selectedChannelId } from './lakeActions';
import { placePlot } from './plotActions';
import { addReference } from './referenceActions';
import { placeModel } from './sceneryActions';
import { addHeightmap, addPlan, clearSculpting, digOutTrack } from './siteActions';
import { chosenReference, needsPlan, type SiteTool, toggleTool, useSiteTool } from './siteTools';

const toolCommand = (label: string, icon: Command['icon'], tool: SiteTool): Command => ({
  label,
  icon,
  isEnabled: () => useScene.getState().getRoot !== null && (!needsPlan(tool) || currentDesign().site.plan !== null),
  isChecked: () => useSiteTool.getState().tool === tool,
  run: () => toggleTool(tool),
});

const canWorkOnReference = (): boolean => useScene.getState().getRoot !== null && chosenReference()?.isHidden === false;

const canDrawKeepOut = (): boolean =>
  useScene.getState().getRoot !== null && keepOutsOf(currentDesign()).length < MAX_KEEP_OUTS;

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
  addReference: {
    label: 'Add a Reference Picture…',
    otherWords: 'photo side front trace backdrop image',
    icon: ImagePlus,
    isEnabled: () => referencesOf(currentDesign()).length < MAX_REFERENCES,
    run: addReference,
  },
  measureReference: {
    ...toolCommand('Set a Reference Picture’s Scale', Ruler, 'measureReference'),
    isEnabled: canWorkOnReference,
  },
  moveReference: { ...toolCommand('Move a Reference Picture', Move, 'moveReference'), isEnabled: canWorkOnReference },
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
  placePlot: { label: 'Place a Rectangular Plot', icon: Scan, run: placePlot },
  drawBoundary: toolCommand('Draw the Plot’s Boundary', LandPlot, 'boundary'),
  drawArea: { ...toolCommand('Draw a Keep-out Area', Ban, 'area'), isEnabled: canDrawKeepOut },
  drawPath: { ...toolCommand('Draw a Path', Footprints, 'path'), isEnabled: canDrawKeepOut },
  moveKeepOut: {
    ...toolCommand('Move or Reshape an Area or a Path', Move, 'moveKeepOut'),
    isEnabled: () => useScene.getState().getRoot !== null && keepOutsOf(currentDesign()).length > 0,
  },
  envelope: {
    label: 'Show the Riders’ Envelope',
    icon: Cylinder,
    isEnabled: hasTrack,
    ...toggling(useScene, 'showsEnvelope'),
  },
  groundGrid: { label: 'Show a Grid on the Ground', ...toggling(usePreferences, 'showsGroundGrid') },
});

export const SCENERY_FILE_COMMANDS = defineCommands({
  addScenery: { label: 'Add a glTF Model as Scenery…', icon: House, run: () => placeModel() },
});
