// The changes that may cure a dead stretch, the liveliest first. Only a ride shows whether one does.
import { cumsum } from 'd3-array';
import { Vector3 } from 'three';
import { GRAVITY_MPS2, InputError, metres, phrase, quoted, roundTo, toRadians } from '../../core';
import { changeSection } from '../../design';
import { sectionAt, UP } from '../../geometry';
import {
  type Cure,
  type CureMaker,
  type CureSubject,
  crossesJunction,
  patchOver,
  SHORTEST_PATCH_M,
  spanRidden,
  speedAt,
  splineCure,
} from './cure';
import type { PatchPoint } from './Patch';

/** How long one hill or bend lasts. */
const WAVE_S = 3.2;
/** A hill takes no more than this share of the train's kinetic energy. */
const MOST_CLIMB_SHARE = 0.4;
/** Less than either of these would hide a dead stretch from the measure, and not from riders. */
const LEAST_WAVE = { changeG: 0.4, bankRad: toRadians(25) };
/** From 0 to 1. The bank follows its second derivative, so the third too is 0 at the ends, or the roll would jolt. */
const arch = (x: number): number => (4 * x * (1 - x)) ** 4;
/** The size of its second derivative at the top. */
const ARCH_CURVATURE = 32;
/** The change of force at the middle of each, upward or to the left. */
const WAVES = [
  { name: 'Speed hill', upG: 1.4, leftG: 0 },
  { name: 'Speed hill', upG: 1, leftG: 0 },
  { name: 'Speed hill', upG: 0.7, leftG: 0 },
  { name: 'S-bend', upG: 0, leftG: 0.9 },
  { name: 'S-bend', upG: 0, leftG: -0.9 },
  { name: 'Speed hill', upG: 0.45, leftG: 0 },
  { name: 'S-bend', upG: 0, leftG: 0.55 },
  { name: 'S-bend', upG: 0, leftG: -0.55 },
  { name: 'Dip', upG: -0.7, leftG: 0 },
  { name: 'Dip', upG: -0.45, leftG: 0 },
];
/** What is left of a straight that is shortened. */
const SHORT_S = 1.5;

function waveCure(subject: CureSubject, { name, upG, leftG }: (typeof WAVES)[number]): Cure {
  const { startS, endS } = subject.advice;
  const patch = patchOver(subject, spanRidden(subject, startS, endS));
  // Laid out by time, so that the forces are as even as they can be where the train slows.
  const timesS = cumsum(patch.points, ({ speedMps }, index) => (index === 0 ? 0 : patch.spacingM / speedMps));
  const patchS = timesS[timesS.length - 1];
  const count = Math.max(1, Math.round((crossesJunction(subject) ? patchS : endS - startS) / WAVE_S));
  const waveS = patchS / count;
  const metresPerG = (GRAVITY_MPS2 * waveS ** 2) / ARCH_CURVATURE;
  const riseM = Math.min(upG * metresPerG, (MOST_CLIMB_SHARE * speedAt(subject) ** 2) / (2 * GRAVITY_MPS2));
  const offsets = patch.points.map(({ forward }, index) => {
    const left = new Vector3().crossVectors(UP, forward).setLength(leftG * metresPerG);
    return left.addScaledVector(UP, riseM).multiplyScalar(arch((timesS[index] / waveS) % 1));
  });
  const points = patch.movedBy(offsets);
  const isFelt = ({ verticalG, bankRad }: PatchPoint, index: number): boolean =>
    Math.abs(verticalG - 1) > LEAST_WAVE.changeG ||
    Math.abs(bankRad - patch.points[index].bankRad) > LEAST_WAVE.bankRad;
  if (!points.some(isFelt)) throw new InputError('The train is too slow for it to be felt.');
  const what = name === 'S-bend' ? 'an S-bend' : `a ${name.toLowerCase()}`;
  const does = count > 1 ? `Puts ${what} there, ${count} times over` : `Puts ${what} there`;
  return splineCure(subject, patch, points, name, does);
}

function shorteningCure(subject: CureSubject): Cure {
  const { design, report, advice } = subject;
  const { section, label } = sectionAt(report.track.sections, advice.distanceM);
  if (section.kind !== 'straight') throw new InputError('Only a straight can be shortened.');
  const cutM = (advice.endS - advice.startS - SHORT_S) * speedAt(subject);
  const lengthM = roundTo(Math.max(SHORTEST_PATCH_M, section.lengthM - cutM), 0);
  return {
    design: changeSection(design, section.id, { lengthM }),
    ids: [section.id],
    note: phrase`Shortens ${quoted(label)} from ${metres(section.lengthM, 0)} to ${metres(lengthM, 0)}.`,
  };
}

export function deadStretchCures(subject: CureSubject): CureMaker[] {
  return [...WAVES.map((wave) => () => waveCure(subject, wave)), () => shorteningCure(subject)];
}
