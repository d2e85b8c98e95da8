// Lights a Lambert material at its vertices. In software, lighting each pixel takes three times as long.
import type { WebGLProgramParametersWithUniforms } from 'three';
import { patchShader } from './patchShader';

const VERTEX_CHUNKS = {
  common: /* glsl */ `$&
    struct HemisphereLight { vec3 direction; vec3 skyColor; vec3 groundColor; };
    struct DirectionalLight { vec3 direction; vec3 color; };
    uniform HemisphereLight hemisphereLights[1];
    uniform DirectionalLight directionalLights[1];
    varying vec3 vLight;`,
  fog_vertex: /* glsl */ `$&
    vec3 facing = normalize(transformedNormal);
    HemisphereLight sky = hemisphereLights[0];
    vLight = mix(sky.groundColor, sky.skyColor, 0.5 + 0.5 * dot(facing, sky.direction));
    vLight += directionalLights[0].color * max(dot(facing, directionalLights[0].direction), 0.0);
    vLight *= RECIPROCAL_PI;`,
};

const FRAGMENT_CHUNKS = {
  common: '$&\nvarying vec3 vLight;',
  lights_lambert_fragment: '',
  lights_fragment_begin: '',
  lights_fragment_maps: '',
  lights_fragment_end: 'reflectedLight.directDiffuse = diffuseColor.rgb * vLight;',
  // Within 2% of the sRGB curve, with no powers.
  colorspace_fragment: 'gl_FragColor.rgb = 1.138 * sqrt(gl_FragColor.rgb) - 0.138 * gl_FragColor.rgb;',
};

export function lightAtVertices(shader: WebGLProgramParametersWithUniforms): void {
  shader.vertexShader = patchShader(shader.vertexShader, VERTEX_CHUNKS);
  shader.fragmentShader = patchShader(shader.fragmentShader, FRAGMENT_CHUNKS);
}
