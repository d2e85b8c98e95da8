import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './shell.mjs';

/**
 * Mends `npm install --global GIT_URL`. npm prepares its clone with a second `npm install`, which inherits --global and
 * so puts a link to the clone where the package is to go. The package is then unpacked through that link, and deleted
 * with the clone. This puts back the empty folder that was there, once the second npm has finished.
 */
export function unlinkTemporaryClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isSecondNpm } = process.env;
  if (!prefix || isSecondNpm || !basename(ROOT).startsWith('git-clone')) return;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'camelback');
  if (!existsSync(place) || realpathSync(place) !== realpathSync(ROOT)) return;
  unlinkSync(place);
  mkdirSync(place);
}
