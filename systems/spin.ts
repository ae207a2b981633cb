// Reads Spin. Writes the rotation of Transform4D, else of Transform3D. Runs before the transform system.
import { commitRemovals, Not } from 'bitecs'
import { keptQuery, type World } from '../components/world.js'
import { entityLoop } from './entity-loop.js'

const spinning3D = keptQuery(({ Spin, Transform3D, Transform4D, Static }) => [
  Spin,
  Transform3D,
  Not(Transform4D, Static),
])
const spinning4D = keptQuery(({ Spin, Transform4D, Static }) => [Spin, Transform4D, Not(Static)])

/** In an array, since a fraction passed to a function is boxed on the heap. */
const halfStep = new Float64Array(1)

/**
 * A rotor's halves turn on their own: l (side 1) from the left, and r (side -1) from the right. A quaternion is an
 * l alone. `size` is the numbers in a rotation: 4 or 8.
 */
const turnHalves = entityLoop((arrays) => {
  return function turnAll(entities: number[], rotations: Float64Array, size: number, side: number): void {
    const { xy, yz, xz, yw, xw, zw } = arrays
    const half = halfStep[0]
    const signed = side * half
    const first = side > 0 ? 0 : 4
    const stride = size & 12
    for (let i = 0, count = entities.length; i < count; i++) {
      const eid = entities[i] & 0xffffff
      let x = yz[eid] * signed
      let y = -xz[eid] * signed
      let z = xy[eid] * signed
      if (stride === 8) {
        x -= xw[eid] * half
        y -= yw[eid] * half
        z -= zw[eid] * half
      }
      const squared = x * x + y * y + z * z
      // For the small turns of one frame, these series are exact to double precision and much faster than sin and cos.
      const fourth = squared * squared
      let factor = 1 - squared * (1 / 6) + fourth * (1 / 120 - squared * (1 / 5040))
      let w = 1 - squared * (1 / 2) + fourth * (1 / 24 - squared * (1 / 720))
      if (squared > 0.002) {
        const angle = Math.sqrt(squared)
        factor = Math.sin(angle) / angle
        w = Math.cos(angle)
      }
      x *= factor
      y *= factor
      z *= factor
      const at = eid * stride + first
      const qx = rotations[at]
      const qy = rotations[at + 1]
      const qz = rotations[at + 2]
      const qw = rotations[at + 3]
      rotations[at] = w * qx + x * qw + side * (y * qz - z * qy)
      rotations[at + 1] = w * qy + y * qw + side * (z * qx - x * qz)
      rotations[at + 2] = w * qz + z * qw + side * (x * qy - y * qx)
      rotations[at + 3] = w * qw - x * qx - y * qy - z * qz
    }
  }
})

/** Turns the entities that have a Spin. */
export function spinSystem(world: World, dt: number): void {
  if (dt === 0) return
  const flat = spinning3D(world)
  const deep = spinning4D(world)
  commitRemovals(world)
  const { Transform3D, Transform4D } = world.components
  halfStep[0] = dt / 2
  if (flat.length > 0) turnHalves(world)(flat, Transform3D.rotation, 4, 1)
  if (deep.length === 0) return
  turnHalves(world)(deep, Transform4D.rotation, 8, 1)
  turnHalves(world)(deep, Transform4D.rotation, 8, -1)
}
