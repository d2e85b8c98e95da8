import { defineCommands } from './command';

export const SHAPING_COMMANDS = defineCommands({});

export const SHAPING_COMMAND_STORES: { subscribe(listener: () => void): () => void }[] = [];
