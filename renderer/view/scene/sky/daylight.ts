// Where the sun stands, and the colours of the sky, at each time of day.
import { Color, Vector3 } from 'three';
import { clamp, intervalOf, lerp, smoothstep, toDegrees, toRadians } from '../../../../shared/core';

/** A day in early May at 45° north, on summer time: 14 hours long. */
const LATITUDE_RAD = toRadians(45);
const DECLINATION_RAD = toRadians(14.5);
const NOON_H = 13;
/** Shadows stay a usable length, however low the sun. */
const LOWEST_LIGHT_SINE = 0.1;
/** Below this elevation the moon, opposite the sun, takes over. */
const MOONLIT_DEG = -5;
const LIGHTS_ON_DEG = 2;

/** With east as +x and south as +z. */
export function sunDirection(timeOfDayH: number): Vector3 {
  const hourAngleRad = toRadians(15 * (timeOfDayH - NOON_H));
  const towardsEquator = Math.cos(DECLINATION_RAD) * Math.cos(hourAngleRad);
  return new Vector3(
    -Math.cos(DECLINATION_RAD) * Math.sin(hourAngleRad),
    Math.cos(LATITUDE_RAD) * towardsEquator + Math.sin(LATITUDE_RAD) * Math.sin(DECLINATION_RAD),
    Math.sin(LATITUDE_RAD) * towardsEquator - Math.cos(LATITUDE_RAD) * Math.sin(DECLINATION_RAD),
  );
}

interface SkyKeyframe {
  /** Of the sun. */
  elevationDeg: number;
  /** The strengths of the sun's or the moon's light, and of the sky's. */
  direct: number;
  ambient: number;
  zenith: Color;
  horizon: Color;
  light: Color;
  skylight: Color;
  cloud: Color;
}

function skyKeyframe(elevationDeg: number, direct: number, ambient: number, colours: string): SkyKeyframe {
  const [zenith, horizon, light, skylight, cloud] = colours.split(' ').map((name) => new Color(name));
  return { elevationDeg, direct, ambient, zenith, horizon, light, skylight, cloud };
}

/** Chosen by eye. Night is far brighter than in life, so that the ride can still be seen. */
const SKY_KEYFRAMES = [
  skyKeyframe(-12, 0.8, 1.25, '#050a1c #16223f #a9c0ff #6f86c4 #2a3552'),
  skyKeyframe(MOONLIT_DEG, 0, 1.5, '#16244f #5a5f8a #b6a8e0 #8a92c8 #6a5f86'),
  skyKeyframe(0, 1.8, 1.9, '#35528f #eeb08a #ff8a45 #b9a9c4 #ffb08c'),
  skyKeyframe(8, 3.1, 1.95, '#4175b8 #eed3b4 #ffc285 #c4cbe0 #ffe0c2'),
  skyKeyframe(22, 2.9, 1.85, '#3b7cd0 #cfe0ec #ffedd2 #d8e3f4 #fffaf2'),
  skyKeyframe(60, 2.5, 1.75, '#2f74d0 #c6def0 #fff8ec #dae6f8 #ffffff'),
];

export type Daylight = Omit<SkyKeyframe, 'elevationDeg'> & {
  /** To the sun or the moon, as it is seen and as it lights the park. */
  toOrb: Vector3;
  toLight: Vector3;
  /** From 0 by day to 1 at night. */
  darkness: number;
  /** From 0 by day to 1 once the park's lights are fully on. */
  lamplight: number;
};

export function daylightAt(timeOfDayH: number): Daylight {
  const toSun = sunDirection(timeOfDayH);
  const elevationDeg = toDegrees(Math.asin(toSun.y));
  const index = intervalOf(
    SKY_KEYFRAMES.map((each) => each.elevationDeg),
    elevationDeg,
  );
  const [low, high] = [SKY_KEYFRAMES[index], SKY_KEYFRAMES[index + 1]];
  const share = clamp((elevationDeg - low.elevationDeg) / (high.elevationDeg - low.elevationDeg), 0, 1);
  const mixed = (name: 'zenith' | 'horizon' | 'light' | 'skylight' | 'cloud'): Color =>
    low[name].clone().lerp(high[name], share);
  const toOrb = elevationDeg < MOONLIT_DEG ? toSun.negate() : toSun;
  return {
    toOrb,
    toLight: toOrb.clone().setY(Math.max(toOrb.y, LOWEST_LIGHT_SINE)).normalize(),
    lamplight: smoothstep((LIGHTS_ON_DEG - elevationDeg) / (LIGHTS_ON_DEG - MOONLIT_DEG)),
    darkness: index === 0 ? 1 - share : 0,
    direct: lerp(low.direct, high.direct, share),
    ambient: lerp(low.ambient, high.ambient, share),
    zenith: mixed('zenith'),
    horizon: mixed('horizon'),
    light: mixed('light'),
    skylight: mixed('skylight'),
    cloud: mixed('cloud'),
  };
}

/** The share of the light on level ground that a shadow takes away. */
export const shadeOf = ({ direct, ambient, toLight }: Daylight): number =>
  (direct * toLight.y) / (direct * toLight.y + 0.75 * ambient);
