// The sky, drawn behind everything else. It works in sRGB, as fog does, so that the two meet with no line.
import { BackSide, type Color, type DataTexture, ShaderMaterial, Vector3 } from 'three';
import { smoothstep } from '../../../../shared/core';
import { repeatingTexture, tilingNoise } from '../graphics/noiseTexture';
import { setDefines } from '../mesh/patchShader';
import type { Daylight } from './daylight';

const CLOUDS_PX = 512;

/** Red is how much a cloud covers, and green how thick, and so how dark, it is. */
export function cloudTexture(): DataTexture {
  const noise = tilingNoise(CLOUDS_PX, { cells: 8, layers: 6, falloff: 0.52, seed: 4 });
  const cover = (pixel: number): number => smoothstep((noise[pixel] - 0.6) / 0.24);
  const thickness = (pixel: number): number => smoothstep((noise[pixel] - 0.72) / 0.35);
  // Clouds fade out before they are far enough to need a smaller copy.
  return repeatingTexture(CLOUDS_PX, [cover, thickness], false);
}

const VERTEX = /* glsl */ `
  uniform vec3 zenith;
  uniform vec3 horizon;
  uniform vec3 light;
  uniform vec3 toOrb;
  uniform float darkness;
  varying vec3 vDirection;
  varying vec3 vColour;

  void main() {
    vDirection = position;
    float up = max(position.y, 0.0);
    float glow = pow(max(dot(position, toOrb), 0.0), 10.0) * smoothstep(0.0, 0.08, up) * (1.0 - 0.8 * darkness);
    vColour = mix(mix(horizon, zenith, 1.0 - pow(1.0 - up, 3.5)), light, 0.45 * glow);
    // Turned with the camera but never moved, and pushed to the far plane.
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D clouds;
  uniform float brightness;
  uniform vec3 cloud;
  uniform vec3 light;
  uniform vec3 toOrb;
  uniform float darkness;
  varying vec3 vDirection;
  varying vec3 vColour;

  void main() {
    vec3 direction = normalize(vDirection);
    vec3 offOrb = direction - toOrb;
    float offSquared = dot(offOrb, offOrb);
    // A disc about 2° across, in a glare that the moon has little of.
    float glare = 1.0 - 0.85 * darkness * step(0.0003, offSquared);
    vec3 colour = vColour + light * glare * min(1.5, 0.0003 / (offSquared + 1e-6));

    #ifdef HAS_STARS
      vec3 cell = floor(direction * 300.0);
      float chance = fract(sin(dot(cell, vec3(12.9898, 78.233, 37.719))) * 43758.5453);
      colour += darkness * max(direction.y, 0.0) * smoothstep(0.997, 1.0, chance);
    #endif

    // A level sheet of cloud, which curves down towards the horizon.
    vec2 cover = texture2D(clouds, 0.2 * direction.xz / (abs(direction.y) + 0.16)).rg;
    vec3 lit = mix(cloud, 0.6 * cloud + 0.22 * vColour, cover.g);
    gl_FragColor = vec4(brightness * mix(colour, lit, 0.92 * cover.r * smoothstep(0.015, 0.2, direction.y)), 1.0);
  }`;

const encoded = (colour: Color): Vector3 => new Vector3().setFromColor(colour.clone().convertLinearToSRGB());

export function skyMaterial(clouds: DataTexture): ShaderMaterial {
  const names = ['zenith', 'horizon', 'light', 'cloud', 'toOrb'];
  const vectors = Object.fromEntries(names.map((name) => [name, { value: new Vector3() }]));
  return new ShaderMaterial({
    uniforms: { ...vectors, clouds: { value: clouds }, darkness: { value: 0 }, brightness: { value: 1 } },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    side: BackSide,
    depthWrite: false,
  });
}

export function showDaylight(material: ShaderMaterial, daylight: Daylight): void {
  const { uniforms } = material;
  for (const name of ['zenith', 'horizon', 'light', 'cloud'] as const) uniforms[name].value = encoded(daylight[name]);
  uniforms.toOrb.value = daylight.toOrb;
  uniforms.darkness.value = daylight.darkness;
  setDefines(material, { HAS_STARS: daylight.darkness > 0 });
}
