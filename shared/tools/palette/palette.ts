// What the palette offers, and how each piece is first sized.

import { clamp, GRAVITY_MPS2, initialValues, lerp, roundTo, toDegrees, toRadians } from '../../core';
import { createSection, type SectionChoices, type SectionDraft, type SectionValues } from '../../design';
import { climbFromSpeed, createDevice, DEVICE_KINDS, type Device, trainLengthM } from '../../dynamics';
import type { SectionKindName } from '../../sections';
import { BODY_PIECES } from './bodyPieces';
import { blockBrakeLengthM, brakeLengthM, launchFor, magneticBrakeLengthM } from './deviceGoals';
import { FORCE_PIECES } from './forcePieces';
import type { Approach, Piece } from './piece';

/** How far above the ground a drop bottoms out. */
const VALLEY_CLEARANCE_M = 2;
/** From much higher, an empty boat would stop too hard in its splash. */
const LIFT_HEIGHT_M = { train: 30, boat: 20 };
const SERVICE_BRAKE_G = 0.6;
/** Roughly how much faster than usual a full train on warm wheels reaches a brake. */
const FASTEST_TRAIN_FACTOR = 1.15;
/** A slower train cannot climb high enough to pull up, twist and crest in comfort. */
const VERTICAL_TOP_HAT_MPS = 21;

const wholeNumber = (value: number, min: number, max: number): number => Math.round(clamp(value, min, max));

/** A share of the height that the train could coast up to. */
const climb = ({ speedMps }: Approach, share: number, minM: number): number =>
  roundTo(clamp(share * climbFromSpeed(speedMps), minM, 200), 1);

/** The distance that the train covers in a time. */
const travel = ({ speedMps }: Approach, durationS: number, minM: number): number =>
  wholeNumber(speedMps * durationS, minM, 400);

/** A level turn that pulls sideways with the given g, and the bank that balances it. */
function turnAt(approach: Approach, pullG: number): { radiusM: number; bankDeg: number; transitionM: number } {
  const radiusM = wholeNumber(approach.speedMps ** 2 / (pullG * GRAVITY_MPS2), 7, 300);
  const bankDeg = Math.round(toDegrees(Math.atan(approach.speedMps ** 2 / (radiusM * GRAVITY_MPS2))));
  return { radiusM, bankDeg, transitionM: Math.min(100, travel(approach, 1.1, 4)) };
}

function pitchCurve(approach: Approach, exitPitchDeg: number, ease: number): SectionDraft {
  const changeRad = Math.abs(toRadians(exitPitchDeg - approach.pitchDeg));
  const tightestM = (changeRad * Math.max(8, approach.speedMps ** 2 / (2.6 * GRAVITY_MPS2))) / 0.7;
  const lengthM = wholeNumber(Math.max(tightestM, travel(approach, 0.8, 8)) * lerp(1, 3, ease), 8, 400);
  return createSection('curve', { lengthM, exitPitchDeg: wholeNumber(exitPitchDeg, -90, 90) });
}

const straightWith = (lengthM: number, device: Device): SectionDraft =>
  createSection('straight', { lengthM: Math.ceil(lengthM), devices: [device] });

function element<Kind extends SectionKindName>(
  kind: Kind,
  group: Piece['group'],
  values: (approach: Approach, ease: number) => SectionChoices<Kind>,
  isAutoBanked = false,
): Piece {
  const draft = (approach: Approach, ease: number): SectionDraft => createSection(kind, values(approach, ease));
  return { label: createSection(kind).name, group, draft, isAutoBanked };
}

function custom(label: string, group: Piece['group'], draft: Piece['draft']): Piece {
  return { label, group, draft: (approach, ease) => ({ ...draft(approach, ease), name: label }) };
}

/** A whole number between the boldest and the gentlest value. */
const eased = (bold: number, gentle: number, ease: number): number => Math.round(lerp(bold, gentle, ease));

