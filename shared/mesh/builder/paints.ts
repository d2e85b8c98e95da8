// What the built things of the park are made of. A vertex names its paint, so recolouring rebuilds no mesh.
import type { Look } from '../../design';

interface Finish {
  /** A colour, or the field of the look that gives it. */
  colour: string | Exclude<keyof Look, 'trackStyle'>;
  roughness: number;
  metalness?: number;
  glow?: number;
}

/** The first three take the colours of a heat map. */
export const PAINTS = {
  rail: { colour: 'railColour', roughness: 0.3 },
  spine: { colour: 'spineColour', roughness: 0.38 },
  /** For a tube with no thickness, which the shader swells so that distant track stays in sight. */
  standIn: { colour: 'spineColour', roughness: 0.8 },
  support: { colour: 'supportColour', roughness: 0.5 },
  train: { colour: 'trainColour', roughness: 0.22 },
  trim: { colour: 'trimColour', roughness: 0.3 },
  roof: { colour: 'trainColour', roughness: 0.7 },
  concrete: { colour: '#b3aea3', roughness: 0.95 },
  stone: { colour: '#c9b291', roughness: 0.95 },
  galvanised: { colour: '#a4abb1', roughness: 0.75, metalness: 0.15 },
  iron: { colour: '#3b3f46', roughness: 0.5, metalness: 0.3 },
  copper: { colour: '#c9733f', roughness: 0.3, metalness: 0.6 },
  padding: { colour: '#24262b', roughness: 0.7 },
  planks: { colour: '#a37b4f', roughness: 0.9 },
  white: { colour: '#f2f2ee', roughness: 0.7 },
  warning: { colour: '#f2c018', roughness: 0.7 },
  skin: { colour: '#d9a47e', roughness: 0.7 },
  denim: { colour: '#35496b', roughness: 0.9 },
  lamp: { colour: '#fff0c4', roughness: 0.4, glow: 1 },
  water: { colour: '#2f7f8c', roughness: 0.08 },
  /** The last two take their colour from each vertex: one that a designer chose, and one that stands for a figure. */
  ownColour: { colour: '#ffffff', roughness: 0.6 },
  reading: { colour: '#ffffff', roughness: 1, glow: 0.2 },
} satisfies Record<string, Finish>;

export type Paint = keyof typeof PAINTS;
export type TintedPaint = Extract<Paint, 'ownColour' | 'reading'>;

export const FINISHES: Finish[] = Object.values(PAINTS);
export const colourOf = ({ colour }: Finish, look: Look): string => look[colour as keyof Look] ?? colour;

export const HEATED_PAINTS = 3;

export const PAINT_INDEX = Object.fromEntries(Object.keys(PAINTS).map((name, index) => [name, index])) as Record<
  Paint,
  number
>;
