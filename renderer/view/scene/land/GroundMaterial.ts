// Grass, paths and bare earth, with the site plan and a measuring grid over them.
import {
  type Box2,
  type DataTexture,
  type IUniform,
  LinearMipmapNearestFilter,
  Matrix3,
  MeshLambertMaterial,
  type Texture,
  Vector2,
} from 'three';
import type { SitePlan } from '../../../../shared/site';
import { groundToPicture } from '../../../../shared/site';
import { GROUND_ANISOTROPY } from '../graphics/hardware';
import { repeatingTexture, tilingNoise } from '../graphics/noiseTexture';
import { patchShader, setDefines } from '../mesh/patchShader';
import { lightAtVertices } from '../mesh/vertexLighting';
import { type Daylight, shadeOf } from '../sky/daylight';

const GRAIN_PX = 512;

/** Red is blades and tufts; green is broad patches. */
function grainTexture(isFine: boolean): DataTexture {
  const tufts = tilingNoise(GRAIN_PX, { cells: 16, layers: 6, falloff: 0.9, seed: 1 });
  const patches = tilingNoise(GRAIN_PX, { cells: 8, layers: 5, falloff: 0.65, seed: 2 });
  const texture = repeatingTexture(GRAIN_PX, [(pixel) => 0.2 + 0.6 * tufts[pixel], (pixel) => patches[pixel]]);
  texture.anisotropy = GROUND_ANISOTROPY;
  if (!isFine) texture.minFilter = LinearMipmapNearestFilter;
  return texture;
}

const VERTEX_CHUNKS = {
  common: '$&\nvarying vec2 vPlace;',
  begin_vertex: '$&\nvPlace = position.xz;',
};

const FRAGMENT_CHUNKS = {
  common: /* glsl */ `$&
    varying vec2 vPlace;
    uniform sampler2D grain;
    uniform sampler2D markings;
    uniform vec2 markedFrom;
    uniform vec2 markedSize;
    uniform sampler2D plan;
    uniform mat3 toPlan;
    uniform float planOpacity;
    uniform float shade;
    uniform float lamplight;`,
  color_fragment: /* glsl */ `
    vec2 grains = texture2D(grain, vPlace / 37.0).rg;
    #ifdef IS_FINE
      // Sizes with no common measure hide the repeat.
      grains.r = 0.55 * (grains.r + texture2D(grain, vPlace.yx / 5.3).r) - 0.05;
      grains.g = 0.35 * grains.g + 0.65 * texture2D(grain, vPlace.yx / 263.0).g;
    #endif
    vec3 marks = texture2D(markings, (vPlace - markedFrom) / markedSize).rgb;
    vec3 ground = vColor.rgb;
    ground *= mix(vec3(0.74, 0.84, 0.8), vec3(1.3, 1.14, 1.05), grains.g) * (0.5 + grains.r);
    #ifdef IS_FINE
      // Past the last of the trees, woods are only patches of colour.
      vec2 outside = max(abs(vPlace - markedFrom - 0.5 * markedSize) - 0.5 * markedSize, 0.0);
      float wooded = smoothstep(0.44, 0.58, texture2D(grain, vPlace / 3100.0).g);
      ground *= mix(vec3(1.0), vec3(0.45, 0.58, 0.55), wooded * smoothstep(180.0, 480.0, length(outside)));
    #endif
    float bare = 0.6 * smoothstep(0.55, 1.1, marks.g * (0.35 + grains.g));
    ground = mix(ground, vec3(0.25, 0.2, 0.12) * (0.5 + grains.r), bare);
    vec3 paving = vec3(0.46, 0.39, 0.32) * (0.88 + 0.24 * grains.r) * (0.7 + 0.3 * step(0.72, marks.r));
    ground = mix(ground, paving, smoothstep(0.42, 0.52, marks.r));

    #ifdef HAS_PLAN
      vec2 onPlan = (toPlan * vec3(vPlace, 1.0)).xy;
      vec4 drawn = texture2D(plan, onPlan);
      float isOnPlan = step(max(abs(onPlan.x - 0.5), abs(onPlan.y - 0.5)), 0.5);
      ground = mix(ground, 0.8 * drawn.rgb, planOpacity * drawn.a * isOnPlan);
    #endif
    #ifdef HAS_GRID
      vec2 pixelM = fwidth(vPlace);
      vec2 offLinePx = 10.0 * abs(fract(vPlace / 10.0 + 0.5) - 0.5) / pixelM;
      vec2 lines = (1.0 - min(offLinePx, 1.0)) * (1.0 - smoothstep(1.0, 3.0, pixelM));
      ground = mix(ground, vec3(0.8), 0.4 * max(lines.x, lines.y));
    #endif
    totalEmissiveRadiance = ground * vec3(0.55, 0.42, 0.25) * lamplight * max(marks.r, 0.7 * marks.g);
    diffuseColor.rgb = ground * (1.0 - shade * marks.b);`,
};

export interface GroundCover {
  markings: Texture;
  markedArea: Box2;
  plan: { placed: SitePlan; texture: Texture } | null;
  hasGrid: boolean;
  daylight: Daylight;
}

export class GroundMaterial {
  readonly material = new MeshLambertMaterial({ vertexColors: true });
  private readonly uniforms: Record<string, IUniform>;

  constructor(private readonly isFine: boolean) {
    this.uniforms = {
      grain: { value: grainTexture(isFine) },
      markings: { value: null } as IUniform<Texture | null>,
      markedFrom: { value: new Vector2() },
      markedSize: { value: new Vector2() },
      plan: { value: null } as IUniform<Texture | null>,
      toPlan: { value: new Matrix3() },
      planOpacity: { value: 0 },
      shade: { value: 0 },
      lamplight: { value: 0 },
    };
    this.material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.uniforms);
      shader.vertexShader = patchShader(shader.vertexShader, VERTEX_CHUNKS);
      shader.fragmentShader = patchShader(shader.fragmentShader, FRAGMENT_CHUNKS);
      if (!isFine) lightAtVertices(shader);
    };
  }

  show({ markings, markedArea, plan, hasGrid, daylight }: GroundCover): void {
    const { uniforms } = this;
    uniforms.shade.value = shadeOf(daylight);
    uniforms.lamplight.value = daylight.lamplight;
    uniforms.markings.value = markings;
    uniforms.markedFrom.value.copy(markedArea.min);
    markedArea.getSize(uniforms.markedSize.value);
    uniforms.plan.value = plan?.texture ?? null;
    if (plan) {
      uniforms.toPlan.value = groundToPicture(plan.placed);
      uniforms.planOpacity.value = plan.placed.opacityPercent / 100;
    }
    setDefines(this.material, { IS_FINE: this.isFine, HAS_PLAN: plan !== null, HAS_GRID: hasGrid });
  }

  dispose(): void {
    this.uniforms.grain.value.dispose();
    this.material.dispose();
  }
}
