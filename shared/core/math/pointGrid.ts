import type { Vector3 } from 'three';

/** Items have too many hidden classes for V8 to read their places quickly. */
interface Entry<Item> {
  place: Vector3;
  item: Item;
}

/** A spatial hash on the ground plan, for finding the items within a fixed distance of a place. */
export class PointGrid<Item extends { place: Vector3 }> {
  private readonly cells = new Map<number, Entry<Item>[]>();

  constructor(
    items: readonly Item[],
    readonly reachM: number,
  ) {
    for (const item of items) {
      const key = this.keyOf(item.place, 0, 0);
      const cell = this.cells.get(key) ?? [];
      cell.push({ place: item.place, item });
      this.cells.set(key, cell);
    }
  }

  hasNear(place: Vector3, counts: (item: Item) => boolean = () => true): boolean {
    const isNear = (entry: Entry<Item>): boolean => entry.place.distanceTo(place) < this.reachM && counts(entry.item);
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
        const cell = this.cells.get(this.keyOf(place, east, south));
        if (!cell) continue;
        for (const entry of cell) {
          if (entry.place.distanceTo(place) < this.reachM && counts(entry.item)) found.push(entry.item);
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
