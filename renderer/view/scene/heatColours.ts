import { Color, DataTexture, LinearFilter, SRGBColorSpace } from 'three';
import type { RideView } from '../../../shared/analysis';
import { clamp } from '../../../shared/core';
import { bonePosition } from '../../../shared/geometry';
import { CHANNELS, type HeatChannel, heatScaleOf } from '../../state/channels';

/** For track that the train never reaches, and for what has no known load. */
export const NO_VALUE = new Color('#565b66');
const SHADES = 128;
const TEXTURE_PX = 2048;

/** The colour at each share of the way along it. They are mixed in sRGB, as the legend's gradient is. */
export function colourRampOf(stops: string[]): (share: number) => Color {
  const encoded = stops.map((stop) => new Color(stop).convertLinearToSRGB());
  const shades = Array.from({ length: SHADES + 1 }, (_, shade) => {
    const position = Math.min((shade / SHADES) * (stops.length - 1), stops.length - 1 - 1e-9);
    const { r, g, b } = encoded[Math.floor(position)].clone().lerp(encoded[Math.floor(position) + 1], position % 1);
    return new Color().setRGB(r, g, b, SRGBColorSpace);
  });
  return (share) => shades[Math.round(SHADES * clamp(share, 0, 1))];
}

/** The colour of a channel at each share of the track's length. */
export function channelColours(view: RideView, channel: HeatChannel): (share: number) => Color {
  const { colours, range, isUnsigned } = heatScaleOf(channel);
  const column = CHANNELS[channel].ofRide?.(view);
  const onRamp = colourRampOf(colours);
  const [low, middle, high] = range(view);
  return (share) => {
    const step = view.stepAtBone[Math.round(bonePosition(view.bones, share * view.bones.lengthM))];
    if (step < 0 || !column) return NO_VALUE;
    const value = isUnsigned ? Math.abs(column[step]) : column[step];
    return onRamp(0.5 + (0.5 * (value - middle)) / (value < middle ? middle - low : high - middle));
  };
}

/** Such colours as a strip, from the start of the track to its end. */
export function heatTexture(colourAt: (share: number) => Color): DataTexture {
  const pixels = new DataView(new ArrayBuffer(4 * TEXTURE_PX));
  for (let pixel = 0; pixel < TEXTURE_PX; pixel++) {
    pixels.setUint32(4 * pixel, 256 * colourAt((pixel + 0.5) / TEXTURE_PX).getHex() + 255);
  }
  const texture = new DataTexture(new Uint8Array(pixels.buffer), TEXTURE_PX, 1);
  return Object.assign(texture, {
    colorSpace: SRGBColorSpace,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}
