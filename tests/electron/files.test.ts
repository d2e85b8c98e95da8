import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readLimited, writeSafely } from '../../electron/files';

let folder = '';
let path = '';

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'camelback-files-'));
  path = join(folder, 'mine.coaster');
  fs.writeFileSync(path, 'old');
});

afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

test.each([
  ['write', 'ENOSPC', 'the disk is full'],
  ['open', 'EACCES', 'permission was denied'],
  ['open', 'EROFS', 'the disk is read-only'],
  ['rename', 'EBUSY', 'another program has the file open'],
])('a save whose %s fails with %s says why, and leaves the old file alone', async (call, code, cause) => {
  vi.spyOn(fs, call).mockImplementation((...args) => args.at(-1)(Object.assign(new Error(code), { code })));
  await expect(writeSafely(path, 'new')).rejects.toThrow(cause);
  expect(fs.readdirSync(folder)).toEqual(['mine.coaster']);
  expect(fs.readFileSync(path, 'utf8')).toBe('old');
});

test('a file past the size limit is refused without being read', async () => {
  fs.truncateSync(path, 200_000_001);
  await expect(readLimited(path)).rejects.toThrow('larger than the limit of 200 MB');
});
