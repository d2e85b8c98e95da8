// The worker's jobs on the user's own elements, which reach it as the bytes of their files.

import { InputError } from '../../core';
import type { Design } from '../../design';
import { renameDesign, sectionsOf, validateDesign } from '../../design';
import { decodeExactly, readDesign, writeDesign } from '../../formats';
import type { Bones } from '../../geometry';
import {
  addElement,
  bonesOfSections,
  buildElement,
  type ElementPlacement,
  elementFrom,
  facing,
  pictureOfTrack,
} from '../../tools';
import type { ElementOutline } from '../messages/elements';
import type { Assisted, RequestOf } from '../protocol';

type Placing = ElementPlacement & { design: Design; bytes: Uint8Array };

function readElement(bytes: Uint8Array): Design {
  const text = decodeExactly(bytes);
  if (!/^\s*\{/.test(text)) throw new InputError('this is not a Camelback design');
  const element = readDesign(text);
  if (sectionsOf(element).length === 0) throw new InputError('the design has no sections');
  return element;
}

const placed = ({ design, bytes, ...placement }: Placing) =>
  addElement(validateDesign(design), readElement(bytes), placement);

export const ELEMENT_JOBS = {
  outlineElement(bytes: Uint8Array): ElementOutline {
    const element = facing(readElement(bytes), 'right');
    const [{ sections, start, designedFor }] = element.tracks;
    const track = buildElement(element);
    const picture = track && pictureOfTrack(track, designedFor.heartlineM);
    return { name: element.name, sectionCount: sections.length, speedMps: start.speedMps, picture };
  },

  writeElement: ({ design, ids, name }: RequestOf<'saveElement'>): string =>
    writeDesign(elementFrom(validateDesign(design), ids, name)),

  renameElement: ({ bytes, name }: { bytes: Uint8Array; name: string }): string =>
    writeDesign(renameDesign(readElement(bytes), name)),

  addElement(request: Placing): Assisted {
    const { design, ids } = placed(request);
    return { design: validateDesign(design), ids, advice: null };
  },

  elementGhost(request: Placing): Bones | null {
    const { design, ids } = placed(request);
    return bonesOfSections(design, request.index, ids.length);
  },
};
