// The jobs on the user's own elements, which reach it as the bytes of their files.

import { InputError } from '../../core';
import type { Design } from '../../design';
import { renameDesign, sectionsOf, validateDesign } from '../../design';
import { decodeExactly, readDesign, writeDesign } from '../../formats';
import type { Bones } from '../../geometry';
import {
  addElement,
  bonesOfSections,
  buildElement,
  elementFrom,
  facing,
  type Picture,
  pictureOfTrack,
} from '../../tools';
import type { JobInput, Work } from '../jobs/table';
import type { Assisted } from './assist';

export interface ElementOutline {
  name: string;
  sectionCount: number;
  /** What it was entered at where it was saved. */
  speedMps: number;
  /** Null if it cannot be built on its own. */
  picture: Picture | null;
}

function readElement(bytes: Uint8Array): Design {
  const text = decodeExactly(bytes);
  if (!/^\s*\{/.test(text)) throw new InputError('this is not a Camelback design');
  const element = readDesign(text);
  if (sectionsOf(element).length === 0) throw new InputError('the design has no sections');
  return element;
}

const placed = ({ design, bytes, ...placement }: JobInput<'addElement'>): { design: Design; ids: string[] } =>
  addElement(validateDesign(design), readElement(bytes), placement);

export const ELEMENT_WORK = {
  outlineElement(bytes): ElementOutline {
    const element = facing(readElement(bytes), 'right');
    const [{ sections, start, designedFor }] = element.tracks;
    const track = buildElement(element);
    const picture = track && pictureOfTrack(track, designedFor.heartlineM);
    return { name: element.name, sectionCount: sections.length, speedMps: start.speedMps, picture };
  },

  writeElement: ({ design, ids, name }): string => writeDesign(elementFrom(validateDesign(design), ids, name)),

  renameElement: ({ bytes, name }): string => writeDesign(renameDesign(readElement(bytes), name)),

  addElement(request): Assisted {
    const { design, ids } = placed(request);
    return { design: validateDesign(design), ids, advice: null };
  },

  elementGhost(request): Bones | null {
    const { design, ids } = placed(request);
    return bonesOfSections(design, request.index, ids.length);
  },
} satisfies Partial<Work>;
