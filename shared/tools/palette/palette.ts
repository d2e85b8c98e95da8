// What the palette offers, and how each piece is first sized.

import { clamp, GRAVITY_MPS2, initialValues, lerp, roundTo, toRadians } from '../../core';
import { createSection, type SectionChoices, type SectionDraft, type SectionValues } from '../../design';
import { createDevice, DEVICE_KINDS, type Device, trainLengthM } from '../../dynamics';
import type { Approach, SectionKindName } from '../../sections';
import { FORCE_LEVELS, pitchChangeTo, travelM, turnAt, wholeNumber } from '../../sections';
import { BODY_PIECES } from './bodyPieces';
import { blockBrakeLengthM, brakeLengthM, launchFor, magneticBrakeLengthM, SERVICE_BRAKE_G } from './deviceGoals';
import { ELEMENT_PIECES } from './elementPieces';
import { FORCE_PIECES } from './forcePieces';
import { BASIC_LISTINGS, DEVICE_LISTINGS } from './listings';
import { MOVING_PIECES } from './movingPieces';
import type { Assembly, Listing, Piece } from './piece';
import { SWITCH_PIECES } from './switchPieces';

/** From much higher, an empty boat would stop too hard in its splash. */
const LIFT_HEIGHT_M = { train: 30, boat: 20 };
/** Roughly how much faster than usual a full train on warm wheels reaches a brake. */
const FASTEST_TRAIN_FACTOR = 1.15;

/** How hard a piece is asked to bend, beside a classic one. */
const shareOfClassic = ({ pullG }: Approach): number => (pullG - 1) / (FORCE_LEVELS.classic - 1);

function pitchCurve(approach: Approach, exitPitchDeg: number, ease: number): SectionDraft {
  const changeRad = Math.abs(toRadians(exitPitchDeg - approach.pitchDeg));
  const tightestM =
    (changeRad * Math.max(8, approach.speedMps ** 2 / (2.6 * shareOfClassic(approach) * GRAVITY_MPS2))) / 0.7;
  const lengthM = wholeNumber(Math.max(tightestM, travelM(approach, 0.8, 8)) * lerp(1, 3, ease), 8, 400);
  return createSection('curve', { lengthM, exitPitchDeg: wholeNumber(exitPitchDeg, -90, 90) });
}

/** It is a plain curve where there is no change for a force to make, or the track is too steep to flow. */
function pitchPiece(approach: Approach, pitchDeg: number, ease: number): SectionDraft {
  const values = pitchChangeTo(approach, Math.round(pitchDeg), ease);
  return values ? createSection('pitchChange', values) : pitchCurve(approach, pitchDeg, ease);
}

const straightWith = (lengthM: number, device: Device): SectionDraft =>
  createSection('straight', { lengthM: Math.ceil(lengthM), devices: [device] });

function basic<Kind extends keyof typeof BASIC_LISTINGS & SectionKindName>(
  kind: Kind,
  values: (approach: Approach, ease: number) => SectionChoices<Kind>,
): Piece {
  const draft = (approach: Approach, ease: number): SectionDraft => createSection(kind, values(approach, ease));
  return { ...BASIC_LISTINGS[kind], draft };
}

function custom(listing: Listing, draft: Piece['draft']): Piece {
  return { ...listing, draft: (approach, ease) => ({ ...draft(approach, ease), name: listing.label }) };
}

