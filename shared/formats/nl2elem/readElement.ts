// NoLimits 2's element file: XML with the control points of a B-spline, and roll nodes along it.
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { Vector3 } from 'three';
import {
  counted,
  InputError,
  MAX_COORDINATE_M,
  MAX_SPLINE_POINTS,
  MAX_XML_BYTES,
  MAX_XML_TAGS,
  messageOf,
  parseTypedNumber,
  printable,
  quoted,
} from '../../core';
import { lineStatedIn, type StatedLine } from './description';

export interface Vertex {
  position: Vector3;
  weight: number;
  /** The curve passes through a strict vertex, and need not be smooth there. */
  isStrict: boolean;
}

export interface RollNode {
  /** Of the element's whole length. */
  share: number;
  up: Vector3;
  right: Vector3;
  /** The roll comes to rest at a strict node. */
  isStrict: boolean;
}

export interface Element {
  vertices: Vertex[];
  rolls: RollNode[];
  omissions: string[];
  stated: StatedLine;
}

/** Every tag is a list, and one with no tags inside is its text. */
type Tag = string | { [name: string]: Tag[] };

const VERTEX_TAGS = ['x', 'y', 'z', 'weight', 'strict'];
const WEIGHT = { min: 0.001, max: 1000 };
/** Exporters' sums can overshoot the element's ends a little. */
const SHARE = { min: -0.01, max: 1.01 };

const childrenOf = (tag: Tag | undefined, name: string): Tag[] => (typeof tag === 'object' && tag[name]) || [];

function parseXml(text: string): Tag {
  if (text.length > MAX_XML_BYTES)
    throw new InputError(`the element is larger than the limit of ${MAX_XML_BYTES / 1e6} MB`);
  // Entities are never expanded, so a small file cannot grow.
  if (/<!(DOCTYPE|ENTITY)/i.test(text))
    throw new InputError('the XML declares a document type, which an element never does');
  let tags = 0;
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) tags++;
  if (tags > MAX_XML_TAGS) throw new InputError(`the element has more than the limit of ${MAX_XML_TAGS} tags`);
  if (!text.includes('</root')) {
    throw new InputError(
      text.includes('<root')
        ? 'the element is cut short'
        : 'this XML is not a NoLimits 2 element, which starts with <root>',
    );
  }

  const indent = text.length - text.trimStart().length;
  // The declaration is blanked, since the library takes it only on the first line.
  const verdict = XMLValidator.validate(indent > 0 ? text.replace(/<\?xml[^>]*>/, '') : text);
  if (verdict !== true) {
    throw new InputError(`line ${verdict.err.line}: the XML is damaged (${printable(verdict.err.msg).slice(0, 120)})`);
  }
  try {
    return new XMLParser({ processEntities: false, parseTagValue: false, isArray: () => true }).parse(text);
  } catch (error) {
    throw new InputError(`the XML is damaged (${printable(messageOf(error)).slice(0, 120)})`);
  }
}

/** The values in one vertex or roll node. */
class Values {
  constructor(
    private readonly tag: Tag,
    private readonly where: string,
  ) {}

  number(name: string, { min, max }: { min: number; max: number }, fallback?: number): number {
    const [text] = childrenOf(this.tag, name);
    if (text === undefined && fallback !== undefined) return fallback;
    if (typeof text !== 'string' || text === '') throw new InputError(`${this.where}: ${name} is missing`);
    const value = parseTypedNumber(text);
    if (Number.isNaN(value)) throw new InputError(`${this.where}: ${name} is ${quoted(text)}, which is not a number`);
    if (value < min || value > max) throw new InputError(`${this.where}: ${name} must be from ${min} to ${max}`);
    return value;
  }

  vector(prefix: string): Vector3 {
    const range = { min: -MAX_COORDINATE_M, max: MAX_COORDINATE_M };
    return new Vector3(...['x', 'y', 'z'].map((axis) => this.number(prefix + axis, range)));
  }

  get isStrict(): boolean {
    return childrenOf(this.tag, 'strict').some((text) => typeof text === 'string' && /^(true|1)$/i.test(text));
  }
}

export function readElement(text: string): Element {
  const [root] = childrenOf(parseXml(text), 'root');
  const [element, ...others] = childrenOf(root, 'element');
  if (element === undefined) throw new InputError('this XML is not a NoLimits 2 element: <root> has no <element>');
  const [vertexTags, rollTags] = [childrenOf(element, 'vertex'), childrenOf(element, 'roll')];
  if (vertexTags.length < 2 || Math.max(vertexTags.length, rollTags.length) > MAX_SPLINE_POINTS) {
    throw new InputError(
      `an element must have from 2 to ${MAX_SPLINE_POINTS} vertices, and no more roll nodes than that`,
    );
  }

  const vertices = vertexTags.map((tag, index) => {
    const values = new Values(tag, `vertex ${index + 1}`);
    return { position: values.vector(''), weight: values.number('weight', WEIGHT, 1), isStrict: values.isStrict };
  });
  const rolls = rollTags.map((tag, index) => {
    const values = new Values(tag, `roll ${index + 1}`);
    const [up, right] = [values.vector('u'), values.vector('r')];
    return { share: values.number('coord', SHARE), up, right, isStrict: values.isStrict };
  });

  const unknown = vertexTags.flatMap((tag) => Object.keys(tag)).find((name) => !VERTEX_TAGS.includes(name));
  const omissions = [
    ...(others.length > 0 ? [`The file’s ${counted(others.length, 'further element')}.`] : []),
    ...(unknown ? [`The vertices’ ${quoted(unknown)}, whose meaning is not known.`] : []),
  ];
  const [description] = childrenOf(element, 'description');
  return { vertices, rolls, omissions, stated: typeof description === 'string' ? lineStatedIn(description) : {} };
}
