// Messages about the user's own elements.
import { z } from 'zod';
import { MAX_NAME_LENGTH, MAX_SECTIONS } from '../../core';
import type { Bones } from '../../geometry';
import type { Picture } from '../../tools';
import type { Assisted } from '../protocol';
import { design, ids, label } from './parts';

/** An element is known by the name of its file, which only counts if the folder lists it. */
const fileName = label;
const name = z.string().trim().min(1).max(MAX_NAME_LENGTH);
const placing = z.object({
  design,
  fileName,
  side: z.literal(['left', 'right']),
  index: z.int().min(0).max(MAX_SECTIONS),
});

export const ELEMENT_REQUESTS = {
  elements: z.null(),
  saveElement: z.object({ design, ids, name }),
  renameElement: z.object({ fileName, name }),
  deleteElement: z.object({ fileName }),
  addElement: placing,
  elementGhost: placing,
};

export interface ElementOutline {
  name: string;
  sectionCount: number;
  /** What it was entered at where it was saved. */
  speedMps: number;
  /** Null if it cannot be built on its own. */
  picture: Picture | null;
}

export type OwnElement = ElementOutline & { fileName: string };

export interface ElementShelf {
  folder: string;
  /** By name. */
  elements: OwnElement[];
  damaged: { fileName: string; message: string }[];
}

export interface ElementReplies {
  elements: ElementShelf;
  saveElement: null;
  renameElement: null;
  deleteElement: null;
  addElement: Assisted;
  elementGhost: Bones | null;
}
