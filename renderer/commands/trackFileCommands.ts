import { defineCommands } from './command';

export const TRACK_FILE_COMMANDS = defineCommands({});

export const TRACK_FILE_COMMAND_STORES: { subscribe(listener: () => void): () => void }[] = [];
