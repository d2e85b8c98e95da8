// Random but plausible runs of edits.
import fc from 'fast-check';
import { InputError } from '../../shared/core/errors';
import {
  changeSection,
  insertSections,
  mirrorSections,
  moveSections,
  removeSections,
  sectionsOf,
} from '../../shared/design/edits/edits';
import { SECTION_KINDS } from '../../shared/sections/registry';
import { autoBankSections } from '../../shared/tools/banking/autoBankSections';
import { PALETTE } from '../../shared/tools/palette/palette';
import { addPiece } from '../../shared/tools/pieces/addPiece';
import { toSpline } from '../../shared/tools/reshape/toSpline';
import { designOf, section } from './designs';

/** Those that leave the track in one piece. */
const PIECES = Object.keys(PALETTE).filter((name) => 'draft' in PALETTE[name]);

const whole = (min, max) => fc.integer({ min, max });
const edit = (type, fields = {}) => fc.record({ type: fc.constant(type), at: fc.nat(20), ...fields });

/** A banked arc of radius 30 m that climbs, as another program might export it. */
const IMPORTED_POINTS = Array.from({ length: 16 }, (_, index) => {
  const angleRad = index / 15;
  const [sine, cosine] = [Math.sin(angleRad), Math.cos(angleRad)];
  return [30 * (1 - cosine), 0.1 * index, -30 * sine, 0.5 * cosine, 1, 0.5 * sine];
});

const curve = fc.record({
  lengthM: whole(30, 90),
  turnDeg: whole(-120, 120),
  exitPitchDeg: whole(-50, 30),
  bankDeg: whole(-70, 70),
  easeOutPercent: fc.constantFrom(0, 0, 30),
});

const additions = fc.oneof(
  { weight: 4, arbitrary: edit('piece', { piece: fc.constantFrom(...PIECES) }) },
  { weight: 2, arbitrary: edit('curve', { curve }) },
  { weight: 1, arbitrary: edit('import') },
);

const changes = fc.oneof(
  additions,
  edit('change', { field: fc.nat(20), percent: whole(70, 140) }),
  edit('move', { to: fc.nat(20) }),
  edit('autoBank', { lateralG: fc.constantFrom(0, 0.5) }),
  edit('toSpline', { isSmoothed: fc.boolean() }),
  edit('mirror'),
  edit('remove'),
);

export const editSequences = fc.noBias(
  fc.record({
    additions: fc.array(additions, { minLength: 2, maxLength: 4 }),
    changes: fc.array(changes, { minLength: 1, maxLength: 5 }),
    isClosed: fc.boolean(),
  }),
);

function scaled(design, target, { field, percent }) {
  const numbers = Object.entries(SECTION_KINDS[target.kind].fields).filter(([, { type }]) => type === 'number');
  if (numbers.length === 0) return design;
  const [key, { min, max }] = numbers[field % numbers.length];
  const value = Math.round((target[key] * percent) / 100);
  return changeSection(design, target.id, { [key]: Math.min(max, Math.max(min, value)) });
}

function applied(design, step) {
  const sections = sectionsOf(design);
  const target = sections[step.at % sections.length];
  const index = 1 + (step.at % sections.length);
  const edits = {
    piece: () => addPiece(design, { piece: step.piece, side: 'right', index }),
    curve: () => insertSections(design, index, [section('curve', step.curve)]),
    import: () => insertSections(design, index, [section('imported', { points: IMPORTED_POINTS })]),
    change: () => scaled(design, target, step),
    move: () => moveSections(design, [target.id], step.to % sections.length),
    autoBank: () => autoBankSections(design, [target.id], step.lateralG),
    toSpline: () => toSpline(design, [target.id], step.isSmoothed),
    mirror: () => mirrorSections(design, [target.id]),
    remove: () => (target !== sections[0] ? removeSections(design, [target.id]) : design),
  };
  try {
    return edits[step.type]();
  } catch (error) {
    // An edit may be declined with a message, and then changes nothing.
    if (error instanceof InputError) return design;
    throw error;
  }
}

export function designAfter({ additions, changes, isClosed }) {
  // With no turn at all, a design is its own mirror image, and a connector still has to pick a side.
  const first = designOf([section('curve', { turnDeg: 7 })], { start: { yM: 40, speedMps: 24 } });
  const open = [...additions, ...changes].reduce(applied, first);
  const connector = section('connector', { turnRadiusM: 30 });
  return isClosed ? insertSections(open, sectionsOf(open).length, [connector]) : open;
}
