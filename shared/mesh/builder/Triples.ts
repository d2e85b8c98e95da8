const INITIAL_TRIPLES = 32;

/** A list of numbers, three at a time, that grows. A whole track has millions, which plain arrays are slow to take. */
export class Triples<Values extends Float32Array | Uint32Array> {
  count = 0;
  private values: Values;

  constructor(private readonly Storage: new (length: number) => Values) {
    this.values = new Storage(3 * INITIAL_TRIPLES);
  }

  push(first: number, second: number, third: number): void {
    const at = 3 * this.count++;
    if (at === this.values.length) {
      const full = this.values;
      this.values = new this.Storage(2 * at);
      this.values.set(full);
    }
    this.values[at] = first;
    this.values[at + 1] = second;
    this.values[at + 2] = third;
  }

  toArray(): Values {
    return this.values.subarray(0, 3 * this.count) as Values;
  }
}
