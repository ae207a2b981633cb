// A bounding-volume hierarchy over ids with boxes along the axes. A node is split when a search first enters it, so the
// first search costs a few passes over the boxes, and parts that no search reaches are never sorted.
import { addBox, area, BOX_SIZE, emptyBox, measureArea } from './boxes.js'
import { choosePlane, plane } from './split-plane.js'

/** Numbers in a node: where its ids start and end, and the first of its two children, or 0. */
export const NODE_SIZE = 3
/** The tree starts again once its nodes have, on average, this many times the area that they were made with. */
const MOST_GROWTH = 2

export class Bvh {
  /** For each id. The owner writes them, and then calls `rebuild` or `refit`. */
  readonly boxes: Float32Array
  /** The first `count` are in the tree. The owner writes them, and then calls `rebuild`. A split reorders those of its node. */
  readonly ids: Int32Array
  count = 0
  readonly nodes: Int32Array
  readonly nodeBoxes: Float32Array
  private readonly firstAreas: Float64Array
  private nodeCount = 0

  /** It starts with no ids. */
  constructor(boxes: Float32Array) {
    const capacity = boxes.length / BOX_SIZE
    const mostNodes = 2 * capacity + 1
    this.boxes = boxes
    this.ids = new Int32Array(capacity)
    this.nodes = new Int32Array(mostNodes * NODE_SIZE)
    this.nodeBoxes = new Float32Array(mostNodes * BOX_SIZE)
    this.firstAreas = new Float64Array(mostNodes)
  }

  /** Forgets all splits. */
  rebuild(): void {
    this.nodeCount = 0
    this.addNode(0, this.count)
  }

  /** Fits the nodes to boxes that have moved, or starts again if that leaves them too loose. */
  refit(): void {
    const { nodes, nodeBoxes, firstAreas, nodeCount } = this
    let growth = 0
    for (let node = nodeCount - 1; node >= 0; node--) {
      const child = nodes[node * NODE_SIZE + 2]
      if (child) {
        emptyBox(nodeBoxes, node)
        addBox(nodeBoxes, node, nodeBoxes, child)
        addBox(nodeBoxes, node, nodeBoxes, child + 1)
      } else this.fitLeaf(node)
      measureArea(nodeBoxes, node)
      growth += area[0] / firstAreas[node]
    }
    if (!(growth < MOST_GROWTH * nodeCount)) this.rebuild()
  }

  /** Gives a node of two ids or more its children, and returns the first. */
  split(node: number): number {
    const { nodes } = this
    const first = nodes[node * NODE_SIZE]
    const end = nodes[node * NODE_SIZE + 1]
    const axis = choosePlane(this.boxes, this.ids, first, end)
    const middle = axis < 0 ? (first + end) >> 1 : this.partition(first, end, axis)
    const child = this.addNode(first, middle)
    this.addNode(middle, end)
    nodes[node * NODE_SIZE + 2] = child
    return child
  }

  /** Moves the ids that are before the plane to the front, and returns where they end. */
  private partition(first: number, end: number, axis: number): number {
    const { boxes, ids } = this
    const place = plane[0]
    let middle = first
    for (let i = first; i < end; i++) {
      const id = ids[i]
      ids[i] = ids[middle]
      ids[middle] = id
      middle += +(boxes[id * BOX_SIZE + axis] + boxes[id * BOX_SIZE + axis + 4] < place)
    }
    return middle
  }

  private addNode(first: number, end: number): number {
    const node = this.nodeCount++
    this.nodes[node * NODE_SIZE] = first
    this.nodes[node * NODE_SIZE + 1] = end
    this.nodes[node * NODE_SIZE + 2] = 0
    this.fitLeaf(node)
    measureArea(this.nodeBoxes, node)
    this.firstAreas[node] = area[0]
    return node
  }

  private fitLeaf(node: number): void {
    const { boxes, ids, nodes, nodeBoxes } = this
    emptyBox(nodeBoxes, node)
    for (let i = nodes[node * NODE_SIZE], end = nodes[node * NODE_SIZE + 1]; i < end; i++) {
      addBox(nodeBoxes, node, boxes, ids[i])
    }
  }
}
