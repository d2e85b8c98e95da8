// The one material of the track, its supports, the buildings and the trains.
import {
  Color,
  type IUniform,
  MeshLambertMaterial,
  MeshStandardMaterial,
  type Texture,
  Vector3,
  type WebGLProgramParametersWithUniforms,
} from 'three';
import type { Look } from '../../../../shared/design';
import { colourOf, FINISHES, HEATED_PAINTS, PAINT_INDEX } from '../../../../shared/mesh';
import { patchShader, setDefines } from './patchShader';
import { lightAtVertices } from './vertexLighting';

/** Under a heat map, pale supports would pass for track at the middle of the scale. */
const DARK_SUPPORTS = '#4a5560';
const TIMBER_ROUGHNESS = 0.9;
/** After dark, all that is built glows as if it were floodlit. */
const FLOODLIGHT = 0.24;
/** Distant track is drawn about this share of the view's height wide. */
const STAND_IN_SHARE = 0.0048;

const VARYINGS = /* glsl */ `
  varying vec3 vPaint;
  varying vec3 vFinish;`;

const VERTEX_CHUNKS = {
  common: /* glsl */ `$&${VARYINGS}
    attribute vec3 paint; // Which paint, the distance along the track or else a tint, and a shade.
    uniform vec3 colours[${FINISHES.length}];
    uniform vec3 finishes[${FINISHES.length}];
    uniform sampler2D heat;
    uniform float heatPerM;
    uniform float standInRadiusM;
    vec3 linearOfTint(int rgb) {
      vec3 srgb = vec3((ivec3(rgb) >> ivec3(16, 8, 0)) & 255) / 255.0;
      return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
    }`,
  // Parts are built in place, so unless some move there is no matrix to look up.
  batching_vertex: /* glsl */ `
    #if defined(HAS_MOVERS)
      $&
    #elif defined(USE_BATCHING)
      mat4 batchingMatrix = mat4(1.0);
    #endif`,
  begin_vertex: /* glsl */ `$&
    int which = int(paint.x);
    vPaint = colours[which] * paint.z;
    vFinish = finishes[which];
    if (which >= ${PAINT_INDEX.ownColour}) vPaint *= linearOfTint(int(paint.y));
    if (which == ${PAINT_INDEX.standIn}) {
      float halfViewM = (projectionMatrix * modelViewMatrix * vec4(position, 1.0)).w / projectionMatrix[1][1];
      transformed += normal * max(standInRadiusM, min(${STAND_IN_SHARE} * halfViewM - 0.15, 12.0));
    }
    #ifdef HAS_HEAT
      if (which < ${HEATED_PAINTS}) {
        vPaint = texture2D(heat, vec2(paint.y * heatPerM, 0.5)).rgb;
        vFinish = vec3(1.0, 0.0, 0.2);
      }
      if (which == ${PAINT_INDEX.ownColour}) vPaint = colours[${PAINT_INDEX.support}] * paint.z;
    #endif`,
};

const FRAGMENT_CHUNKS = {
  common: `$&${VARYINGS}`,
  color_fragment: /* glsl */ `$&
    diffuseColor.rgb *= vPaint;
    totalEmissiveRadiance = vPaint * vFinish.z;`,
};

const GLOSSY_CHUNKS = {
  roughnessmap_fragment: 'float roughnessFactor = vFinish.x;',
  metalnessmap_fragment: 'float metalnessFactor = vFinish.y;',
};

export class PaintMaterial {
  readonly material: MeshLambertMaterial | MeshStandardMaterial;
  private readonly uniforms = {
    colours: { value: FINISHES.map(() => new Color()) },
    finishes: { value: FINISHES.map(() => new Vector3()) },
    heat: { value: null } as IUniform<Texture | null>,
    heatPerM: { value: 0 },
    standInRadiusM: { value: 0 },
  };

  constructor(private readonly isGlossy: boolean) {
    this.material = isGlossy ? new MeshStandardMaterial() : new MeshLambertMaterial();
    this.material.onBeforeCompile = (shader) => this.patch(shader);
  }

  /** `heat` runs the length of the track. */
  show(look: Look, heat: Texture | null, lengthM: number, lamplight: number): void {
    const { colours, finishes } = this.uniforms;
    for (const [index, finish] of FINISHES.entries()) {
      const { roughness, metalness = 0, glow = 0 } = finish;
      colours.value[index].set(colourOf(finish, look));
      finishes.value[index].set(roughness, metalness, Math.max(glow, FLOODLIGHT * lamplight));
    }
    if (look.trackStyle === 'wooden') {
      for (const timber of [PAINT_INDEX.spine, PAINT_INDEX.support]) finishes.value[timber].x = TIMBER_ROUGHNESS;
    }
    if (heat) colours.value[PAINT_INDEX.support].set(DARK_SUPPORTS);
    setDefines(this.material, { HAS_HEAT: heat !== null });
    this.uniforms.heat.value = heat;
    this.uniforms.heatPerM.value = 1 / lengthM;
  }

  /** The least radius of a stand-in, however near it is. */
  set standInRadiusM(radiusM: number) {
    this.uniforms.standInRadiusM.value = radiusM;
  }

  set hasMovers(isSo: boolean) {
    setDefines(this.material, { HAS_MOVERS: isSo });
  }

  /** What glossy paint reflects. */
  reflect(surroundings: Texture | null): void {
    this.material.envMap = surroundings;
  }

  dispose(): void {
    this.material.dispose();
  }

  private patch(shader: WebGLProgramParametersWithUniforms): void {
    Object.assign(shader.uniforms, this.uniforms);
    shader.vertexShader = patchShader(shader.vertexShader, VERTEX_CHUNKS);
    shader.fragmentShader = patchShader(shader.fragmentShader, {
      ...FRAGMENT_CHUNKS,
      ...(this.isGlossy && GLOSSY_CHUNKS),
    });
    if (!this.isGlossy) lightAtVertices(shader);
  }
}
