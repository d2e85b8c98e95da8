// Everything solid in a park, filed by where it stands.

import type { Box3 } from 'three';
import type { Report } from '../analysis/report';
import { NO_SCENERY } from '../design/scenery';
import { NODE_SPACING_M } from '../design/site';
import { type Ground, patchKey } from '../park/ground';
import { carSolids } from './carSolids';
import { coasterSolids, groundCell, scenerySolids } from './fixedSolids';
import type { FixedSolid, MovingSolid, Surroundings } from './solid';

function* squaresUnder({ min, max }: Box3): Generator<[east: number, south: number]> {
  const sideM = NODE_SPACING_M;
  for (let east = Math.floor(min.x / sideM); east * sideM <= max.x; east++) {
    for (let south = Math.floor(min.z / sideM); south * sideM <= max.z; south++) yield [east, south];
  }
}

/** A solid that is wider than this both ways, such as a tall leaning leg, lies over more cells than are worth listing. */
const WIDE_M = 40;

const isWide = ({ bounds: { min, max } }: FixedSolid): boolean => Math.min(max.x - min.x, max.z - min.z) > WIDE_M;

export class SolidPark implements Surroundings {
  private readonly cells = new Map<number, FixedSolid[]>();
  /** The ground has no edge, so its tiles are made as they are needed. */
  private readonly tiles = new Map<number, FixedSolid[]>();

  /** `large` solids are few, and may each cover more cells than are worth listing. */
  constructor(
    readonly ground: Ground,
    small: readonly FixedSolid[] = [],
    private readonly large: readonly FixedSolid[] = [],
    readonly moving: readonly MovingSolid[] = [],
  ) {
    for (const solid of small) {
      for (const square of squaresUnder(solid.bounds)) {
        const cell = this.cells.get(patchKey(...square)) ?? [];
        cell.push(solid);
        this.cells.set(patchKey(...square), cell);
      }
    }
  }

  fixedIn(box: Box3): Set<FixedSolid> {
    const found = new Set<FixedSolid>();
    const gather = (solids: readonly FixedSolid[] = []): void => {
      for (const solid of solids) if (solid.bounds.intersectsBox(box)) found.add(solid);
    };
    gather(this.large);
    for (const square of squaresUnder(box)) {
      gather(this.cells.get(patchKey(...square)));
      gather(this.tileAt(...square));
    }
    return found;
  }

  private tileAt(east: number, south: number): FixedSolid[] {
    const tile = this.tiles.get(patchKey(east, south)) ?? groundCell(this.ground, east, south);
    this.tiles.set(patchKey(east, south), tile);
    return tile;
  }
}

/** The ground, coaster and scenery of a ride, with its trains unless something else is to move. */
export function solidParkOf(report: Report, moving?: readonly MovingSolid[]): SolidPark {
  const { track, train, ground, trackStyle: style, scenery = NO_SCENERY } = report;
  const view = {
    bones: track.bones,
    sections: track.sections.map(({ section, startM, endM }) => ({
      id: section.id,
      startM,
      endM,
      entryHeadingRad: 0,
      entry: null,
    })),
    zones: report.zones.map(({ device, startM, endM }) => ({ kind: device.kind, startM, endM })),
    train,
    heartlineM: train.heartlineM,
  };
  const cars = moving ?? carSolids(track.bones, train, report);
  const coaster = coasterSolids({ view, style, ground });
  const small = coaster.filter((solid) => !isWide(solid));
  return new SolidPark(ground, small, [...scenerySolids(scenery, ground), ...coaster.filter(isWide)], cars);
}
