// An order in which to eliminate the unknowns of a sparse system, so that its factor stays sparse.

export interface Elimination {
  /** The vertices, in the order in which they go. */
  order: number[];
  /** For each vertex, those that it is coupled to as it goes. They are the rows of its column in the factor. */
  coupled: number[][];
}

/**
 * Eliminating a vertex couples all its neighbours to each other, so the one with the fewest goes first. It gives up,
 * with null, once it has coupled `mostPairs`.
 */
export function minimumDegree(
  count: number,
  edges: Iterable<readonly [number, number]>,
  mostPairs: number,
): Elimination | null {
  const neighbours = Array.from({ length: count }, () => new Set<number>());
  for (const [one, other] of edges) {
    neighbours[one].add(other);
    neighbours[other].add(one);
  }
  // A vertex is listed again whenever its degree changes. Its older entries are passed over.
  const byDegree: number[][] = [];
  let least = 0;
  const list = (vertex: number): void => {
    const degree = neighbours[vertex].size;
    byDegree[degree] ??= [];
    byDegree[degree].push(vertex);
    least = Math.min(least, degree);
  };
  for (let vertex = 0; vertex < count; vertex++) list(vertex);

  let pairs = 0;
  const order: number[] = [];
  const coupled = new Array<number[]>(count);
  while (order.length < count) {
    const vertex = byDegree[least]?.pop();
    if (vertex === undefined) least++;
    if (vertex === undefined || coupled[vertex] || neighbours[vertex].size !== least) continue;
    pairs += (least * (least + 1)) / 2;
    if (pairs > mostPairs) return null;
    order.push(vertex);
    coupled[vertex] = [...neighbours[vertex]];
    for (const one of coupled[vertex]) {
      neighbours[one].delete(vertex);
      for (const other of coupled[vertex]) if (other !== one) neighbours[one].add(other);
      list(one);
    }
  }
  return { order, coupled };
}
