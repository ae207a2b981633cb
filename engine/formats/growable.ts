type Packed = Float64Array | Float32Array | Uint32Array

/** A typed array that doubles as it fills, for rows whose count is not known in advance. */
export class Growable<T extends Packed> {
  length = 0
  private items: T
  private readonly Type: new (
    length: number,
  ) => T

  constructor(Type: new (length: number) => T) {
    this.Type = Type
    this.items = new Type(256)
  }

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new this.Type(this.length * 2)
      larger.set(this.items)
      this.items = larger
    }
    this.items[this.length++] = value
  }

  at(index: number): number {
    return this.items[index]
  }

  padTo(length: number, value: number): void {
    while (this.length < length) this.push(value)
  }

  /** Returns a copy with no spare room and empties the list, which keeps its room for the next shape. */
  take(): T {
    const copy = this.items.slice(0, this.length) as T
    this.length = 0
    return copy
  }
}
