// What lies on the ground, as a map over the site: red is paving, green is bare earth, and blue is shade.
import { type Box2, CanvasTexture, LinearFilter, Vector2, Vector3 } from 'three';
import { FORECOURT_RADIUS_M, PATH_WIDTH_M, type ParkLayout, PLAZA } from '../../../../shared/mesh';
import type { Landform } from './Landform';
import type { Tree } from './planting';

/** The map has about this many pixels, whatever its shape. */
const AREA_PX = 1_200_000;
const MAX_SIDE_PX = 4096;
const WORN_WIDTH_M = 5;
const SHADE_WIDTHS_M = { track: 1.2, station: 9 };
/** Of a tree's height. */
const CROWN = { middle: 0.55, radius: { broadleaf: 0.36, conifer: 0.2 } };
/** Each cast along the light lands nearer to where it truly meets sloping ground. */
const CASTS = 2;

export interface Marked {
  grounds: ParkLayout;
  landform: Landform;
  trees: readonly Tree[];
  /** If given, the shadows of this light are painted, for a scene that draws none of its own. */
  toLight: Vector3 | null;
}

export const markedArea = (site: Box2): Box2 => site.clone().expandByScalar(60);

class Painter {
  readonly canvas = document.createElement('canvas');
  private readonly context: CanvasRenderingContext2D;

  constructor(area: Box2) {
    const size = area.getSize(new Vector2());
    const pxPerM = Math.min(Math.sqrt(AREA_PX / (size.x * size.y)), MAX_SIDE_PX / Math.max(size.x, size.y));
    const [width, height] = [Math.ceil(size.x * pxPerM), Math.ceil(size.y * pxPerM)];
    const context = Object.assign(this.canvas, { width, height }).getContext('2d', { willReadFrequently: true });
    this.context = context as CanvasRenderingContext2D;
    this.context.fillRect(0, 0, width, height);
    // The edge stays blank, since it is repeated over all the land beyond.
    this.context.rect(1, 1, width - 2, height - 2);
    this.context.clip();
    this.context.scale(width / size.x, height / size.y);
    this.context.translate(-area.min.x, -area.min.y);
    Object.assign(this.context, { globalCompositeOperation: 'lighten', lineCap: 'round', lineJoin: 'round' });
  }

  /** A single point makes a disc. */
  stroke(points: readonly Vector3[], widthM: number, colour: string): void {
    const { context } = this;
    context.beginPath();
    for (const { x, z } of points) context.lineTo(x, z);
    if (points.length === 1) context.lineTo(points[0].x + 0.01, points[0].z);
    Object.assign(context, { lineWidth: widthM, strokeStyle: colour }).stroke();
  }
}

function paintPaths(painter: Painter, grounds: ParkLayout): void {
  const path = grounds.path.map(({ place }) => place);
  painter.stroke([...path, ...path.slice(0, 1)], PATH_WIDTH_M, '#f00');
  for (const track of grounds.tracks) {
    painter.stroke(track, 2 * WORN_WIDTH_M, '#060');
    painter.stroke(track, WORN_WIDTH_M, '#0f0');
  }
  for (const approach of grounds.approaches) painter.stroke(approach, PATH_WIDTH_M, '#f00');
  for (const station of grounds.stations) painter.stroke(station, 2 * FORECOURT_RADIUS_M, '#f00');
  for (const own of grounds.keepOuts.filter((keepOut) => keepOut.kind === 'path')) {
    painter.stroke(
      own.cornersM.map(([xM, zM]) => new Vector3(xM, 0, zM)),
      own.widthM,
      '#f00',
    );
  }
  for (const middle of grounds.plaza) painter.stroke([middle], PLAZA.widthM, '#f00');
}

function paintShadows(painter: Painter, { grounds, landform, trees }: Marked, toLight: Vector3): void {
  const shadowOf = (point: Vector3): Vector3 => {
    const shadow = point.clone();
    for (let cast = 0; cast < CASTS; cast++) {
      const heightM = Math.max(0, point.y - landform.heightAt(shadow.x, shadow.z));
      shadow.copy(point).addScaledVector(toLight, -heightM / toLight.y);
    }
    return shadow;
  };
  for (const track of grounds.tracks) painter.stroke(track.map(shadowOf), SHADE_WIDTHS_M.track, '#00f');
  for (const station of grounds.stations) painter.stroke(station.map(shadowOf), SHADE_WIDTHS_M.station, '#00f');
  for (const { from, to, radiusM } of grounds.legs) painter.stroke([from, to].map(shadowOf), 2.4 * radiusM, '#00f');
  for (const { place, heightM, kind } of trees) {
    const groundM = landform.heightAt(place.x, place.z);
    const crown = [-0.15, 0.15].map((up) => new Vector3(place.x, groundM + (CROWN.middle + up) * heightM, place.z));
    painter.stroke(crown.map(shadowOf), 2 * CROWN.radius[kind] * heightM, '#00d');
    painter.stroke([place, shadowOf(crown[0])], 0.6, '#00d');
  }
}

export function groundMarkings(marked: Marked): CanvasTexture {
  const painter = new Painter(markedArea(marked.landform.site));
  paintPaths(painter, marked.grounds);
  if (marked.toLight) paintShadows(painter, marked, marked.toLight);
  const texture = new CanvasTexture(painter.canvas);
  return Object.assign(texture, { flipY: false, minFilter: LinearFilter, generateMipmaps: false });
}
