import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { PartialFile } from '../../disk/partialFile';

let folder = '';
let path = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'camelback-'));
  path = join(folder, 'ride.mp4');
  writeFileSync(path, 'old');
});
afterEach(() => rmSync(folder, { recursive: true }));

const contents = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));

it('takes writes in any order, and replaces the old file only at the end', async () => {
  const file = await PartialFile.begin(path);
  await file.write(Buffer.from('____body'), 0);
  await file.write(Buffer.from('head'), 0);
  expect(readFileSync(path, 'utf8')).toBe('old');
  await file.finish();
  expect(contents()).toEqual(['headbody']);
});

it.each(['discard', 'discardNow'])('leaves only the old file after %s', async (giveUp) => {
  const file = await PartialFile.begin(path);
  await file.write(Buffer.from('new'), 0);
  await file[giveUp]();
  expect(contents()).toEqual(['old']);
});

it('says why it cannot begin', async () => {
  await expect(PartialFile.begin(join(folder, 'missing', 'ride.mp4'))).rejects.toThrow('no such file or folder');
  await expect(PartialFile.begin(folder)).rejects.toThrow('not an ordinary file');
});
