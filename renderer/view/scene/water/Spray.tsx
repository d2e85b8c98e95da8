import { useFrame } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { BufferAttribute, BufferGeometry, Color, DynamicDrawUsage, ShaderMaterial, Vector2 } from 'three';
import { usePlayback } from '../../../state/playback/playback';
import type { DrawnCoaster } from '../../drawnCoaster';
import type { Quality } from '../graphics/quality';
import { useDisposed } from '../graphics/useDisposed';
import type { Daylight } from '../sky/daylight';
import { type Droplet, dropletsAt } from './droplets';
import { levelWhiteIn } from './waterMaterial';

const MAX_DROPLETS = 8000;
const PER_STEP = { plain: 10, glossy: 36 };

const VERTEX = /* glsl */ `
  uniform float heightPx;
  // Its size in metres, and its opacity.
  attribute vec2 look;
  varying float vOpacity;

  void main() {
    vec4 seen = modelViewMatrix * vec4(position, 1.0);
    gl_Position = projectionMatrix * seen;
    gl_PointSize = min(0.5 * heightPx * look.x * projectionMatrix[1][1] / gl_Position.w, 0.15 * heightPx);
    // What is about to hit the lens fades, or it would white out the view.
    vOpacity = look.y * smoothstep(0.5, 3.0, -seen.z);
  }`;

const FRAGMENT = /* glsl */ `
  uniform vec3 white;
  varying float vOpacity;

  void main() {
    float offMiddle = 2.0 * length(gl_PointCoord - 0.5);
    gl_FragColor = vec4(white * (1.1 - 0.25 * gl_PointCoord.y), vOpacity * (1.0 - smoothstep(0.1, 1.0, offMiddle)));
    #include <colorspace_fragment>
  }`;

const attribute = (size: number): BufferAttribute =>
  new BufferAttribute(new Float32Array(size * MAX_DROPLETS), size).setUsage(DynamicDrawUsage);

const sprayMaterial = (): ShaderMaterial =>
  new ShaderMaterial({
    uniforms: { heightPx: { value: 1 }, white: { value: new Color() } },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    depthWrite: false,
  });

const sizePx = new Vector2();

interface Props {
  coasters: readonly DrawnCoaster[];
  daylight: Daylight;
  quality: Quality;
  /** For Explore's trains: the times at which a coaster's own run is in the same state as each. */
  runTimesOf?(coaster: DrawnCoaster): number[];
}

function* dropletsOf({ coasters, quality, runTimesOf }: Props): Generator<Droplet> {
  const perStep = quality.isGlossy ? PER_STEP.glossy : PER_STEP.plain;
  for (const coaster of coasters) {
    const { view, dispatchS } = coaster;
    if (!runTimesOf) yield* dropletsAt(view, usePlayback.getState().timeS - dispatchS, perStep);
    else for (const timeS of runTimesOf(coaster)) yield* dropletsAt({ ...view, otherFrontsM: [] }, timeS, perStep);
  }
}

function Droplets(props: Props): ReactNode {
  const material = useDisposed(sprayMaterial, []);
  const geometry = useDisposed(
    () => new BufferGeometry().setAttribute('position', attribute(3)).setAttribute('look', attribute(2)),
    [],
  );
  const white = levelWhiteIn(props.daylight);
  useFrame(({ gl }) => {
    const { position, look } = geometry.attributes;
    let count = 0;
    for (const { place, sizeM, opacity } of dropletsOf(props)) {
      position.setXYZ(count, place.x, place.y, place.z);
      look.setXY(count, sizeM, opacity);
      if (++count === MAX_DROPLETS) break;
    }
    geometry.setDrawRange(0, count);
    for (const changed of count > 0 ? [position, look] : []) changed.needsUpdate = true;
    material.uniforms.heightPx.value = gl.getDrawingBufferSize(sizePx).y;
    material.uniforms.white.value = white;
  });
  return <points geometry={geometry} material={material} frustumCulled={false} />;
}

/** Of those of the coasters that run boats. */
export function Spray(props: Props): ReactNode {
  const coasters = props.coasters.filter(({ view }) => view.train.body?.kind === 'boat');
  return coasters.length > 0 && <Droplets {...props} coasters={coasters} />;
}
