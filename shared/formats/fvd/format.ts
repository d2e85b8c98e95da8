import type { Format } from '../common/format';
import { importFvd } from './importFvd';
import { readFvdProject } from './readProject';

export const fvdFormat = {
  label: 'FVD++ project',
  noun: 'an FVD++ project',
  holds: 'track',
  extensions: ['fvd', 'bak'],
  signature: 'FVDv',
  rankInZip: 1,
  questions: [],
  read: (bytes, name, options) => importFvd(readFvdProject(bytes), name, options),
} as const satisfies Format;
