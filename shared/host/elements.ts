// The user's own elements: a folder of ordinary designs. One that will not open is reported, and left alone.
import { InputError, messageOf, TaskQueue } from '../core';
import type { ELEMENT_REQUESTS, ElementShelf } from './messages/elements';
import type { ElementFolder, Handlers, Platform } from './platform';
import { randomId } from './randomId';

const EXTENSION = '.coaster';
const MAX_STEM_LETTERS = 40;

async function storedNames(folder: ElementFolder): Promise<string[]> {
  return (await folder.list()).filter((name) => name.toLowerCase().endsWith(EXTENSION) && !name.startsWith('.'));
}

/** Recognisable in a file manager, allowed on every system, and never that of another element. */
function newFileName(name: string): string {
  const stem =
    name
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-')
      .slice(0, MAX_STEM_LETTERS) ?? 'element';
  return `${stem}-${randomId(4)}${EXTENSION}`;
}

async function listElements({ queues, elementFolder: folder }: Platform): Promise<ElementShelf> {
  const shelf: ElementShelf = { folder: folder.place(), elements: [], damaged: [] };
  for (const fileName of await storedNames(folder)) {
    try {
      const outline = await queues.aids.run('outlineElement', await folder.read(fileName));
      shelf.elements.push({ ...outline, fileName });
    } catch (error) {
      shelf.damaged.push({ fileName, message: messageOf(error) });
    }
  }
  shelf.elements.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return shelf;
}

export function elementHandlers(platform: Platform): Handlers<keyof typeof ELEMENT_REQUESTS> {
  const { queues, elementFolder: folder } = platform;
  /** A listing waits for the changes that were asked for before it. */
  const queue = new TaskQueue();
  const inTurn = (change: () => Promise<unknown>): Promise<null> => queue.run(change).then(() => null);
  /** The page can name only what the folder lists, and so nothing outside it. */
  const listed = async (fileName: string): Promise<string> => {
    if (!(await storedNames(folder)).includes(fileName)) throw new InputError('its file is no longer there');
    return fileName;
  };
  const bytesOf = async (fileName: string): Promise<Uint8Array> => folder.read(await listed(fileName));

  return {
    elements: () => queue.run(() => listElements(platform)),
    saveElement: (request) =>
      inTurn(async () => folder.write(newFileName(request.name), await queues.aids.run('writeElement', request))),
    renameElement: ({ fileName, name }) =>
      inTurn(async () => {
        const bytes = await bytesOf(fileName);
        await folder.write(fileName, await queues.aids.run('renameElement', { bytes, name }));
      }),
    deleteElement: ({ fileName }) => inTurn(async () => folder.remove(await listed(fileName))),
    addElement: async ({ fileName, ...rest }) =>
      queues.aids.run('addElement', { ...rest, bytes: await bytesOf(fileName) }),
    elementGhost: async ({ fileName, ...rest }) =>
      queues.aids.run('elementGhost', { ...rest, bytes: await bytesOf(fileName) }),
  };
}
