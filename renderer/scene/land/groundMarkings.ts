// What lies on the ground, as a map over the site: red is paving, green is bare earth, and blue is mown lawn.
import { type Box2, CanvasTexture, LinearFilter, Vector2, type Vector3 } from 'three';
import { FORECOURT_RADIUS_M, type Grounds, PATH_WIDTH_M } from './Grounds';

const SIZE_PX = 1024;
const WORN_WIDTH_M = 5;
const PLAZA = { widthM: 14, offsetM: 5 };

export const markedArea = (site: Box2): Box2 => site.clone().expandByScalar(40);

export function groundMarkings(grounds: Grounds, site: Box2): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE_PX, height: SIZE_PX });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  const area = markedArea(site);
  const size = area.getSize(new Vector2());
  context.fillRect(0, 0, SIZE_PX, SIZE_PX);
  context.scale(SIZE_PX / size.x, SIZE_PX / size.y);
  context.translate(-area.min.x, -area.min.y);
  Object.assign(context, { globalCompositeOperation: 'lighten', lineCap: 'round', lineJoin: 'round' });

  const stroke = (points: readonly Vector3[], widthM: number, colour: string): void => {
    context.beginPath();
    for (const { x, z } of points) context.lineTo(x, z);
    Object.assign(context, { lineWidth: widthM, strokeStyle: colour }).stroke();
  };
  const path = grounds.path.map(({ place }) => place);
  stroke([...path, ...path.slice(0, 1)], PATH_WIDTH_M, '#f00');
  Object.assign(context, { fillStyle: '#00f' }).fill();
  stroke(grounds.track, 2 * WORN_WIDTH_M, '#060');
  stroke(grounds.track, WORN_WIDTH_M, '#0f0');
  stroke(grounds.approach, PATH_WIDTH_M, '#f00');
  for (const station of grounds.stations) stroke(station, 2 * FORECOURT_RADIUS_M - 4, '#f00');
  for (const [index, { place, outwards }] of grounds.path.entries()) {
    const middle = place.clone().addScaledVector(outwards, PLAZA.offsetM);
    if (grounds.isMidway(index)) stroke([middle, middle.clone().addScalar(0.01)], PLAZA.widthM, '#f00');
  }
  return Object.assign(new CanvasTexture(canvas), { flipY: false, minFilter: LinearFilter, generateMipmaps: false });
}
