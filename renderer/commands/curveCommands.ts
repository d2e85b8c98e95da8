import { defineCommands } from './command';

export const CURVE_COMMANDS = defineCommands({});

export const ELEMENT_COMMANDS = defineCommands({});

export const CURVE_COMMAND_STORES: { subscribe(listener: () => void): () => void }[] = [];
