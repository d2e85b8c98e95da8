// The user's own elements: a folder of ordinary designs. One that will not open is reported, and left alone.
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app } from 'electron';
import { InputError, messageOf } from '../../shared/errors';
import type { ELEMENT_REQUESTS, ElementShelf } from '../../shared/messages/elements';
import { TaskQueue } from '../../shared/taskQueue';
import { inPlainWords, readLimited, writeSafely } from '../files';
import type { Handlers } from './handlers';
import { lanes } from './lanes';

const EXTENSION = '.coaster';
const MAX_STEM_LETTERS = 40;

const folder = (): string => join(app.getPath('userData'), 'elements');

/** A listing waits for the changes that were asked for before it. */
const queue = new TaskQueue();

function storedNames(): Promise<string[]> {
  return inPlainWords(async () => {
    await mkdir(folder(), { recursive: true });
    const names = await readdir(folder());
    return names.filter((name) => extname(name).toLowerCase() === EXTENSION && !name.startsWith('.'));
  });
}

async function pathOf(fileName: string): Promise<string> {
  if (!(await storedNames()).includes(fileName)) throw new InputError('its file is no longer there');
  return join(folder(), fileName);
}

const bytesOf = async (fileName: string): Promise<Uint8Array> => readLimited(await pathOf(fileName));

/** Recognisable in a file manager, allowed on every system, and never that of another element. */
function newFileName(name: string): string {
  const stem =
    name
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-')
      .slice(0, MAX_STEM_LETTERS) ?? 'element';
  return `${stem}-${randomUUID().slice(0, 8)}${EXTENSION}`;
}

async function listElements(): Promise<ElementShelf> {
  const shelf: ElementShelf = { folder: folder(), elements: [], damaged: [] };
  for (const fileName of await storedNames()) {
    try {
      const outline = await lanes.aids.run('outlineElement', await readLimited(join(folder(), fileName)));
      shelf.elements.push({ ...outline, fileName });
    } catch (error) {
      shelf.damaged.push({ fileName, message: messageOf(error) });
    }
  }
  shelf.elements.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return shelf;
}

const inTurn = (change: () => Promise<unknown>): Promise<null> => queue.run(change).then(() => null);

export const ELEMENT_HANDLERS: Handlers<keyof typeof ELEMENT_REQUESTS> = {
  elements: () => queue.run(listElements),
  saveElement: (request) =>
    inTurn(async () => {
      const text = await lanes.aids.run('writeElement', request);
      await inPlainWords(() => mkdir(folder(), { recursive: true }));
      await writeSafely(join(folder(), newFileName(request.name)), text);
    }),
  renameElement: ({ fileName, name }) =>
    inTurn(async () => {
      const path = await pathOf(fileName);
      await writeSafely(path, await lanes.aids.run('renameElement', { bytes: await readLimited(path), name }));
    }),
  deleteElement: ({ fileName }) => inTurn(() => inPlainWords(async () => rm(await pathOf(fileName)))),
  addElement: async ({ fileName, ...rest }) =>
    lanes.aids.run('addElement', { ...rest, bytes: await bytesOf(fileName) }),
  elementGhost: async ({ fileName, ...rest }) =>
    lanes.aids.run('elementGhost', { ...rest, bytes: await bytesOf(fileName) }),
};
