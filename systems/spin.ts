// Reads Spin. Writes the rotation of Transform4D, else of Transform3D. Runs before the transform system.
import { commitRemovals, Not } from 'bitecs'
import { Has } from '../components/component.js'
import { keptQuery, storeOf, type World } from '../components/world.js'

const spinning = keptQuery(({ Spin, Static }) => [Spin, Not(Static)])

/** The squared half angle below which the series are exact to double precision, and much faster than sin and cos. */
const SMALL = 0.0025

/** Turns the entities that have a Spin. */
export function spinSystem(world: World, dt: number): void {
  if (dt === 0) return
  const entities = spinning(world)
  commitRemovals(world)
  const { has } = storeOf(world)
  const { xy, yz, xz, yw, xw, zw } = world.components.Spin
  const quaternions = world.components.Transform3D.rotation
  const rotors = world.components.Transform4D.rotation
  const half = dt / 2
  for (let i = 0; i < entities.length; i++) {
    const eid = entities[i]
    const is4D = (has[eid] & Has.Transform4D) !== 0
    const out = is4D ? rotors : quaternions
    // A rotor's halves turn on their own, l from the left and r from the right. A quaternion is an l alone.
    for (let side = 1, at = is4D ? eid * 8 : eid * 4; side >= (is4D ? -1 : 1); side -= 2, at += 4) {
      let x = side * yz[eid]
      let y = -side * xz[eid]
      let z = side * xy[eid]
      if (is4D) {
        x -= xw[eid]
        y -= yw[eid]
        z -= zw[eid]
      }
      const squared = (x * x + y * y + z * z) * half * half
      let factor = 1 - squared * (1 / 6 - squared * (1 / 120 - squared * (1 / 5040)))
      let w = 1 - squared * (1 / 2 - squared * (1 / 24 - squared * (1 / 720 - squared * (1 / 40320))))
      if (squared > SMALL) {
        const angle = Math.sqrt(squared)
        factor = Math.sin(angle) / angle
        w = Math.cos(angle)
      }
      factor *= half
      x *= factor
      y *= factor
      z *= factor
      const qx = out[at]
      const qy = out[at + 1]
      const qz = out[at + 2]
      const qw = out[at + 3]
      out[at] = w * qx + x * qw + side * (y * qz - z * qy)
      out[at + 1] = w * qy + y * qw + side * (z * qx - x * qz)
      out[at + 2] = w * qz + z * qw + side * (x * qy - y * qx)
      out[at + 3] = w * qw - x * qx - y * qy - z * qz
    }
  }
}
