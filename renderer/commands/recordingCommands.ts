import { defineCommands } from './command';

export const RECORDING_COMMANDS = defineCommands({});

export const RECORDING_COMMAND_STORES: { subscribe(listener: () => void): () => void }[] = [];
