import type { Vector3 } from 'three';

/** A spatial hash on the ground plan, for finding the items within a fixed distance of a place. */
export class PointGrid<Item extends { place: Vector3 }> {
  private readonly cells = new Map<number, Item[]>();

  constructor(
    items: readonly Item[],
    readonly reachM: number,
  ) {
    for (const item of items) {
      const key = this.keyOf(item.place, 0, 0);
      const cell = this.cells.get(key) ?? [];
      cell.push(item);
      this.cells.set(key, cell);
    }
  }

  hasNear(place: Vector3, counts: (item: Item) => boolean = () => true): boolean {
    const isNear = (item: Item): boolean => item.place.distanceTo(place) < this.reachM && counts(item);
    for (let east = -1; east <= 1; east++) {
      for (let south = -1; south <= 1; south++) {
        if (this.cells.get(this.keyOf(place, east, south))?.some(isNear)) return true;
      }
    }
    return false;
  }

  near(place: Vector3, counts: (item: Item) => boolean): Item[] {
    const found: Item[] = [];
    for (let east = -1; east <= 1; east++) {
      for (let south = -1; south <= 1; south++) {
        for (const item of this.cells.get(this.keyOf(place, east, south)) ?? []) {
          if (item.place.distanceTo(place) < this.reachM && counts(item)) found.push(item);
        }
      }
    }
    return found;
  }

  /** Squares far apart may share a key, which costs only a few more comparisons. */
  private keyOf({ x, z }: Vector3, east: number, south: number): number {
    return (Math.floor(x / this.reachM) + east) * 1024 + Math.floor(z / this.reachM) + south;
  }
}
