import type { Option } from 'commander';

export const recordingOptions = (): Option[] => [];
