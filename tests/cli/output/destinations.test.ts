import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { identityOf } from '../../../cli/output/destinations';

it.each(['win32', 'darwin'])('takes two spellings of a new name for one file on %s', (platform) => {
  const real = process.platform;
  onTestFinished(() => Object.defineProperty(process, 'platform', { value: real }));
  Object.defineProperty(process, 'platform', { value: platform });
  expect(identityOf(join(tmpdir(), 'not made yet', 'CAFE\u0301.csv'))).toBe(
    identityOf(join(tmpdir(), 'not made yet', 'caf\u00e9.csv')),
  );
  expect(identityOf(join(tmpdir(), 'not made yet', 'cafe.csv'))).not.toBe(
    identityOf(join(tmpdir(), 'not made yet', 'caf\u00e9.csv')),
  );
});
