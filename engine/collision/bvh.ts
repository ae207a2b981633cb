// A bounding-volume hierarchy over ids with boxes along the axes. A node is split when a search first enters it, so the
// first search costs a few passes over the boxes, and parts that no search reaches are never sorted.

/** Floats in a box: its lowest xyzw, then its highest. */
export const BOX_SIZE = 8
/** Numbers in a node: where its ids start and end, and the first of its two children, or 0. */
export const NODE_SIZE = 3
/** The low corner of a box that holds nothing, and minus its high corner. Infinity would turn sums into NaN. */
export const EMPTY = 1e38

const BINS = 12
/** The tree starts again once its nodes have, on average, this many times the area that they were made with. */
const MOST_GROWTH = 2

const binBoxes = new Float32Array((BINS + 1) * BOX_SIZE)
const binCounts = new Int32Array(BINS)
const costs = new Float64Array(BINS)
const area = new Float64Array(1)

export function emptyBox(boxes: Float32Array, box: number): void {
  for (let at = box * BOX_SIZE, end = at + 4; at < end; at++) {
    boxes[at] = EMPTY
    boxes[at + 4] = -EMPTY
  }
}

function addBox(boxes: Float32Array, box: number, others: Float32Array, other: number): void {
  const to = box * BOX_SIZE
  const from = other * BOX_SIZE
  if (others[from + 7] > boxes[to + 7]) boxes[to + 7] = others[from + 7]
  if (others[from + 6] > boxes[to + 6]) boxes[to + 6] = others[from + 6]
  if (others[from + 5] > boxes[to + 5]) boxes[to + 5] = others[from + 5]
  if (others[from + 4] > boxes[to + 4]) boxes[to + 4] = others[from + 4]
  if (others[from + 3] < boxes[to + 3]) boxes[to + 3] = others[from + 3]
  if (others[from + 2] < boxes[to + 2]) boxes[to + 2] = others[from + 2]
  if (others[from + 1] < boxes[to + 1]) boxes[to + 1] = others[from + 1]
  if (others[from] < boxes[to]) boxes[to] = others[from]
}

/** Leaves in `area` that of the box's faces, which suits boxes that are flat in w too. It is never 0. */
function measureArea(boxes: Float32Array, box: number): void {
  const at = box * BOX_SIZE
  const x = boxes[at + 4] - boxes[at]
  const y = boxes[at + 5] - boxes[at + 1]
  const z = boxes[at + 6] - boxes[at + 2]
  const w = boxes[at + 7] - boxes[at + 3]
  area[0] = (x < 0 ? 0 : x * y + z * w + (x + y) * (z + w)) + 1e-100
}

/** How many bins go to the first child, by the surface area heuristic. 0 if one bin has everything. */
function bestCut(count: number): number {
  emptyBox(binBoxes, BINS)
  for (let bin = BINS - 1, above = 0; bin > 0; bin--) {
    above += binCounts[bin]
    addBox(binBoxes, BINS, binBoxes, bin)
    measureArea(binBoxes, BINS)
    costs[bin] = area[0] * above
  }
  let best = 0
  costs[0] = Infinity
  emptyBox(binBoxes, BINS)
  for (let bin = 1, below = 0; bin < BINS; bin++) {
    below += binCounts[bin - 1]
    addBox(binBoxes, BINS, binBoxes, bin - 1)
    measureArea(binBoxes, BINS)
    costs[bin] += area[0] * below
    if (below > 0 && below < count && costs[bin] < costs[best]) best = bin
  }
  return best
}

export class Bvh {
  /** For each id. The owner writes them, and then calls `rebuild` or `refit`. */
  readonly boxes: Float32Array
  /** The first `count` are in the tree. A split reorders those of its node. */
  readonly ids: Int32Array
  count: number
  readonly nodes: Int32Array
  readonly nodeBoxes: Float32Array
  private readonly firstAreas: Float64Array
  private nodeCount = 0

  /** It starts with the ids from 0 to below `capacity`. */
  constructor(capacity: number) {
    const mostNodes = 2 * capacity + 1
    this.boxes = new Float32Array(capacity * BOX_SIZE)
    this.ids = new Int32Array(capacity)
    for (let id = 0; id < capacity; id++) this.ids[id] = id
    this.count = capacity
    this.nodes = new Int32Array(mostNodes * NODE_SIZE)
    this.nodeBoxes = new Float32Array(mostNodes * BOX_SIZE)
    this.firstAreas = new Float64Array(mostNodes)
  }

  /** Forgets all splits. */
  rebuild(): void {
    this.nodeCount = 0
    this.fitLeaf(this.addNode(0, this.count))
    this.noteArea(0)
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
    const { boxes, ids, nodes, nodeBoxes } = this
    const first = nodes[node * NODE_SIZE]
    const end = nodes[node * NODE_SIZE + 1]

    // Along the axis on which the boxes' centres spread most. These are sums of two corners, so twice the centres.
    let axis = 0
    let low = 0
    let width = 0
    for (let each = 0; each < 4; each++) {
      if (!(2 * (nodeBoxes[node * BOX_SIZE + each + 4] - nodeBoxes[node * BOX_SIZE + each]) > width)) continue
      let least = Infinity
      let most = -Infinity
      for (let i = first; i < end; i++) {
        const centre = boxes[ids[i] * BOX_SIZE + each] + boxes[ids[i] * BOX_SIZE + each + 4]
        if (centre < least) least = centre
        if (centre > most) most = centre
      }
      if (!(most - least > width)) continue
      axis = each
      low = least
      width = most - least
    }

    const scale = width > 0 ? (BINS - 1e-3) / width : 0
    for (let bin = 0; bin < BINS; bin++) {
      emptyBox(binBoxes, bin)
      binCounts[bin] = 0
    }
    for (let i = first; i < end; i++) {
      const at = ids[i] * BOX_SIZE + axis
      const bin = ((boxes[at] + boxes[at + 4] - low) * scale) | 0
      binCounts[bin]++
      addBox(binBoxes, bin, boxes, ids[i])
    }

    const cut = bestCut(end - first)
    let middle = cut ? first : (first + end) >> 1
    for (let i = first; cut && i < end; i++) {
      const id = ids[i]
      const at = id * BOX_SIZE + axis
      if ((((boxes[at] + boxes[at + 4] - low) * scale) | 0) >= cut) continue
      ids[i] = ids[middle]
      ids[middle++] = id
    }

    const child = this.addNode(first, middle)
    this.addNode(middle, end)
    for (let side = 0; side < 2; side++) {
      if (cut) {
        emptyBox(nodeBoxes, child + side)
        for (let bin = side * cut; bin < (side ? BINS : cut); bin++) addBox(nodeBoxes, child + side, binBoxes, bin)
      } else this.fitLeaf(child + side)
      this.noteArea(child + side)
    }
    nodes[node * NODE_SIZE + 2] = child
    return child
  }

  private addNode(first: number, end: number): number {
    const at = this.nodeCount * NODE_SIZE
    this.nodes[at] = first
    this.nodes[at + 1] = end
    this.nodes[at + 2] = 0
    return this.nodeCount++
  }

  private fitLeaf(node: number): void {
    const { boxes, ids, nodes, nodeBoxes } = this
    emptyBox(nodeBoxes, node)
    for (let i = nodes[node * NODE_SIZE], end = nodes[node * NODE_SIZE + 1]; i < end; i++) {
      addBox(nodeBoxes, node, boxes, ids[i])
    }
  }

  private noteArea(node: number): void {
    measureArea(this.nodeBoxes, node)
    this.firstAreas[node] = area[0]
  }
}
