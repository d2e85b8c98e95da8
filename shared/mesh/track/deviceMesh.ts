// The hardware of lifts, launches and brakes, and the catwalks beside them.

import { CylinderGeometry } from 'three';
import type { Hardware, Train } from '../../dynamics';
import { envelopeBounds } from '../../structure';
import type { Fineness } from '../builder/fineness';
import { BOTH_SIDES, type MeshBuilder } from '../builder/MeshBuilder';
import { round, slab } from '../builder/outlines';
import type { Paint } from '../builder/paints';
import type { TrackSpan } from '../builder/TrackSpan';
import { addRailing } from './railing';

/** The stretch is turned so that −y is towards the spine. */
type AddHardware = (mesh: MeshBuilder, trackSpan: TrackSpan, fineness: Fineness) => void;

const LINK_M = 0.2;
export const CATWALK_WIDTH_M = 0.85;

/** A bed along the middle of the track, which the hardware stands on. */
function addBed(mesh: MeshBuilder, trackSpan: TrackSpan, halfWidthM: number, { sagM }: Fineness): void {
  mesh.paint('galvanised', 0.7).solid(trackSpan.rings(sagM), slab(-halfWidthM, -0.3, halfWidthM, 0));
}

const chain: AddHardware = (mesh, trackSpan, fineness) => {
  const rings = trackSpan.rings(fineness.sagM);
  addBed(mesh, trackSpan, 0.2, fineness);
  mesh.paint('padding').sweep(rings, slab(-0.035, 0, 0.035, 0.1));
  for (const place of trackSpan.every(fineness.hasSmallParts ? LINK_M : 3 * LINK_M)) {
    mesh
      .at(place)
      .paint('iron', 1.6)
      .box([0, 0.09, 0], [0.13, 0.06, 0.6 * LINK_M]);
    // A tooth of the anti-rollback rack.
    if (fineness.hasSmallParts) mesh.paint('iron').box([0.15, 0.05, 0], [0.05, 0.1, 0.07]);
  }
};

const cable: AddHardware = (mesh, trackSpan, fineness) => {
  const rings = trackSpan.rings(fineness.sagM);
  addBed(mesh, trackSpan, 0.2, fineness);
  mesh.paint('padding').sweep(rings, round(0, 0.1, 0.025, 4));
  for (const side of BOTH_SIDES) mesh.paint('galvanised').solid(rings, slab(side * 0.15, 0, side * 0.2, 0.12));
};

const stators: AddHardware = (mesh, trackSpan, fineness) => {
  addBed(mesh, trackSpan, 0.22, fineness);
  for (const place of trackSpan.every(1.1)) {
    mesh.at(place).paint('white');
    for (const side of BOTH_SIDES) mesh.box([side * 0.13, 0.1, 0], [0.05, 0.24, 0.95]);
  }
};

const fins: AddHardware = (mesh, trackSpan, fineness) => {
  addBed(mesh, trackSpan, 0.22, fineness);
  for (const place of trackSpan.every(1.5)) {
    mesh.at(place).paint('copper');
    for (const side of BOTH_SIDES) mesh.box([side * 0.13, 0.1, 0], [0.025, 0.24, 1.35]);
  }
};

const calipers: AddHardware = (mesh, trackSpan, fineness) => {
  addBed(mesh, trackSpan, 0.12, fineness);
  for (const place of trackSpan.every(2)) {
    mesh.at(place);
    for (const side of BOTH_SIDES) {
      mesh.paint('iron').box([side * 0.14, 0.02, 0], [0.15, 0.2, 1.3]);
      mesh.paint('copper').box([side * 0.05, 0.09, 0], [0.03, 0.12, 1.5]);
      if (fineness.hasSmallParts) mesh.paint('warning').box([side * 0.27, -0.03, 0], [0.12, 0.16, 0.3]);
    }
  }
};

const tyres: AddHardware = (mesh, trackSpan, { sides }) => {
  for (const place of trackSpan.every(3)) {
    mesh.at(place).paint('iron').box([0, -0.18, 0], [0.5, 0.24, 0.4]);
    for (const side of BOTH_SIDES) {
      mesh.paint('padding').add(new CylinderGeometry(0.17, 0.17, 0.14, 2 * sides).translate(side * 0.19, 0.04, 0));
    }
  }
};

/** A ramp on each side, which works the latch under a car. */
const latchRamps =
  (paint: Paint): AddHardware =>
  (mesh, trackSpan, { sagM }) => {
    for (const side of BOTH_SIDES)
      mesh.paint(paint).solid(trackSpan.rings(sagM), slab(side * 0.3, -0.1, side * 0.36, 0.1));
  };

export const HARDWARE: Record<Hardware, AddHardware> = {
  tyres,
  chain,
  cable,
  stators,
  calipers,
  fins,
  lockRamps: latchRamps('warning'),
  releaseRamps: latchRamps('trim'),
};

/** Where its handrail stands, on the track's axes. */
export function catwalkEdgeOf(train: Train): { edgeM: number; floorM: number } {
  const { min, max } = envelopeBounds(train);
  return { edgeM: -max.x - 0.12, floorM: min.y - 0.35 };
}

/** It lies below the riders' feet, with its handrail beyond their reach. The stretch is the right way up. */
export function addCatwalk(mesh: MeshBuilder, trackSpan: TrackSpan, train: Train, fineness: Fineness): void {
  const { edgeM, floorM } = catwalkEdgeOf(train);
  const spineM = train.heartlineM < 0 ? 0.45 : Math.min(-0.45, floorM - 0.08);
  const posts = trackSpan.bays(2.4);
  mesh
    .paint('galvanised', 0.8)
    .solid(trackSpan.rings(fineness.sagM), slab(edgeM, floorM - 0.06, edgeM + CATWALK_WIDTH_M, floorM));
  addRailing(mesh.paint('galvanised', 1.2), posts, edgeM, floorM);
  mesh.paint('spine', 0.85);
  for (const post of posts) {
    mesh.at(post).bar([0, spineM, 0], [edgeM, spineM, 0], 0.08, 0.1);
    mesh.bar([edgeM, spineM, 0], [edgeM, floorM, 0], 0.08, 0.08);
    if (spineM < -0.45) mesh.bar([0, -0.45, 0], [0, spineM, 0], 0.1, 0.1);
  }
  mesh.paint('iron', 1.8);
  for (const tread of trackSpan.every(fineness.hasSmallParts ? 0.4 : 0.8)) {
    mesh.at(tread).bar([edgeM, floorM, 0], [edgeM + CATWALK_WIDTH_M, floorM, 0], 0.05, 0.05);
  }
}
