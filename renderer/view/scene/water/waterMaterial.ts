// A lake's surface. The vertex shader sums the very waves that boats float on; ripples only shade it.
import { Color, type DataTexture, DoubleSide, ShaderMaterial, UniformsLib, UniformsUtils, Vector4 } from 'three';
import { phaseAt, WAVE_COUNT, type Wave } from '../../../../shared/site';
import { repeatingTexture, tilingNoise } from '../graphics/noiseTexture';
import type { Daylight } from '../sky/daylight';

const RIPPLES_PX = 256;
const DEEP = new Color('#0f4f5c');
const SHALLOW = new Color('#3f8f86');
/** Ripples drift across their texture once in this time, so that their offset stays small. */
const DRIFT_S = 200;

/** Red and green are slopes to the east and the south. */
export function rippleTexture(): DataTexture {
  const slopes = [5, 6].map((seed) => tilingNoise(RIPPLES_PX, { cells: 16, layers: 3, falloff: 0.7, seed }));
  return repeatingTexture(
    RIPPLES_PX,
    slopes.map((slope) => (pixel) => slope[pixel]),
  );
}

const VERTEX = /* glsl */ `
  // For each: its wave vector, its phase now, and its amplitude.
  uniform vec4 waves[${WAVE_COUNT}];
  attribute float depthM;
  varying vec2 vPlace;
  varying vec2 vSlope;
  varying vec3 vToEye;
  varying float vDepthM;
  #include <fog_pars_vertex>

  void main() {
    float heightM = 0.0;
    vSlope = vec2(0.0);
    for (int index = 0; index < ${WAVE_COUNT}; index++) {
      vec4 wave = waves[index];
      float angle = dot(wave.xy, position.xz) + wave.z;
      heightM += wave.w * sin(angle);
      vSlope += wave.w * cos(angle) * wave.xy;
    }
    vec4 world = modelMatrix * vec4(position.x, heightM, position.z, 1.0);
    vec4 mvPosition = viewMatrix * world;
    vPlace = position.xz;
    vToEye = isOrthographic ? vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z) : cameraPosition - world.xyz;
    vDepthM = depthM + heightM;
    gl_Position = projectionMatrix * mvPosition;
    #include <fog_vertex>
  }`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D ripples;
  uniform float drift;
  uniform vec3 deep;
  uniform vec3 shallow;
  uniform vec3 foam;
  uniform vec3 zenith;
  uniform vec3 horizon;
  uniform vec3 light;
  uniform vec3 toOrb;
  varying vec2 vPlace;
  varying vec2 vSlope;
  varying vec3 vToEye;
  varying float vDepthM;
  #include <fog_pars_fragment>

  void main() {
    vec2 ripple = texture2D(ripples, vPlace / 17.0 + vec2(3.0, 2.0) * drift).rg
      + texture2D(ripples, vPlace.yx / 7.3 - vec2(5.0, -7.0) * drift).rg - 1.0;
    vec2 slope = 1.6 * vSlope + 0.22 * ripple;
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    vec3 toEye = normalize(vToEye);
    vec3 mirrored = reflect(-toEye, normal);
    // After Schlick, with a lower power than his 5 so that the sky shows from an editor's height.
    float grazing = 1.0 - abs(dot(normal, toEye));
    float reflectance = 0.04 + 0.6 * grazing * grazing * grazing;
    vec3 sky = mix(horizon, zenith, sqrt(abs(mirrored.y)));
    float murk = 1.0 - exp(-1.1 * max(vDepthM, 0.0));
    vec3 colour = mix(mix(shallow, deep, murk), sky, reflectance);
    colour += light * 0.9 * smoothstep(0.998, 1.0, dot(mirrored, toOrb));
    float froth = 0.5 * (1.0 - smoothstep(0.02, 0.16, vDepthM + 0.2 * ripple.x));
    float wetness = smoothstep(-0.12, 0.0, vDepthM);
    gl_FragColor = vec4(mix(colour, foam, froth), wetness * mix(0.45 + 0.48 * murk, 1.0, reflectance));
    #include <colorspace_fragment>
    #include <fog_fragment>
  }`;

/** What a white, level surface looks like. */
export function levelWhiteIn({ light, direct, toLight, skylight, ambient }: Daylight): Color {
  const sun = light.clone().multiplyScalar(direct * toLight.y);
  return sun.add(skylight.clone().multiplyScalar(ambient)).multiplyScalar(1 / Math.PI);
}

export class WaterMaterial extends ShaderMaterial {
  constructor(ripples: DataTexture | null) {
    const names = ['deep', 'shallow', 'foam', 'zenith', 'horizon', 'light'];
    super({
      uniforms: {
        ...UniformsUtils.clone(UniformsLib.fog),
        ...Object.fromEntries(names.map((name) => [name, { value: new Color() }])),
        toOrb: { value: [0, 1, 0] },
        waves: { value: Array.from({ length: WAVE_COUNT }, () => new Vector4()) },
        ripples: { value: ripples },
        drift: { value: 0 },
      },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      side: DoubleSide,
      forceSinglePass: true,
      transparent: true,
      fog: true,
    });
  }

  showWaves(waves: readonly Wave[], timeS: number): void {
    for (const [index, wave] of waves.entries()) {
      this.uniforms.waves.value[index].set(wave.eastPerM, wave.southPerM, phaseAt(wave, timeS), wave.amplitudeM);
    }
    this.uniforms.drift.value = (timeS / DRIFT_S) % 1;
  }

  showDaylight(daylight: Daylight): void {
    const { uniforms } = this;
    const white = levelWhiteIn(daylight);
    uniforms.foam.value.copy(white);
    uniforms.deep.value.copy(DEEP).multiply(white);
    uniforms.shallow.value.copy(SHALLOW).multiply(white);
    for (const name of ['zenith', 'horizon', 'light'] as const) uniforms[name].value.copy(daylight[name]);
    uniforms.toOrb.value = daylight.toOrb;
  }
}
