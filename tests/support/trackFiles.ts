// NoLimits 2 elements, written by hand.
import { openFile } from '../../shared/formats/openFile';

export const opened = (contents, options = {}) => openFile(Buffer.from(contents), 'sample.any', options);

const tags = (names, values) => names.map((name, index) => `<${name}>${values[index]}</${name}>`).join('');
const strictTag = (isStrict) => (isStrict ? '<strict>true</strict>' : '');

export const vertex = (position, isStrict = false, more = '') =>
  `<vertex>${tags(['x', 'y', 'z'], position)}${more}${strictTag(isStrict)}</vertex>`;

export const roll = (coord, up, right, isStrict = false) =>
  `<roll>${tags(['ux', 'uy', 'uz', 'rx', 'ry', 'rz', 'coord'], [...up, ...right, coord])}${strictTag(isStrict)}</roll>`;

export const element = (...parts) =>
  `<?xml version="1.0"?>\n<root>\n<element>\n<description>Test</description>\n${parts.flat().join('\n')}\n</element>\n</root>`;
