// npm runs this after it installs a checkout's packages, before it packs, and twice in the clone of a git URL.
import { buildAll } from './builds.mjs';
import { acceptInstalledPackages, ensureDependencies, IS_OWN_INSTALL } from './setup/dependencies.mjs';
import { unlinkTemporaryClone } from './setup/globalInstall.mjs';
import { main } from './setup/shell.mjs';

main(() => {
  // The script that asked for the packages builds what it needs.
  if (IS_OWN_INSTALL) return;
  unlinkTemporaryClone();
  acceptInstalledPackages();
  ensureDependencies();
  buildAll();
});
