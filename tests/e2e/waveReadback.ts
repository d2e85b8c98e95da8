// Runs in the page: draws a lake's own mesh with its own vertex shader, and reads each vertex's height off its depth.
import { FloatType, Mesh, OrthographicCamera, WebGLRenderer, WebGLRenderTarget } from 'three';
import { surfaceGeometry } from '../../renderer/view/scene/water/surfaceGeometry';
import { WaterMaterial } from '../../renderer/view/scene/water/waterMaterial';
import { Basin } from '../../shared/site/Basin';

const RANGE_M = 4;

/** The lake must head north, so that its grid lines up with the pixels. Returns [x, y, z] in the world. */
export function drawnSurface(lake, timeS) {
  const basin = new Basin(lake);
  const geometry = surfaceGeometry(basin, () => lake.levelM - lake.depthM, 3000);
  const material = Object.assign(new WaterMaterial(null), { transparent: false });
  material.fragmentShader = 'void main() { gl_FragColor = vec4(gl_FragCoord.z); }';
  material.showWaves(basin.waves, timeS);
  const mesh = new Mesh(geometry, material);
  mesh.position.set(lake.xM, lake.levelM, lake.zM);

  const { position } = geometry.attributes;
  const columns = Array.from({ length: position.count }).findIndex((_, at) => position.getZ(at) !== position.getZ(0));
  const rows = position.count / columns;
  const [halfWidthM, halfLengthM] = [
    (-position.getX(0) * columns) / (columns - 1),
    (position.getZ(0) * rows) / (rows - 1),
  ];
  const camera = new OrthographicCamera(-halfWidthM, halfWidthM, halfLengthM, -halfLengthM, 0, RANGE_M);
  camera.position.set(lake.xM, lake.levelM + RANGE_M / 2, lake.zM);
  camera.rotation.x = -Math.PI / 2;

  const renderer = new WebGLRenderer();
  const target = new WebGLRenderTarget(columns, rows, { type: FloatType });
  const pixels = new Float32Array(4 * position.count);
  renderer.setRenderTarget(target);
  renderer.render(mesh, camera);
  renderer.readRenderTargetPixels(target, 0, 0, columns, rows, pixels);
  renderer.forceContextLoss();
  return Array.from({ length: position.count }, (_, at) => [
    lake.xM + position.getX(at),
    camera.position.y - RANGE_M * pixels[4 * at],
    lake.zM + position.getZ(at),
  ]).filter(([xM, , zM]) => basin.insideM(xM, zM) > 0);
}
