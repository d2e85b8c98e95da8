import { useFrame } from '@react-three/fiber';
import { type ReactNode, useRef } from 'react';
import {
  BackSide,
  BufferAttribute,
  CanvasTexture,
  Color,
  type Mesh,
  RepeatWrapping,
  SphereGeometry,
  SRGBColorSpace,
} from 'three';
import { smoothstep } from '../../shared/math/easing';
import { GRAPHICS } from './graphics';
import { seededRandom } from './random';
import { useDisposed } from './useDisposed';

export const HAZE = '#cfe2ef';
const ZENITH = '#4a8fdc';
const SKY_RADIUS_M = 3000;
const GROUND_SIZE_M = 20_000;
/** The grass repeats every four squares of a 10 m grid. */
const TILE_M = 40;
const GRID_LINES = 4;
const TILE_PX = 512;

function skyGeometry(): SphereGeometry {
  const geometry = new SphereGeometry(SKY_RADIUS_M, 16, 32);
  const { position } = geometry.attributes;
  const colours = new Float32Array(3 * position.count);
  for (let vertex = 0; vertex < position.count; vertex++) {
    const elevation = Math.max(0, position.getY(vertex) / SKY_RADIUS_M);
    new Color(HAZE).lerp(new Color(ZENITH), smoothstep(1.3 * Math.sqrt(elevation))).toArray(colours, 3 * vertex);
  }
  return geometry.setAttribute('color', new BufferAttribute(colours, 3));
}

function grassTexture(hasGrid: boolean): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: TILE_PX, height: TILE_PX });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  const random = seededRandom(20_231);
  context.fillStyle = '#5f8a4c';
  context.fillRect(0, 0, TILE_PX, TILE_PX);
  for (let tuft = 0; tuft < 9000; tuft++) {
    context.fillStyle = random() < 0.5 ? '#3f6b3518' : '#93b56416';
    context.fillRect(random() * TILE_PX - 4, random() * TILE_PX - 4, 2 + 7 * random(), 2 + 7 * random());
  }
  context.fillStyle = '#ffffff24';
  for (let line = 0; hasGrid && line < GRID_LINES; line++) {
    context.fillRect((line * TILE_PX) / GRID_LINES, 0, 2, TILE_PX);
    context.fillRect(0, (line * TILE_PX) / GRID_LINES, TILE_PX, 2);
  }
  const texture = Object.assign(new CanvasTexture(canvas), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    colorSpace: SRGBColorSpace,
    // In software, anisotropic filtering of ground seen edge on takes seconds a frame.
    anisotropy: GRAPHICS === 'hardware' ? 8 : 1,
  });
  texture.repeat.setScalar(GROUND_SIZE_M / TILE_M);
  return texture;
}

/** Sky and ground. Both travel with the camera, the ground by whole tiles, so that neither has an edge. */
export function Landscape({ hasGrid }: { hasGrid: boolean }): ReactNode {
  const sky = useRef<Mesh>(null);
  const ground = useRef<Mesh>(null);
  const dome = useDisposed(skyGeometry, []);
  const grass = useDisposed(() => grassTexture(hasGrid), [hasGrid]);
  useFrame(({ camera }) => {
    sky.current?.position.copy(camera.position);
    ground.current?.position.copy(camera.position).setY(0).divideScalar(TILE_M).round().multiplyScalar(TILE_M);
  });
  return (
    <>
      <mesh ref={sky} geometry={dome} renderOrder={-1}>
        <meshBasicMaterial vertexColors side={BackSide} fog={false} depthWrite={false} />
      </mesh>
      <mesh ref={ground} rotation-x={-Math.PI / 2} receiveShadow>
        <planeGeometry args={[GROUND_SIZE_M, GROUND_SIZE_M, 24, 24]} />
        <meshLambertMaterial map={grass} />
      </mesh>
    </>
  );
}
