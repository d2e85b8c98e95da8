// Points on a map, which lie far from their origin or are in degrees, brought to a place of their own.
import { Box3, MathUtils, Vector3 } from 'three';

/** Of WGS 84. */
const EARTH = { radiusM: 6_378_137, eccentricitySquared: 0.00669438 };
/** A coordinate is a map's if it is always this large, and this many times the size of the whole track. */
const FAR = { least: 10_000, sizes: 10 };
/** No track spans more degrees, and none that spans fewer metres is also this many times as tall. */
const DEGREES = { span: 0.1, tallness: 100 };

/** Turns longitude (x) and latitude (y) to metres east and north of the first point, on the plane that touches there. */
export function projectDegrees(positions: Vector3[]): void {
  const { x: longitudeDeg, y: latitudeDeg } = positions[0];
  const latitudeRad = MathUtils.degToRad(latitudeDeg);
  // The ellipsoid's radii of curvature: N = a/w east and west, M = a(1 − e²)/w³ north and south.
  const w = Math.sqrt(1 - EARTH.eccentricitySquared * Math.sin(latitudeRad) ** 2);
  const eastM = (EARTH.radiusM / w) * Math.cos(latitudeRad);
  const northM = (EARTH.radiusM * (1 - EARTH.eccentricitySquared)) / w ** 3;
  for (const position of positions) {
    position.x = eastM * MathUtils.degToRad(MathUtils.euclideanModulo(position.x - longitudeDeg + 180, 360) - 180);
    position.y = northM * MathUtils.degToRad(position.y - latitudeDeg);
  }
}

/** Whether x and y can only be degrees, beside heights in z. */
export function areDegrees(positions: Vector3[]): boolean {
  const size = new Box3().setFromPoints(positions).getSize(new Vector3());
  const [span, from] = [Math.max(size.x, size.y), Math.max(Math.abs(positions[0].x), Math.abs(positions[0].y))];
  return span > 0 && span < DEGREES.span && size.z > DEGREES.tallness * span && from > 1 && from <= 180;
}

/** For x, y and z, whether it is far from the origin. */
export function farAxesOf(positions: Vector3[]): boolean[] {
  const box = new Box3().setFromPoints(positions);
  const least = Math.max(FAR.least, FAR.sizes * box.getSize(new Vector3()).length());
  return box
    .clampPoint(new Vector3(), new Vector3())
    .toArray()
    .map((nearest) => Math.abs(nearest) > least);
}

/** Puts the first point over the origin, and the lowest level with it. `up` is 0, 1 or 2, or −1 if it is not known. */
export function moveToOrigin(positions: Vector3[], up: number): void {
  const origin = positions[0].clone();
  if (up >= 0) origin.setComponent(up, new Box3().setFromPoints(positions).min.getComponent(up));
  for (const position of positions) position.sub(origin);
}
