// A walk through a Bvh that gives its leaves one at a time, the most promising first. The caller keeps the loop, so a
// search needs no callback, and one object serves for any number of them.
import { type Bvh, NODE_SIZE } from './bvh.js'
import { grown } from './grown.js'

export abstract class Search {
  /** Nodes whose key is above this are passed over. Lower it as better answers are found. */
  limit = Infinity
  /** Where the present leaf starts and ends in the tree's `ids`. */
  first = 0
  end = 0
  /** The key of each node on the stack, or NaN if the search misses it. */
  protected keys = new Float64Array(64)
  private stack = new Int32Array(64)
  private top = 0
  /** Nodes with at most this many ids are not opened. */
  leafSize: number

  constructor(leafSize: number) {
    this.leafSize = leafSize
  }

  /** Writes the keys of `count` boxes, from the one numbered `box`, into `keys` from `to`. */
  protected abstract measure(boxes: Float32Array, box: number, count: number, to: number): void

  start(tree: Bvh): void {
    this.first = this.end = this.stack[0] = 0
    this.top = tree.count > 0 ? 1 : 0
    this.measure(tree.nodeBoxes, 0, 1, 0)
  }

  /** Ends the walk, with one leaf of this many ids left to look at. */
  scan(count: number): void {
    this.first = this.top = 0
    this.end = count
  }

  /** Tests one box. It may be called between leaves. */
  meets(boxes: Float32Array, box: number): boolean {
    this.measure(boxes, box, 1, this.top)
    return this.keys[this.top] <= this.limit
  }

  /** Moves `first` and `end` to the next leaf, if there is one. Another search of the tree may reorder that leaf. */
  nextLeaf(tree: Bvh): boolean {
    const { nodes, nodeBoxes } = tree
    const { limit, leafSize } = this
    let { stack, keys, top } = this
    while (top > 0) {
      if (!(keys[--top] <= limit)) continue
      // Down by the better child, with the other left on the stack.
      for (let node = stack[top]; ; ) {
        const at = node * NODE_SIZE
        const child = nodes[at + 2]
        if (nodes[at + 1] - nodes[at] <= leafSize) {
          this.first = nodes[at]
          this.end = nodes[at + 1]
          this.top = top
          return true
        }
        if (top + 2 > stack.length) {
          stack = this.stack = grown(stack, top + 2)
          keys = this.keys = grown(keys, top + 2)
        }
        node = child || tree.split(node)
        this.measure(nodeBoxes, node, 2, top)
        const second = keys[top + 1]
        const first = keys[top]
        if (!(first <= limit)) {
          if (!(second <= limit)) break
          node++
        } else if (second < first) stack[top++] = node++
        else if (second <= limit) {
          keys[top] = second
          stack[top++] = node + 1
        }
      }
    }
    this.top = 0
    return false
  }
}
