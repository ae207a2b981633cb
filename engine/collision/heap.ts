import { grown } from './grown.js'

const comesFirst = (a: number, b: number, keys: Float64Array): boolean =>
  keys[a] < keys[b] || (keys[a] === keys[b] && a > b)

/** A binary heap of ids, whose keys the caller holds. The lowest key comes out first, and of equals the highest id. */
export class Heap {
  size = 0
  private ids = new Int32Array(64)

  push(id: number, keys: Float64Array): void {
    this.ids = grown(this.ids, this.size + 1)
    const { ids } = this
    let at = this.size++
    for (; at > 0 && comesFirst(id, ids[(at - 1) >> 1], keys); at = (at - 1) >> 1) ids[at] = ids[(at - 1) >> 1]
    ids[at] = id
  }

  pop(keys: Float64Array): number {
    const { ids } = this
    const first = ids[0]
    const last = ids[--this.size]
    let at = 0
    for (let child = 1; child < this.size; child = at * 2 + 1) {
      if (child + 1 < this.size && comesFirst(ids[child + 1], ids[child], keys)) child++
      if (!comesFirst(ids[child], last, keys)) break
      ids[at] = ids[child]
      at = child
    }
    ids[at] = last
    return first
  }
}
