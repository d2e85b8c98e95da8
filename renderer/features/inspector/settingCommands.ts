// The inspector's settings, so that the command palette can find them.
import type { Fields } from '../../../shared/core';
import { LOOK_FIELDS } from '../../../shared/design';
import { OPERATION_FIELDS, TRAIN_FIELDS } from '../../../shared/dynamics';
import { START_FIELDS } from '../../../shared/sections';
import { AMBIENCE_FIELDS } from '../../../shared/site';
import { type InspectorTab, showSetting } from '../../state/panes/inspectorStore';
import type { Command } from '../../view/registry/command';

const SETTINGS: [title: string, tab: InspectorTab, fields: Fields][] = [
  ['Train', 'train', { ...OPERATION_FIELDS, ...TRAIN_FIELDS }],
  ['Start', 'start', START_FIELDS],
  ['Look', 'look', LOOK_FIELDS],
  ['Site', 'site', AMBIENCE_FIELDS],
];

export const SETTING_COMMANDS: Command[] = SETTINGS.flatMap(([title, tab, fields]) =>
  Object.values(fields).map(({ type, label }) => ({
    label: `${title}: ${label}`,
    otherWords: type === 'colour' ? 'settings colour color paint' : 'settings',
    run: () => showSetting(tab, label),
  })),
);