export const PALETTE = {
  station: custom('Station', 'Basics', ({ train }) => straightWith(trainLengthM(train) + 6, createDevice('station'))),
  lift: custom('Lift hill', 'Basics', (at) =>
    createSection('ramp', {
      heightM: LIFT_HEIGHT_M[at.train.body?.kind === 'boat' ? 'boat' : 'train'],
      bendM: Math.min(60, travel(at, 1.8, 12)),
      devices: [createDevice('lift')],
    }),
  ),
  launch: custom('Launch', 'Basics', ({ train, speedMps }) => {
    const toMps = clamp(Math.round(speedMps / 2.5) * 2.5 + 7.5, 25, 80);
    const { lengthM, settings } = launchFor(train, {
      fromMps: speedMps,
      toMps,
      durationS: Math.max(0.5, toMps - speedMps) / GRAVITY_MPS2,
    });
    return straightWith(lengthM, createDevice('launch', settings));
  }),
  straight: element('straight', 'Basics', (at) => ({ lengthM: travel(at, 1, 10) })),
  curve: element('curve', 'Basics', (at, ease) => {
    const { radiusM, bankDeg } = turnAt(at, lerp(1, 0.3, ease));
    return {
      turnDeg: 45,
      bankDeg,
      lengthM: wholeNumber((radiusM * toRadians(45)) / 0.6, 12, 400),
      easeInPercent: 40,
      easeOutPercent: 40,
    };
  }),
  pitchUp: custom('Pitch up', 'Basics', (at, ease) => pitchCurve(at, at.pitchDeg + 25, ease)),
  pitchDown: custom('Pitch down', 'Basics', (at, ease) => pitchCurve(at, at.pitchDeg - 25, ease)),
  levelOut: custom('Level out', 'Basics', (at, ease) => pitchCurve(at, 0, ease)),
  spline: element('spline', 'Basics', (at, ease) => {
    const stepM = travel(at, lerp(1, 2.5, ease), 10);
    const pitchRad = toRadians(clamp(at.pitchDeg, -80, 80));
    const along = (steps: number, rightM: number): SectionValues<'spline'>['points'][number] => [
      rightM,
      roundTo(steps * stepM * Math.sin(pitchRad), 1),
      roundTo(-steps * stepM * Math.cos(pitchRad), 1),
      0,
      1,
      0,
    ];
    return { points: [along(1, 1), along(2, 5), along(3, 11)] };
  }),

  drop: element('drop', 'Hills and turns', (at, ease) => ({
    heightM: roundTo(clamp(at.clearanceM - VALLEY_CLEARANCE_M, 1, 200), 1),
    steepnessDeg: Math.round(65 * (5 / 65) ** ease),
    crestPercent: at.speedMps > 8 ? 55 : 40,
  })),
  hill: element('hill', 'Hills and turns', (at, ease) => ({
    heightM: climb(at, 0.55, 1),
    steepnessDeg: eased(46, 14, ease),
  })),
  topHat: {
    leewayG: 0.35,
    ...element('topHat', 'Hills and turns', (at, ease) =>
      at.speedMps >= VERTICAL_TOP_HAT_MPS && ease < 0.5
        ? // It is eased first by a taller and so slower crest, and only then by giving up its vertical sides.
          { heightM: roundTo(Math.min(200, climb(at, 0.88, 10) + lerp(-1, 5, ease)), 1) }
        : { heightM: climb(at, 0.88, 6), steepnessDeg: eased(90, 55, ease), twistDeg: 0 },
    ),
  },
  turn: element('turn', 'Hills and turns', (at, ease) => turnAt(at, lerp(2.4, 0.5, ease)), true),
  overbank: element(
    'overbank',
    'Hills and turns',
    (at, ease) => ({ heightM: climb(at, 0.5, 3), steepnessDeg: eased(42, 22, ease) }),
    true,
  ),
  helix: element(
    'helix',
    'Hills and turns',
    (at, ease) => {
      const turn = turnAt(at, lerp(2.4, 0.8, ease));
      // It climbs or sinks far enough to pass over or under its own entry.
      return { ...turn, riseM: at.clearanceM > 8 ? -5 : 5 };
    },
    true,
  ),
  sBend: element(
    'sBend',
    'Hills and turns',
    (at, ease) => ({ lengthM: travel(at, lerp(3.6, 6, ease), 20), bankDeg: wholeNumber(2.2 * at.speedMps, 0, 60) }),
    true,
  ),
  spike: element('spike', 'Hills and turns', (at) => ({
    heightM: Math.min(200, Math.ceil(climb(at, 1, 5) + trainLengthM(at.train) / 2 + 2)),
  })),

  loop: element('loop', 'Inversions', (at, ease) => ({ heightM: climb(at, lerp(0.68, 0.8, ease), 10) })),
  corkscrew: element(
    'corkscrew',
    'Inversions',
    (at, ease) => ({ heightM: climb(at, 0.48, 5), windingDeg: eased(44, 30, ease) }),
    true,
  ),
  zeroGRoll: element('zeroGRoll', 'Inversions', (at, ease) => ({
    heightM: climb(at, 0.62, 5),
    steepnessDeg: eased(46, 26, ease),
  })),
  heartlineRoll: element('heartlineRoll', 'Inversions', (at, ease) => ({
    lengthM: travel(at, lerp(3.2, 5, ease), 22),
  })),
  immelmann: element(
    'immelmann',
    'Inversions',
    (at, ease) => ({ heightM: climb(at, lerp(0.68, 0.8, ease), 10) }),
    true,
  ),
  diveLoop: element('diveLoop', 'Inversions', (at, ease) => ({ heightM: climb(at, lerp(0.66, 0.78, ease), 10) }), true),
  cobraRoll: element(
    'cobraRoll',
    'Inversions',
    (at, ease) => ({ heightM: climb(at, lerp(0.64, 0.76, ease), 10) }),
    true,
  ),
  stall: element('stall', 'Inversions', (at, ease) => ({
    heightM: climb(at, 0.6, 5),
    steepnessDeg: eased(44, 26, ease),
  })),

  brake: custom('Brake run', 'Devices', ({ train, speedMps }) =>
    straightWith(
      brakeLengthM(train, speedMps, 3, SERVICE_BRAKE_G),
      createDevice('brake', { decelerationG: SERVICE_BRAKE_G }),
    ),
  ),
  magneticBrake: custom('Magnetic brake', 'Devices', ({ train, speedMps }) =>
    straightWith(
      magneticBrakeLengthM(train, speedMps, speedMps / 2, initialValues(DEVICE_KINDS.magneticBrake.fields)),
      createDevice('magneticBrake'),
    ),
  ),
  trim: custom('Trim', 'Devices', ({ train, speedMps }) => {
    const toMps = wholeNumber(0.85 * speedMps, 1, 80);
    return straightWith(brakeLengthM(train, speedMps, toMps, 0.3) / 2, createDevice('trim', { speedMps: toMps }));
  }),
  holdingBrake: custom('Holding brake', 'Devices', ({ train, speedMps }) =>
    straightWith(brakeLengthM(train, speedMps, 0, 0.4) + 2, createDevice('holdingBrake')),
  ),
  blockBrake: custom('Block brake', 'Devices', ({ train, speedMps }) => {
    const lengthM = blockBrakeLengthM(train, FASTEST_TRAIN_FACTOR * speedMps, SERVICE_BRAKE_G);
    return straightWith(lengthM, createDevice('blockBrake', { decelerationG: SERVICE_BRAKE_G }));
  }),
  cableLift: custom('Cable lift', 'Devices', (at) =>
    createSection('ramp', {
      heightM: 60,
      steepnessDeg: 45,
      bendM: Math.min(60, travel(at, 1.8, 24)),
      devices: [createDevice('cableLift')],
    }),
  ),
  swingLaunch: custom('Swing launch', 'Devices', ({ train }) => {
    const { lengthM, settings } = launchFor(train, { fromMps: 0, toMps: 27.5, durationS: 3.5 });
    return straightWith(0.6 * lengthM, createDevice('launch', { ...settings, passes: 3 }));
  }),

  ...FORCE_PIECES,
  ...BODY_PIECES,
} satisfies Record<string, Piece>;

export type PieceName = keyof typeof PALETTE;

export const PIECE_NAMES = Object.keys(PALETTE) as PieceName[];