export const PALETTE = {
  station: custom(BASIC_LISTINGS.station, ({ train }) =>
    straightWith(trainLengthM(train) + 6, createDevice('station')),
  ),
  lift: custom(BASIC_LISTINGS.lift, (at) =>
    createSection('ramp', {
      heightM: LIFT_HEIGHT_M[at.train.body?.kind === 'boat' ? 'boat' : 'train'],
      bendM: Math.min(60, travelM(at, 1.8, 12)),
      devices: [createDevice('lift')],
    }),
  ),
  launch: custom(BASIC_LISTINGS.launch, ({ train, speedMps }) => {
    const toMps = clamp(Math.round(speedMps / 2.5) * 2.5 + 7.5, 25, 80);
    const { lengthM, settings } = launchFor(train, {
      fromMps: speedMps,
      toMps,
      durationS: Math.max(0.5, toMps - speedMps) / GRAVITY_MPS2,
    });
    return straightWith(lengthM, createDevice('launch', settings));
  }),
  straight: basic('straight', (at) => ({ lengthM: travelM(at, 1, 10) })),
  curve: basic('curve', (at, ease) => {
    const { radiusM, bankDeg } = turnAt(at, lerp(1, 0.3, ease) * shareOfClassic(at));
    return {
      turnDeg: 45,
      bankDeg,
      lengthM: wholeNumber((radiusM * toRadians(45)) / 0.6, 12, 400),
      easeInPercent: 40,
      easeOutPercent: 40,
    };
  }),
  pitchUp: custom(BASIC_LISTINGS.pitchUp, (at, ease) => pitchPiece(at, at.pitchDeg + 25, ease)),
  pitchDown: custom(BASIC_LISTINGS.pitchDown, (at, ease) => pitchPiece(at, at.pitchDeg - 25, ease)),
  levelOut: custom(BASIC_LISTINGS.levelOut, (at, ease) => pitchPiece(at, 0, ease)),
  spline: basic('spline', (at, ease) => {
    const stepM = travelM(at, lerp(1, 2.5, ease), 10);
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

  ...ELEMENT_PIECES,

  brake: custom(DEVICE_LISTINGS.brake, ({ train, speedMps }) =>
    straightWith(
      brakeLengthM(train, speedMps, 3, SERVICE_BRAKE_G),
      createDevice('brake', { decelerationG: SERVICE_BRAKE_G }),
    ),
  ),
  magneticBrake: custom(DEVICE_LISTINGS.magneticBrake, ({ train, speedMps }) =>
    straightWith(
      magneticBrakeLengthM(train, speedMps, speedMps / 2, initialValues(DEVICE_KINDS.magneticBrake.fields)),
      createDevice('magneticBrake'),
    ),
  ),
  trim: custom(DEVICE_LISTINGS.trim, ({ train, speedMps }) => {
    const toMps = wholeNumber(0.85 * speedMps, 1, 80);
    return straightWith(brakeLengthM(train, speedMps, toMps, 0.3) / 2, createDevice('trim', { speedMps: toMps }));
  }),
  holdingBrake: custom(DEVICE_LISTINGS.holdingBrake, ({ train, speedMps }) =>
    straightWith(brakeLengthM(train, speedMps, 0, 0.4) + 2, createDevice('holdingBrake')),
  ),
  blockBrake: custom(DEVICE_LISTINGS.blockBrake, ({ train, speedMps }) => {
    const lengthM = blockBrakeLengthM(train, FASTEST_TRAIN_FACTOR * speedMps, SERVICE_BRAKE_G);
    return straightWith(lengthM, createDevice('blockBrake', { decelerationG: SERVICE_BRAKE_G }));
  }),
  cableLift: custom(DEVICE_LISTINGS.cableLift, (at) =>
    createSection('ramp', {
      heightM: 60,
      steepnessDeg: 45,
      bendM: Math.min(60, travelM(at, 1.8, 24)),
      devices: [createDevice('cableLift')],
    }),
  ),
  swingLaunch: custom(DEVICE_LISTINGS.swingLaunch, ({ train }) => {
    const { lengthM, settings } = launchFor(train, { fromMps: 0, toMps: 27.5, durationS: 3.5 });
    return straightWith(0.6 * lengthM, createDevice('launch', { ...settings, passes: 3 }));
  }),

  ...FORCE_PIECES,
  ...BODY_PIECES,
  ...SWITCH_PIECES,
  ...MOVING_PIECES,
} satisfies Record<string, Piece | Assembly>;

export type PieceName = keyof typeof PALETTE;

export const PIECE_NAMES = Object.keys(PALETTE) as PieceName[];
