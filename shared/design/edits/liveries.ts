// Colours that tell one coaster of a design from another.
import { Color } from 'three';
import type { Design } from '../document/design';
import type { Look } from '../document/look';

/** There are as many as a design can have coasters. */
const LIVERIES = [
  { spineColour: '#1668c9', trainColour: '#f2b705', trimColour: '#f4f6f8' },
  { spineColour: '#d93a14', trainColour: '#1656c4', trimColour: '#ffc233' },
  { spineColour: '#1f9d55', trainColour: '#d8281c', trimColour: '#f4f6f8' },
  { spineColour: '#f2b705', trainColour: '#5b2ca0', trimColour: '#f4f6f8' },
  { spineColour: '#7a3cc2', trainColour: '#27b35a', trimColour: '#ffc233' },
  { spineColour: '#10a8b5', trainColour: '#f0701a', trimColour: '#23272e' },
  { spineColour: '#e0459b', trainColour: '#23272e', trimColour: '#f4f6f8' },
  { spineColour: '#30353d', trainColour: '#eef1f4', trimColour: '#d8281c' },
];

function differenceOf(one: string, other: string): number {
  const [a, b] = [one, other].map((colour) => new Color(colour).convertLinearToSRGB());
  return Math.hypot(a.r - b.r, a.g - b.g, a.b - b.b);
}

/** The livery that is least like any in the design. Timber keeps its colour, and only its train changes. */
export function inOtherColours(look: Look, { tracks }: Design): Look {
  const isTimber = look.trackStyle === 'wooden';
  const parts = isTimber ? (['trainColour'] as const) : (['trainColour', 'spineColour'] as const);
  const contrastOf = (livery: (typeof LIVERIES)[number]): number =>
    Math.min(...tracks.flatMap((coaster) => parts.map((part) => differenceOf(livery[part], coaster.look[part]))));
  const best = LIVERIES.reduce((one, other) => (contrastOf(other) > contrastOf(one) ? other : one));
  return { ...look, ...best, ...(isTimber && { spineColour: look.spineColour }) };
}
