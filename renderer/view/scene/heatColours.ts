import { Color, DataTexture, LinearFilter, SRGBColorSpace } from 'three';
import type { RideView } from '../../../shared/analysis';
import { clamp } from '../../../shared/core';
import { bonePosition } from '../../../shared/geometry';
import { CHANNELS, type HeatChannel, heatScaleOf } from '../../state/channels';

const NEVER_REACHED = new Color('#565b66');
const SHADES = 128;
const TEXTURE_PX = 2048;

/** Mixed in sRGB, as the legend's gradient is. */
function shadesOf(stops: string[]): Color[] {
  const encoded = stops.map((stop) => new Color(stop).convertLinearToSRGB());
  return Array.from({ length: SHADES + 1 }, (_, shade) => {
    const position = Math.min((shade / SHADES) * (stops.length - 1), stops.length - 1 - 1e-9);
    const { r, g, b } = encoded[Math.floor(position)].clone().lerp(encoded[Math.floor(position) + 1], position % 1);
    return new Color().setRGB(r, g, b, SRGBColorSpace);
  });
}

/** The colour of a channel at each distance along the track. */
function heatColours(view: RideView, channel: HeatChannel): (distanceM: number) => Color {
  const { colours, range, isUnsigned } = heatScaleOf(channel);
  const column = CHANNELS[channel].ofRide?.(view);
  const shades = shadesOf(colours);
  const [low, middle, high] = range(view);
  return (distanceM) => {
    const step = view.stepAtBone[Math.round(bonePosition(view.bones, distanceM))];
    if (step < 0 || !column) return NEVER_REACHED;
    const value = isUnsigned ? Math.abs(column[step]) : column[step];
    const share = 0.5 + (0.5 * (value - middle)) / (value < middle ? middle - low : high - middle);
    return shades[Math.round(SHADES * clamp(share, 0, 1))];
  };
}

/** Those colours as a strip, from the start of the track to its end. */
export function heatTexture(view: RideView, channel: HeatChannel): DataTexture {
  const colourAt = heatColours(view, channel);
  const pixels = new DataView(new ArrayBuffer(4 * TEXTURE_PX));
  for (let pixel = 0; pixel < TEXTURE_PX; pixel++) {
    pixels.setUint32(4 * pixel, 256 * colourAt(((pixel + 0.5) * view.bones.lengthM) / TEXTURE_PX).getHex() + 255);
  }
  const texture = new DataTexture(new Uint8Array(pixels.buffer), TEXTURE_PX, 1);
  return Object.assign(texture, {
    colorSpace: SRGBColorSpace,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}
