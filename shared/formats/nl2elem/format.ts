import { lineToExport } from '../common/exportedTrack';
import type { Format } from '../common/format';
import { decodeText, isXml } from '../files/text';
import { toWorldOf } from '../fitting/importOptions';
import { importRows } from '../fitting/importRows';
import { describeElement } from './description';
import { elementPoints } from './elementPoints';
import { readElement } from './readElement';
import { writeElement } from './writeElement';

export const elementFormat = {
  label: 'NoLimits 2 element',
  noun: 'a NoLimits 2 element',
  holds: 'track',
  extensions: ['nl2elem'],
  detect: ({ text }) => isXml(text),
  isCertain: (text) => text.includes('<element'),
  rankInZip: 3,
  questions: ['line', 'heartlineM', 'unit', 'smoothingM'],
  read(bytes, name, options) {
    const element = readElement(decodeText(bytes));
    const { points, omissions } = elementPoints(element, toWorldOf(options));
    const { line = element.stated.line, heartlineM = element.stated.heartlineM } = options;
    const traits = { isHandDrawn: true, isUngrounded: true };
    const imported = importRows(points, name, { ...options, line, heartlineM }, traits);
    return { ...imported, omissions: [...omissions, ...imported.omissions] };
  },
  exportHint: 'A custom element, for any licence.',
  exportOptions: ['sectionIds', 'line', 'heartlineM'],
  write(design, options) {
    const { line, heartlineM, omissions } = lineToExport(design, options);
    return { contents: writeElement(line, describeElement(design.name, heartlineM)), omissions };
  },
} as const satisfies Format;
