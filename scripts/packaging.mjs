// Makes the app's packages in release/, as electron-builder.yml describes them.
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, SetupError, tool } from './setup/shell.mjs';

/** @typedef {import('./setup/electron.mjs').Electron} Electron */

const RELEASE = join(ROOT, 'release');
const ARCHIVE = 'tar.gz';

/** @type {Record<string, { flag: string, targets: string[] }>} */
const SYSTEMS = {
  linux: { flag: '--linux', targets: [ARCHIVE, 'AppImage', 'deb'] },
  win32: { flag: '--win', targets: ['nsis', 'zip'] },
  darwin: { flag: '--mac', targets: ['dmg', 'zip'] },
};

/**
 * @param {Electron} electron
 * @param {string} target
 */
function runBuilder({ dist, version }, target) {
  const runtime = [`-c.electronDist=${dist}`, `-c.electronVersion=${version}`];
  run([...tool('electron-builder'), SYSTEMS[process.platform].flag, target, '--publish=never', ...runtime]);
}

/**
 * electron-builder would download 7-Zip for this. Every Linux has tar and gzip, so it can be made offline.
 * @param {number} gzipLevel
 */
function archiveUnpackedApp(gzipLevel) {
  const { name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  const stem = `${name}-${version}-linux-${process.arch}`;
  const layout = [`--transform=s,^${unpacked},${stem},`, '--owner=0', '--group=0'];
  const unfinished = join(RELEASE, `${stem}.part`);
  run(['tar', '-c', `--use-compress-program=gzip -${gzipLevel}`, ...layout, '-f', unfinished, '-C', RELEASE, unpacked]);
  renameSync(unfinished, join(RELEASE, `${stem}.${ARCHIVE}`));
}

/**
 * The unpacked app and, on Linux, its archive. Neither needs a download.
 * @param {Electron} electron
 * @param {number} [gzipLevel] The quickest by default, for the tests.
 */
export function packageApp(electron, gzipLevel = 1) {
  runBuilder(electron, 'dir');
  if (process.platform === 'linux') archiveUnpackedApp(gzipLevel);
}

/**
 * One target that fails, as each installer does where its tools cannot be downloaded, does not stop the others.
 * @param {Electron} electron
 * @param {string[]} wanted None for all of this system's.
 */
export function packageRelease(electron, wanted) {
  const { targets } = SYSTEMS[process.platform];
  const unknown = wanted.find((target) => !targets.includes(target));
  if (unknown) throw new SetupError(`This system makes ${targets.join(', ')}, but no ${unknown}.`);

  const chosen = wanted.length > 0 ? wanted : targets;
  /** @type {string[]} */
  const failed = [];
  for (const target of chosen) {
    try {
      if (target === ARCHIVE) packageApp(electron, 9);
      else runBuilder(electron, target);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      failed.push(target);
    }
  }

  const made = chosen.filter((target) => !failed.includes(target));
  const failure = `Could not make ${failed.join(' or ')}: see above. An installer’s tools are downloaded on first use.`;
  if (made.length > 0) console.log(`\nMade ${made.join(' and ')} in ${RELEASE}.`);
  if (made.length === 0 || (wanted.length > 0 && failed.length > 0)) throw new SetupError(failure);
  if (failed.length > 0) console.warn(failure);
}
