import { SetupError } from './shell.mjs';

/**
 * On any other, npm leaves out the bundler's native part without a word, and the build then fails.
 * It is the range in `engines`, which npm only warns about.
 * @param {string} version
 */
export function checkNodeVersion(version) {
  const [major, minor] = version.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  throw new SetupError(
    `Camelback cannot be built with Node ${version}. It needs Node 22.12 or later, or Node 20 from 20.19 on.\n` +
      'Install one from https://nodejs.org, and run this again.',
  );
}
