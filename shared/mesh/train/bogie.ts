// Wheels above, below and outside each rail, on a carrier.
import { CylinderGeometry } from 'three';
import { BOTH_SIDES } from '../builder/MeshBuilder';
import { RAIL_RADIUS_M } from '../track/trackStyles';
import type { Modeller } from './Modeller';

const WHEEL_RADII_M = { road: 0.15, upstop: 0.085, guide: 0.085 };
const TREAD_M = 0.09;
const HALF_WHEELBASE_M = 0.19;

/** `riderSide` is 1 where the riders are above the rails, and −1 where they hang below. */
export function addBogie({ mesh, isFine }: Modeller, halfGaugeM: number, riderSide: number, zM: number): void {
  const { road, upstop, guide } = WHEEL_RADII_M;
  const lying = (radiusM: number): CylinderGeometry => new CylinderGeometry(radiusM, radiusM, TREAD_M, isFine ? 14 : 6);
  const standing = (radiusM: number): CylinderGeometry => lying(radiusM).rotateZ(Math.PI / 2);
  mesh.paint('iron').box([0, riderSide * 0.22, zM], [2 * halfGaugeM + 0.36, 0.1, 0.22]);
  for (const side of BOTH_SIDES) {
    const railM = side * halfGaugeM;
    mesh.paint('iron', 1.5).box([railM + side * 0.14, 0.03, zM], [0.06, 0.46, 0.2]);
    mesh.box([railM + side * 0.09, RAIL_RADIUS_M + road, zM], [0.05, 0.1, 0.5]);
    mesh.paint('trim', 0.8);
    for (const offsetM of [-HALF_WHEELBASE_M, HALF_WHEELBASE_M]) {
      mesh.add(standing(road).translate(railM, RAIL_RADIUS_M + road, zM + offsetM));
      if (!isFine) continue;
      mesh.add(standing(upstop).translate(railM, -RAIL_RADIUS_M - upstop, zM + offsetM / 2));
      mesh.add(lying(guide).translate(railM + side * (RAIL_RADIUS_M + guide), 0, zM + offsetM));
    }
  }
}
