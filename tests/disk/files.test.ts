import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { readLimited, writeSafely } from '../../disk/files';
import { newTempFileIn } from '../../disk/tempFiles';

vi.mock('node:fs/promises', async (load) => {
  const real = await load();
  return { ...real, open: vi.fn(real.open), rename: vi.fn(real.rename) };
});
const FAILING = { open, rename };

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

const failure = (code) => Object.assign(new Error(code), { code });

async function failNext(call, code) {
  if (call in FAILING) return vi.mocked(FAILING[call]).mockRejectedValueOnce(failure(code));
  const handle = await open(path);
  await handle.close();
  vi.spyOn(Object.getPrototypeOf(handle), call).mockRejectedValueOnce(failure(code));
}

test.each([
  ['write', 'ENOSPC', 'the disk is full'],
  ['sync', 'EDQUOT', 'the disk quota is used up'],
  ['open', 'EACCES', 'permission was denied'],
  ['open', 'EROFS', 'the disk is read-only'],
  ['rename', 'EIO', 'the disk failed'],
])('a save whose %s fails with %s says why, and leaves the old file alone', async (call, code, cause) => {
  await failNext(call, code);
  await expect(writeSafely(path, 'new')).rejects.toThrow(cause);
  expect(fs.readdirSync(folder)).toEqual(['mine.coaster']);
  expect(fs.readFileSync(path, 'utf8')).toBe('old');
});

/** Every rename fails until the lock has lasted this long, on a clock that only the waits between tries move. */
async function lockFor(lockMs, code) {
  const real = await vi.importActual('node:fs/promises');
  const clock = { nowMs: 0 };
  vi.spyOn(globalThis, 'setTimeout').mockImplementation((resume, waitMs) => {
    clock.nowMs += waitMs;
    resume();
  });
  vi.mocked(rename).mockImplementation((...paths) =>
    clock.nowMs < lockMs ? Promise.reject(failure(code)) : real.rename(...paths),
  );
  onTestFinished(() => vi.mocked(rename).mockImplementation(real.rename));
  return clock;
}

test.each(['EPERM', 'EBUSY'])('a save waits out a passing lock that gives %s', async (code) => {
  await lockFor(1800, code);
  await writeSafely(path, 'new');
  expect(fs.readFileSync(path, 'utf8')).toBe('new');
});

test.each(['EPERM', 'EBUSY'])('a lock that gives %s for over 2 s is put down to another program', async (code) => {
  const clock = await lockFor(Infinity, code);
  await expect(writeSafely(path, 'new')).rejects.toThrow('another program has the file open');
  expect(clock.nowMs).toBe(2000);
  expect(fs.readdirSync(folder)).toEqual(['mine.coaster']);
  expect(fs.readFileSync(path, 'utf8')).toBe('old');
});

test('of two saves at once, the later stays', async () => {
  await Promise.all([writeSafely(path, 'slow'.repeat(1e6)), writeSafely(path, 'quick')]);
  expect(fs.readFileSync(path, 'utf8')).toBe('quick');
});

test.skipIf(process.platform === 'win32')('a save follows a link, and keeps the file’s permissions', async () => {
  const link = join(folder, 'link.coaster');
  fs.symlinkSync(path, link);
  fs.chmodSync(path, 0o660);
  await writeSafely(link, 'new');
  expect(fs.readFileSync(path, 'utf8')).toBe('new');
  expect(fs.statSync(path).mode & 0o777).toBe(0o660);
});

test('a save clears away no sibling that may be in use, and none of the user’s files', async () => {
  const fromElsewhere = () => `.camelback-00000000-4194305-${randomUUID()}.part`;
  const [stale, fresh, own, backup] = [fromElsewhere(), fromElsewhere(), newTempFileIn(''), 'mine.coaster.20240101'];
  for (const name of [stale, fresh, own, backup]) fs.writeFileSync(join(folder, name), '');
  for (const name of [stale, backup]) fs.utimesSync(join(folder, name), 0, 0);
  await writeSafely(path, 'new');
  expect(new Set(fs.readdirSync(folder))).toEqual(new Set([fresh, own, backup, 'mine.coaster']));
});

test('a file past the size limit is refused without being read', async () => {
  fs.truncateSync(path, 200_000_001);
  await expect(readLimited(path)).rejects.toThrow('larger than the limit of 200 MB');
});
