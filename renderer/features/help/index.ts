// The welcome screen, the examples and the manual.
import { lazy } from 'react';
import type { Feature } from '../../view/registry/feature';
import { EXAMPLE_COMMANDS, HELP_COMMANDS } from './commands';
import { Welcome } from './Welcome';

export const helpFeature: Feature = {
  commands: { Examples: EXAMPLE_COMMANDS, Help: HELP_COMMANDS },
  menus: { help: Object.keys(HELP_COMMANDS) },
  dialogs: { welcome: Welcome, manual: lazy(() => import('./Manual')) },
};
