// The user's own elements: a folder of ordinary designs. One that will not open is reported, and left alone.

import { z } from 'zod';
import { InputError, messageOf, TaskQueue } from '../../core';
import type { Bones } from '../../geometry';
import { JOBS } from '../jobs/table';
import type { ElementFolder, Platform } from '../platform/platform';
import { randomId } from '../protocol/randomId';
import { design, elementName, insertion, label } from '../protocol/schemas';
import type { Assisted } from '../work/assist';
import type { ElementOutline } from '../work/elements';
import { route } from './route';

export type OwnElement = ElementOutline & { fileName: string };

export interface ElementShelf {
  folder: string;
  /** By name. */
  elements: OwnElement[];
  damaged: { fileName: string; message: string }[];
}

/** An element is known by the name of its file, which only counts if the folder lists it. */
const stored = z.object({ fileName: label });
const placement = stored.extend({ design, ...insertion });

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

async function listElements({ workers, elementFolder: folder }: Platform): Promise<ElementShelf> {
  const shelf: ElementShelf = { folder: folder.place(), elements: [], damaged: [] };
  for (const fileName of await storedNames(folder)) {
    try {
      const outline = await workers.run('outlineElement', await folder.read(fileName));
      shelf.elements.push({ ...outline, fileName });
    } catch (error) {
      shelf.damaged.push({ fileName, message: messageOf(error) });
    }
  }
  shelf.elements.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return shelf;
}

export function elementRoutes(platform: Platform) {
  const { workers, elementFolder: folder } = platform;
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
    elements: route(z.null(), (): Promise<ElementShelf> => queue.run(() => listElements(platform))),

    saveElement: route(
      JOBS.writeElement.input,
      (request): Promise<null> =>
        inTurn(async () => folder.write(newFileName(request.name), await workers.run('writeElement', request))),
    ),

    renameElement: route(
      stored.extend({ name: elementName }),
      ({ fileName, name }): Promise<null> =>
        inTurn(async () => {
          const bytes = await bytesOf(fileName);
          await folder.write(fileName, await workers.run('renameElement', { bytes, name }));
        }),
    ),

    deleteElement: route(
      stored,
      ({ fileName }): Promise<null> => inTurn(async () => folder.remove(await listed(fileName))),
    ),

    addElement: route(
      placement,
      async ({ fileName, ...rest }): Promise<Assisted> =>
        workers.run('addElement', { ...rest, bytes: await bytesOf(fileName) }),
    ),

    elementGhost: route(
      placement,
      async ({ fileName, ...rest }): Promise<Bones | null> =>
        workers.run('elementGhost', { ...rest, bytes: await bytesOf(fileName) }),
    ),
  };
}
