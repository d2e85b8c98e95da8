// Camelback's own file: the design as readable JSON.

import { InputError, messageOf } from '../../core';
import { type Design, FORMAT_NAME, FORMAT_VERSION, validateDesign } from '../../design';

const lastLineOf = (text: string): number => text.split(/\r\n|\r|\n/).length;

/** Some scripts write NaN or Infinity, which JSON does not allow. */
const NOT_A_NUMBER = /(?<=[:,[\s])-?(?:NaN|Infinity)(?=\s*[,\]}])/g;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // As a number past every range, it is refused by the schema, which names its field.
    const withNumbers = text.replace(NOT_A_NUMBER, '1e999');
    if (withNumbers !== text) return parseJson(withNumbers);
    const complaint = messageOf(error);
    const position = Number(/position (\d+)/.exec(complaint)?.[1] ?? Number.NaN);
    if (complaint.includes('end of JSON') || position >= text.trimEnd().length) {
      throw new InputError(`line ${lastLineOf(text.trimEnd())}: the design is cut short`);
    }
    const where = Number.isNaN(position) ? '' : `line ${lastLineOf(text.slice(0, position))}: `;
    throw new InputError(`${where}the design is not valid JSON (${complaint.replace(/ in JSON.*|\s+/gs, ' ').trim()})`);
  }
}

export function readDesign(text: string): Design {
  const document = parseJson(text);
  const { format, version } = document as { format?: unknown; version?: unknown };
  if (format !== FORMAT_NAME)
    throw new InputError(`this JSON is not a Camelback design: format must be "${FORMAT_NAME}"`);
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new InputError(
      `the design is in format ${version}, from a newer Camelback. This one reads up to format ${FORMAT_VERSION}`,
    );
  }
  return validateDesign(document);
}

/** A list of numbers spread over lines. A JSON string holds no raw line break, so user text cannot match. */
const NUMBER_LIST = /\[\n[-+\d.e,\s]+\]/g;

export function writeDesign(design: Design): string {
  // Validating first means that a file which is written always opens, and puts the keys in one order.
  const json = JSON.stringify(validateDesign(design), null, 2);
  return `${json.replace(NUMBER_LIST, (list) => list.replace(/\s+/g, '').replaceAll(',', ', '))}\n`;
}
