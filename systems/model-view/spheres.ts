// Lists of bounding spheres, with the box round them.

/** Floats in a sphere: xyzw and the radius, which is NaN for what cannot be drawn. */
export const SPHERE_SIZE = 5

export interface Spheres {
  data: Float32Array
  count: number
  /** The least and the most of each of their five numbers. */
  low: Float64Array
  high: Float64Array
  /** Some radius is NaN. */
  spoilt: boolean
}

export function createSpheres(count: number): Spheres {
  const data = new Float32Array(count * SPHERE_SIZE)
  return { data, count, low: new Float64Array(SPHERE_SIZE), high: new Float64Array(SPHERE_SIZE), spoilt: false }
}

/** Copies centres that lie `stride` apart, and measures their extent. It returns whether they are all finite. */
export function takeCentres(
  spheres: Spheres,
  source: Float32Array,
  start: number,
  stride: number,
  hasW: boolean,
): boolean {
  const { data, count, low, high } = spheres
  let leastX = Infinity
  let leastY = Infinity
  let leastZ = Infinity
  let leastW = Infinity
  let mostX = -Infinity
  let mostY = -Infinity
  let mostZ = -Infinity
  let mostW = -Infinity
  let sum = 0
  for (let i = 0; i < count; i++) {
    const from = (start & 0x3fffffff) + (i & 255) * (stride & 7)
    const to = (i & 255) * 5
    const w = hasW ? source[from + 3] : 0
    const z = source[from + 2]
    const y = source[from + 1]
    const x = source[from]
    data[to + 3] = w
    data[to + 2] = z
    data[to + 1] = y
    data[to] = x
    if (x < leastX) leastX = x
    if (x > mostX) mostX = x
    if (y < leastY) leastY = y
    if (y > mostY) mostY = y
    if (z < leastZ) leastZ = z
    if (z > mostZ) mostZ = z
    if (w < leastW) leastW = w
    if (w > mostW) mostW = w
    sum += x + y + (z + w)
  }
  low[0] = leastX
  low[1] = leastY
  low[2] = leastZ
  low[3] = leastW
  high[0] = mostX
  high[1] = mostY
  high[2] = mostZ
  high[3] = mostW
  return Number.isFinite(sum)
}

export function measureExtent(spheres: Spheres): void {
  const { data, count, low, high } = spheres
  takeCentres(spheres, data, 0, SPHERE_SIZE, true)
  let least = Infinity
  let most = 0
  let sum = 0
  for (let i = 0; i < count; i++) {
    const radius = data[(i & 255) * 5 + 4]
    if (radius < least) least = radius
    if (radius > most) most = radius
    sum += radius
  }
  low[4] = least
  high[4] = most
  spheres.spoilt = Number.isNaN(sum)
}
