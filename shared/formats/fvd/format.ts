import type { Codec } from '../common/format';
import { importFvd } from './importFvd';
import { readFvdProject } from './readProject';

export const fvdCodec = {
  signature: 'FVDv',
  rankInZip: 1,
  read: (bytes, name, options) => importFvd(readFvdProject(bytes), name, options),
} satisfies Codec;
