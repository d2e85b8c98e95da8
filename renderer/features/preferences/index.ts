// Units, theme, quality and heat maps.

import type { Feature } from '../../view/registry/feature';
import { separated } from '../../view/registry/menuPlaces';
import { HEAT_MAP_COMMANDS, PREFERENCE_COMMANDS, QUALITY_COMMANDS } from './commands';

export const preferencesFeature: Feature = {
  commands: { View: QUALITY_COMMANDS, 'Heat maps': HEAT_MAP_COMMANDS, Preferences: PREFERENCE_COMMANDS },
  menus: {
    'view.preferences': separated(
      [
        { label: 'Heat Map', items: Object.keys(HEAT_MAP_COMMANDS) },
        { label: 'Quality', items: Object.keys(QUALITY_COMMANDS) },
      ],
      ['metric', 'imperial'],
      ['darkTheme', 'lightTheme', 'systemTheme'],
    ),
  },
};
