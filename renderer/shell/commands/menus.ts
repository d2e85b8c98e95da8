// The menus, for the desktop's native ones and the browser edition's menu bar alike.

import type { Menu, MenuItem } from '../../../shared/host';
import { PALETTE, PIECE_GROUPS } from '../../../shared/tools';
import { ARTICLE_COMMANDS } from '../../features/articles/commands';
import { HEAT_MAP_COMMANDS } from '../../features/camera/commands';
import { CURVE_COMMANDS, ELEMENT_COMMANDS } from '../../features/curves/commands';
import { stepToRedo, stepToUndo } from '../../features/editing/historyCommands';
import { EXPLORE_COMMANDS } from '../../features/explore/commands';
import { EXAMPLE_COMMANDS, WINDOW_COMMANDS } from '../../features/files/commands';
import { TRACK_FILE_COMMANDS } from '../../features/importing/commands';
import { TAB_LABELS } from '../../features/palette/paletteTabs';
import { RECORDING_COMMANDS } from '../../features/recording/commands';
import { REVIEW_TAB_COMMANDS } from '../../features/review/commands';
import { RATE_COMMANDS } from '../../features/ride/playbackCommands';
import { CAMERA_COMMANDS } from '../../features/ride/viewCommands';
import { QUALITY_COMMANDS } from '../../features/site/commands';
import { SHAPING_COMMANDS } from '../../features/solving/commands';
import { useDialog } from '../../kit/dialogs';
import { commitTyping } from '../../kit/input/typing';
import { open } from '../../state/files/fileActions';
import { useRecentFiles } from '../../state/files/recentFiles';
import { CHART_CHANNEL_NAMES } from '../../view/channels';
import { isEnabled, runCommand } from '../../view/registry/command';
import { ALL_COMMANDS } from '../../view/registry/commands';
import { currentKeyOf } from '../../view/registry/currentMode';

const RECENT_PREFIX = 'recent-';

function itemOf(commandId: string): MenuItem {
  const command = ALL_COMMANDS.get(commandId);
  if (!command) throw new Error(`The menus name a command that does not exist: ${commandId}`);
  const step = { undo: stepToUndo(), redo: stepToRedo() }[commandId];
  const label = step ? `${command.label} ${step.label}` : command.label;
  return {
    commandId,
    label,
    accelerator: currentKeyOf(command),
    isEnabled: isEnabled(command),
    isChecked: command.isChecked?.(),
  };
}

const items = (...ids: string[]): MenuItem[] => ids.map(itemOf);

