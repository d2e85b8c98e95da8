// FVD++ projects, written byte by byte.

const bytesOf = (size, write) => {
  const buffer = Buffer.alloc(size);
  write(buffer);
  return buffer;
};
const int = (value) => bytesOf(4, (buffer) => buffer.writeInt32BE(value));
const float = (value) => bytesOf(4, (buffer) => buffer.writeFloatBE(value));
const flag = (isSet) => Buffer.from([Number(isSet)]);
const text = (words) => [int(words.length), words];
const zyx = ([x, y, z]) => [z, y, x].map(float);
const joined = (parts) => Buffer.concat(parts.flat(Infinity).map((part) => Buffer.from(part)));

const SHAPES = {
  linear: 0,
  quadratic: 1,
  cubic: 2,
  quartic: 3,
  quintic: 4,
  sine: 5,
  plateau: 6,
  toZero: 7,
  freeform: 8,
};

/** A transition that ends at `to`. */
export const change = (shape, amount, to, more = {}) => ({ shape: SHAPES[shape], amount, to, ...more });
export const bump = (amount, to) => change('quartic', amount, to, { p: -10 });

function func(given, extent) {
  const transitions = given ?? [change('cubic', 0, extent)];
  return [
    'FUNC',
    int(transitions.length),
    transitions.map(({ shape, amount, to, p = 0, centre = 0, tension = 0, isLocked = false, start = 0 }, index) => [
      int(shape),
      [transitions[index - 1]?.to ?? 0, to, start, p, amount, centre, tension].map(float),
      flag(isLocked),
    ]),
  ];
}

const head = (tag, { name = tag, speed }) => [tag, flag(speed === undefined), text(name), float(speed ?? 0)];

export const str = (length, options = {}) => [head('STR', options), float(length), func(options.roll, length)];

export function cur(angle, radius, direction, options = {}) {
  const { leadIn = 10, leadOut = 10, isEuler = true, roll } = options;
  return [
    head('CUR', options),
    [angle, radius, direction, leadIn, leadOut].map(float),
    flag(isEuler),
    func(roll, angle),
  ];
}

const graphed =
  (tag) =>
  (extent, options = {}) => [
    head(tag, options).slice(0, options.isLegacy ? -1 : undefined),
    int(Math.round(1000 * extent)),
    [options.isEuler ?? false, options.isByDistance ?? false].map(flag),
    [options.roll, options.up, options.left].map((transitions) => func(transitions, extent)),
  ];
export const frc = graphed('FRC');
export const geo = graphed('GEO');

export const bez = (points) => [
  ['BEZ', text('Drawn'), int(points.length)],
  points.map(({ at, before, after, roll = 0 }) => [
    [at, before, after].map(zyx),
    flag(false),
    flag(false),
    float(roll),
  ]),
  int(0),
];

/** Each row is a position, forward and right. */
export const csv = (rows) => ['CSV', int(rows.length), rows.flat(2).map(float)];

export function fvdTrack(sections, options = {}) {
  const {
    name = 'Track',
    at = [0, 0, 0],
    roll = 0,
    pitch = 0,
    yaw = 90,
    speed = 10,
    normal = 1,
    lateral = 0,
  } = options;
  const { heartline = 1.1, friction = 0.03, drag = 2e-5, smoothingMs = 0 } = options;
  const colour = Buffer.from([0, 0, 0, 0, 0x30, 0x30, 0x20, 0x20, 0x10, 0x10, 0xff, 0xff, 0, 0, 0, 1]);
  return [
    ['TRC', text(name), Buffer.alloc(32), colour, zyx(at)],
    [roll, pitch, yaw, speed, normal, lateral, heartline, friction, drag].map(float),
    [flag(true), int(0), int(0), flag(false), float(0), float(0)],
    [int(sections.length), sections],
    [int(1), text(name), [0, -1, smoothingMs, 1].map(int), flag(smoothingMs > 0), 'EOT'],
  ];
}

export const fvdProject = (tracks, version = 'v0.77') => joined(['FVD', version, text('grass.png'), tracks, 'EOP']);

/** By default it starts at the origin and heads along −Z, so that its own axes are the world's. */
export const fvd = (sections, options = {}) => fvdProject([fvdTrack(sections, options)]);
