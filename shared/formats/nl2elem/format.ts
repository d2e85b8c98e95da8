import { lineToExport } from '../common/exportedTrack';
import type { Codec } from '../common/format';
import { decodeText, isXml } from '../files/text';
import { toWorldOf } from '../fitting/importOptions';
import { importRows } from '../fitting/importRows';
import { describeElement } from './description';
import { elementPoints } from './elementPoints';
import { readElement } from './readElement';
import { writeElement } from './writeElement';

export const elementCodec = {
  detect: ({ text }) => isXml(text),
  isCertain: (text) => text.includes('<element'),
  rankInZip: 3,
  read(bytes, name, options) {
    const element = readElement(decodeText(bytes));
    const { points, omissions } = elementPoints(element, toWorldOf(options));
    const { line = element.stated.line, heartlineM = element.stated.heartlineM } = options;
    const traits = { isHandDrawn: true, isUngrounded: true };
    const imported = importRows(points, name, { ...options, line, heartlineM }, traits);
    return { ...imported, omissions: [...omissions, ...imported.omissions] };
  },
  write(design, options) {
    const { line, heartlineM, omissions } = lineToExport(design, options);
    return { contents: writeElement(line, describeElement(design.name, heartlineM)), omissions };
  },
} satisfies Codec;
