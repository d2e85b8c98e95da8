// Big-endian values, one after another. Nothing is read or allocated past the end of the file.
import { Vector3 } from 'three';
import { InputError, quoted } from '../../core';

export class ByteReader {
  offset = 0;
  private readonly view: DataView;

  /** FVD++ writes a name as UTF-8 but gives its length in characters, which differ outside ASCII. */
  constructor(
    private readonly bytes: Uint8Array,
    private readonly countsCharacters = false,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  fault(cause: string): InputError {
    return new InputError(`byte ${this.offset}: ${cause}`);
  }

  /** Returns where the bytes begin. */
  skip(count: number): number {
    if (count > this.bytes.length - this.offset) throw this.fault('the project is cut short');
    this.offset += count;
    return this.offset - count;
  }

  tag(length = 3): string {
    return String.fromCharCode(...this.bytes.subarray(this.skip(length), this.offset));
  }

  expect(wanted: string): void {
    const found = this.tag(wanted.length);
    if (found !== wanted) throw this.fault(`the project is damaged: ${quoted(found)} stands where ${wanted} belongs`);
  }

  flag(): boolean {
    return this.bytes[this.skip(1)] !== 0;
  }

  word(): number {
    return this.view.getUint16(this.skip(2));
  }

  integer(): number {
    return this.view.getInt32(this.skip(4));
  }

  /** Unchecked, for a field that holds arbitrary bytes when it is not in use. */
  anyFloat(): number {
    return this.view.getFloat32(this.skip(4));
  }

  float(field: string, min: number, max: number): number {
    const value = this.anyFloat();
    if (!(value >= min && value <= max)) {
      throw this.fault(`${field} is ${Number(value.toPrecision(6))}, and must be from ${min} to ${max}`);
    }
    return value;
  }

  xyz(field: string, max: number): Vector3 {
    return new Vector3(this.float(field, -max, max), this.float(field, -max, max), this.float(field, -max, max));
  }

  zyx(field: string, max: number): Vector3 {
    const { x, y, z } = this.xyz(field, max);
    return new Vector3(z, y, x);
  }

  private count(what: string, max: number): number {
    const count = this.integer();
    if (count < 0 || count > max) throw this.fault(`there are ${count} ${what}, and the limit is ${max}`);
    return count;
  }

  /** A count, then the items. The list grows only as they are found. */
  list<Item>(what: string, max: number, readItem: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.count(what, max); left > 0; left--) items.push(readItem());
    return items;
  }

  text(maxLength: number): string {
    const length = this.count('characters in a name', maxLength);
    const start = this.offset;
    if (this.countsCharacters) this.skipCharacters(length);
    else this.skip(length);
    return new TextDecoder().decode(this.bytes.subarray(start, this.offset));
  }

  /** A character of four bytes counts twice, as it does in UTF-16. */
  private skipCharacters(count: number): void {
    for (let left = count; left > 0; ) {
      const byteCount = Math.max(1, Math.clz32(~(this.bytes[this.offset] << 24)));
      this.skip(byteCount);
      left -= byteCount === 4 ? 2 : 1;
    }
  }
}
