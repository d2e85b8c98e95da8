import { describe, expect, it } from 'vitest';
import { writeDesign } from '../../../../shared/formats/coaster/coasterFile';
import { openFile } from '../../../../shared/formats/openFile';
import { ELEMENT_WORK } from '../../../../shared/host/work/elements';
import { designOf, straight } from '../../../support/designs';

const textNamed = (name) => writeDesign({ ...designOf([straight(20)]), name });

describe.each([
  ['a design', (bytes) => openFile(bytes, 'ride.coaster').design.name],
  ['a saved element', (bytes) => ELEMENT_WORK.outlineElement(bytes).name],
])('%s', (_, nameIn) => {
  const NAME = 'Café 🎢';
  const marked = `\uFEFF${textNamed(NAME).replaceAll('\n', '\r\n')}`;

  it.each([
    ['UTF-8', Buffer.from(marked)],
    ['UTF-16 LE', Buffer.from(marked, 'utf16le')],
    ['UTF-16 BE', Buffer.from(marked, 'utf16le').swap16()],
  ])('keeps its name in %s with a byte order mark', (_, bytes) => expect(nameIn(bytes)).toBe(NAME));

  it.each([
    ['Windows-1252', Buffer.from(textNamed('Café'), 'latin1')],
    ['Windows-1252, far into the file', Buffer.from(`{${' '.repeat(3e5)}${textNamed('Café').slice(1)}`, 'latin1')],
  ])('is declined in %s', (_, bytes) => expect(() => nameIn(bytes)).toThrow('not UTF-8'));

  it('opens with a replacement character that it was saved with', () => {
    expect(nameIn(Buffer.from(textNamed('Caf\uFFFD')))).toBe('Caf\uFFFD');
  });
});
