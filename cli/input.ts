import { basename } from 'node:path';
import { readLimited } from '../disk/files';
import { type Source, sourceFrom } from '../shared/pipeline';

export const sourceAt = async (path: string): Promise<Source> => sourceFrom(await readLimited(path), basename(path));
