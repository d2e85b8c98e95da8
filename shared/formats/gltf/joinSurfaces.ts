import { sum } from 'd3-array';
import type { Finish, Surface } from './surface';

const ATTRIBUTES = ['positions', 'normals', 'uvs', 'colours'] as const;

/** They have the same attributes. */
function joined(surfaces: Surface[]): Surface {
  const totalOf = (name: 'indices' | (typeof ATTRIBUTES)[number]): number =>
    sum(surfaces, (surface) => surface[name]?.length);
  const whole = { ...surfaces[0], indices: new Uint32Array(totalOf('indices')) };
  for (const name of ATTRIBUTES) if (whole[name]) whole[name] = new Float32Array(totalOf(name));
  let [vertices, corners] = [0, 0];
  for (const surface of surfaces) {
    for (const name of ATTRIBUTES) whole[name]?.set(surface[name] ?? [], vertices * (name === 'uvs' ? 2 : 3));
    for (const vertex of surface.indices) whole.indices[corners++] = vertices + vertex;
    vertices += surface.positions.length / 3;
  }
  return whole;
}

/** As few surfaces as can hold the same triangles, since each costs a draw call. */
export function joinedByFinish(surfaces: readonly Surface[]): Surface[] {
  const serials = new Map<Finish, number>();
  const groups = new Map<string, Surface[]>();
  for (const surface of surfaces.filter(({ indices }) => indices.length > 0)) {
    serials.set(surface.finish, serials.get(surface.finish) ?? serials.size);
    const key = [serials.get(surface.finish), ...ATTRIBUTES.filter((name) => surface[name])].join();
    const group = groups.get(key) ?? [];
    group.push(surface);
    groups.set(key, group);
  }
  return [...groups.values()].map(joined);
}