/** As they are now. An ampersand marks the letter that opens a native menu. */
export function menus(): Menu[] {
  const recent = useRecentFiles
    .getState()
    .files.map(({ token, name }) => ({ commandId: RECENT_PREFIX + token, label: name, isEnabled: true }));
  const pieces = PIECE_GROUPS.map((group) => ({
    label: TAB_LABELS[group],
    items: Object.entries(PALETTE).flatMap(([name, piece]) => (piece.group === group ? items(`add-${name}`) : [])),
  }));
  const groups = (label: string, ...parts: Menu['entries'][]): Menu => ({
    label,
    entries: parts.flatMap((part, index) => (index > 0 && part.length > 0 ? ['separator' as const, ...part] : part)),
  });
  return [
    groups(
      '&File',
      [
        ...items('new', 'open'),
        { label: 'Open Recent', items: recent },
        { label: 'Open Example', items: items(...Object.keys(EXAMPLE_COMMANDS)) },
        ...items('recover'),
      ],
      items('save', 'saveAs'),
      items(...Object.keys(TRACK_FILE_COMMANDS).filter((id) => id !== 'addScenery')),
      items('export', 'exportReport', 'exportStill', 'exportVideo'),
      items(...Object.keys(WINDOW_COMMANDS)),
    ),
    groups(
      '&Edit',
      items('undo', 'redo'),
      items('cut', 'copy', 'paste', 'duplicate', 'delete'),
      items('rename', 'moveEarlier', 'moveLater'),
      items('selectAll', 'selectNone'),
    ),
    groups(
      '&Track',
      pieces,
      items('closeCircuit', 'rearSpike'),
      [
        {
          label: 'Reshape',
          items: items('mirror', 'autoBank', 'smooth', 'toSpline', 'split', 'addPoint', 'deletePoint'),
        },

        ...items(...Object.keys(SHAPING_COMMANDS)),
      ],
      [{ label: 'Curves', items: items(...Object.keys(CURVE_COMMANDS)) }, ...items(...Object.keys(ELEMENT_COMMANDS))],
      items('flipSide', 'snap'),
    ),
    groups(
      '&Site',
      items('raise', 'lower', 'flatten'),
      items('digOut', 'clearSculpting', 'addHeightmap'),
      items('addPlan', 'measurePlan', 'movePlan'),
      items('addLake', 'fitLake', 'moveLake'),
      items('addScenery', 'moveScenery'),
      items('drawBoundary'),
      items('envelope', 'groundGrid'),
    ),
    groups(
      '&View',
      items('build', 'ride', 'review'),
      items('frame', 'frameAll', 'zoomIn', 'zoomOut'),
      items('viewFree', 'viewTop', 'viewSide', 'viewFront', 'orthographic'),
      [
        { label: 'Heat Map', items: items(...Object.keys(HEAT_MAP_COMMANDS)) },
        { label: 'Quality', items: items(...Object.keys(QUALITY_COMMANDS)) },
      ],
      items('metric', 'imperial'),
      items('darkTheme', 'lightTheme', 'systemTheme'),
    ),
    groups(
      '&Ride',
      items('ride', 'rideSelection', 'fullScreen'),
      items('play', 'playSelection', 'loop'),
      [
        { label: 'Go', items: items('rewind', 'skipBack', 'skipAhead', 'stepBack', 'stepAhead') },
        { label: 'Speed', items: items('slower', 'faster', ...Object.keys(RATE_COMMANDS)) },
      ],
      [
        { label: 'Camera', items: items('nextCamera', ...Object.keys(CAMERA_COMMANDS)) },
        {
          label: 'Look',
          items: items('lookAhead', 'lookLeft', 'lookRight', 'lookUp', 'lookDown', 'narrowView', 'widenView'),
        },
        ...items('nextRow', 'nextSeat', 'levelHorizon'),
      ],
      items('hud', 'forceArrows', 'energyBars', 'mute'),
    ),
    groups(
      '&Charts',
      [
        { label: 'Channels', items: items(...CHART_CHANNEL_NAMES.map((channel) => `chart-${channel}`)) },
        ...items('chartDistance', 'chartFiltered'),
      ],
      items('chartZoomIn', 'chartZoomOut', 'chartSelection', 'chartWholeRide', 'chartPanBack', 'chartPanAhead'),
      items('chartLimits', 'chartFindings', 'chartSections', 'chartEnvelope', 'chartFrontAndBack'),
      items('freezeRun', 'clearFrozenRun'),
    ),
    groups(
      'Revie&w',
      items('review', 'runReview', 'cancelReview'),
      items(...Object.keys(REVIEW_TAB_COMMANDS)),
      items('nextFinding', 'previousFinding', 'fixFinding'),
      [{ label: 'Loose Articles', items: items(...Object.keys(ARTICLE_COMMANDS)) }],
      items('exportReport'),
    ),
    groups('E&xplore', items(...Object.keys(EXPLORE_COMMANDS))),
    groups('Rec&ording', items(...Object.keys(RECORDING_COMMANDS))),
    groups('&Help', items('manual', 'welcome', 'commands', 'shortcuts')),
  ];
}

export function chooseFromMenu(commandId: string): void {
  commitTyping();
  const command = ALL_COMMANDS.get(commandId);
  const recent = useRecentFiles.getState().files.find(({ token }) => RECENT_PREFIX + token === commandId);
  // An export has the view and the playhead to itself.
  const isAllowed = useDialog.getState().dialog?.kind !== 'exporting' || commandId === 'quit';
  if (isAllowed && command) runCommand(command);
  else if (isAllowed && recent) void open(recent);
}
