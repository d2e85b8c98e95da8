import { HEAT_MAPS, type HeatMap, heatMapLabelOf } from '../../state/heatMaps';
import { type QualityChoice, type Theme, type UnitSystem, usePreferences } from '../../state/preferences';
import { type Command, defineCommands } from '../../view/registry/command';
import { EVERYWHERE } from '../../view/registry/keyModes';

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

const themeCommand = (label: string, theme: Theme): Command => ({
  label,
  isChecked: () => usePreferences.getState().theme === theme,
  run: () => usePreferences.setState({ theme }),
});

const unitsCommand = (label: string, units: UnitSystem): Command => ({
  label,
  isChecked: () => usePreferences.getState().units === units,
  run: () => usePreferences.setState({ units }),
});

export const PREFERENCE_COMMANDS = defineCommands({
  metric: { ...unitsCommand('Metric Units', 'metric'), otherWords: 'metres meters km/h' },
  imperial: { ...unitsCommand('Imperial Units', 'imperial'), otherWords: 'feet mph' },
  darkTheme: themeCommand('Dark Theme', 'dark'),
  lightTheme: themeCommand('Light Theme', 'light'),
  systemTheme: themeCommand('System Theme', 'system'),
});

const heatMapCommand = (heatMap: HeatMap | null, index: number): [string, Command] => [
  `heat-${heatMap ?? 'off'}`,
  {
    label: `Heat Map: ${heatMap ? heatMapLabelOf(heatMap) : 'Off'}`,
    keys: [`CmdOrCtrl+${index + 1}`],
    modes: EVERYWHERE,
    isChecked: () => usePreferences.getState().heatMap === heatMap,
    run: () => usePreferences.setState({ heatMap }),
  },
];

export const HEAT_MAP_COMMANDS: Record<string, Command> = Object.fromEntries([null, ...HEAT_MAPS].map(heatMapCommand));
