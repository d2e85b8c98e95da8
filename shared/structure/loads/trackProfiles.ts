// Each style of track as one beam. Its outside is as it is drawn, and its walls are as thick as its loads need.
import type { TrackStyle } from '../../design';
import { MATERIALS } from '../statics/materials';
import { boxOf, DRAG_COEFFICIENTS, type Geometry, type Profile, rectangleOf, tubeOf } from '../statics/profiles';
import type { Material } from '../supports/sizes';

interface TrackBeam {
  /** From the rails to its axis, towards the spine. */
  axisM: number;
  /** The lightest first. */
  profiles: Profile[];
}

const WALLS_M = [0.008, 0.01, 0.0125, 0.016, 0.02, 0.025, 0.032, 0.04];

/** Two rails, and the chord under them. */
const TRUSS = { railM: 0.15, chordM: 0.3, gaugeM: 1.1, depthM: 0.75 };

/**
 * The web is taken as a plate round the triangle, as stiff in shear as its diagonals: an eighth of the chords' wall.
 */
function trussOf(wallM: number): Geometry {
  const { railM, chordM, gaugeM, depthM } = TRUSS;
  const [rail, chord] = [tubeOf(railM, wallM), tubeOf(chordM, wallM)];
  const areaM2 = 2 * rail.areaM2 + chord.areaM2;
  const ownM4 = 2 * rail.inertiaM4.upright + chord.inertiaM4.upright;
  const centroidM = (chord.areaM2 * depthM) / areaM2;
  const upright = ownM4 + 2 * rail.areaM2 * centroidM ** 2 + chord.areaM2 * (depthM - centroidM) ** 2;
  const sideways = ownM4 + 2 * rail.areaM2 * (gaugeM / 2) ** 2;
  const [enclosedM2, roundM] = [(gaugeM * depthM) / 2, gaugeM + 2 * Math.hypot(gaugeM / 2, depthM)];
  return {
    areaM2,
    inertiaM4: { upright, sideways },
    torsionM4: (4 * enclosedM2 ** 2 * (wallM / 8)) / roundM + 2 * ownM4,
    modulusM3: { upright: upright / (depthM - centroidM + chordM / 2), sideways: sideways / ((gaugeM + railM) / 2) },
    torsionModulusM3: 2 * enclosedM2 * (wallM / 3),
    isRound: false,
  };
}

/** Two stacks of planks, each of which bends by itself. */
function stacksOf(widthM: number, depthM: number): Geometry {
  const { areaM2, inertiaM4, torsionM4, modulusM3, torsionModulusM3 } = rectangleOf(widthM, depthM);
  return {
    areaM2: 2 * areaM2,
    inertiaM4: { upright: 2 * inertiaM4.upright, sideways: 2 * inertiaM4.sideways },
    torsionM4: 2 * torsionM4,
    modulusM3: { upright: 2 * modulusM3.upright, sideways: 2 * modulusM3.sideways },
    torsionModulusM3: 2 * torsionModulusM3,
    isRound: false,
  };
}

/** `fittingsKgPerM` is what adds weight but no strength: ties, walkways, and rails that are not part of the beam. */
function trackProfile(name: string, material: Material, geometry: Geometry, fittingsKgPerM: number): Profile {
  const massKgPerM = geometry.areaM2 * MATERIALS[material].densityKgPerM3 + fittingsKgPerM;
  return { name, material, ...geometry, massKgPerM, dragWidthM: 0.7 * DRAG_COEFFICIENTS.flat };
}

const steel = (name: string, geometryOf: (wallM: number) => Geometry, fittingsKgPerM: number): Profile[] =>
  WALLS_M.map((wallM) => trackProfile(`${name}, ${1000 * wallM} mm wall`, 'steel', geometryOf(wallM), fittingsKgPerM));

const stacks = (widthM: number): Profile =>
  trackProfile(`Timber track, ${1000 * widthM} mm stacks`, 'timber', stacksOf(widthM, 0.33), 90);

export const TRACK_BEAMS: Record<TrackStyle, TrackBeam> = {
  box: { axisM: 0.575, profiles: steel('Box spine', (wallM) => boxOf(0.48, 0.55, wallM), 130) },
  truss: { axisM: 0.38, profiles: steel('Truss track', trussOf, 70) },
  singleRail: { axisM: 0.27, profiles: steel('Single rail', (wallM) => boxOf(0.38, 0.56, wallM), 50) },
  wooden: { axisM: 0.115, profiles: [0.26, 0.32, 0.38].map(stacks) },
};
