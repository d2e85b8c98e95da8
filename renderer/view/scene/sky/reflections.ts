import { Color, DataTexture, DataUtils, EquirectangularReflectionMapping, HalfFloatType, LinearFilter } from 'three';
import type { Daylight } from './daylight';

const [WIDTH_PX, HEIGHT_PX] = [128, 64];
const GRASS = new Color('#55683a');
/** The hemisphere light already gives most of what the sky does. */
const STRENGTH = 0.55;

/** The sky above and grass below, for glossy paint to reflect. */
export function reflectionsOf({ zenith, horizon, skylight }: Daylight): DataTexture {
  const halves = new Uint16Array(4 * WIDTH_PX * HEIGHT_PX);
  for (let row = 0; row < HEIGHT_PX; row++) {
    const up = -Math.cos((Math.PI * (row + 0.5)) / HEIGHT_PX);
    const colour = up < 0 ? GRASS.clone().multiply(skylight) : horizon.clone().lerp(zenith, Math.sqrt(up));
    const pixel = [...colour.multiplyScalar(STRENGTH), 1].map(DataUtils.toHalfFloat);
    for (let column = 0; column < WIDTH_PX; column++) halves.set(pixel, 4 * (row * WIDTH_PX + column));
  }
  return Object.assign(new DataTexture(halves, WIDTH_PX, HEIGHT_PX), {
    type: HalfFloatType,
    mapping: EquirectangularReflectionMapping,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}
