// Boxes along the axes, side by side in a list.

/** Floats in a box: its lowest xyzw, then its highest. */
export const BOX_SIZE = 8
/** The low corner of a box that holds nothing, and minus its high corner. Infinity would turn sums into NaN. */
export const EMPTY = 1e38

/** What `measureArea` found. */
export const area = new Float64Array(1)

export function emptyBox(boxes: Float32Array, box: number): void {
  for (let at = box * BOX_SIZE, end = at + 4; at < end; at++) {
    boxes[at] = EMPTY
    boxes[at + 4] = -EMPTY
  }
}

export function addBox(boxes: Float32Array, box: number, others: Float32Array, other: number): void {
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
export function measureArea(boxes: Float32Array, box: number): void {
  const at = box * BOX_SIZE
  const x = boxes[at + 4] - boxes[at]
  const y = boxes[at + 5] - boxes[at + 1]
  const z = boxes[at + 6] - boxes[at + 2]
  const w = boxes[at + 7] - boxes[at + 3]
  area[0] = (x < 0 ? 0 : x * y + z * w + (x + y) * (z + w)) + 1e-100
}
