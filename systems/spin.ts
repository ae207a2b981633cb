// Reads Spin. Writes the rotation of Transform4D, else of Transform3D. Runs before the transform system.
import { commitRemovals } from 'bitecs'
import type { World } from '../components/core.js'
import { spin } from '../components/spin.js'
import { columnsOf } from '../ecs/install.js'
import { keptQuery } from '../ecs/kept-query.js'
import { Has, storeOf } from '../ecs/store.js'
import { perWorld } from '../ecs/world.js'
import { finite } from '../engine/check.js'

/** One query serves both loops, since each more would slow every spawn. */
const spinning = keptQuery((world: World) => [columnsOf(world, spin)])

/** The loops below are closures over these, as an `entityLoop` is and for its reason. */
const arraysOf = perWorld((world: World) => {
  const { xy, yz, xz, yw, xw, zw } = columnsOf(world, spin)
  const { Transform3D, Transform4D } = world.components
  const { has } = storeOf(world)
  return { has, xy, yz, xz, yw, xw, zw, rotation3D: Transform3D.rotation, rotation4D: Transform4D.rotation }
})

/** In an array, since a fraction passed to a function is boxed on the heap. */
const halfStep = new Float64Array(1)

/**
 * Below this square of an angle, as in one frame's turn, the series are exact to double precision and much faster. They
 * are summed in pairs, so that fewer products wait for each other.
 */
const SMALL = 0.002

const sinc = (squared: number): number =>
  squared > SMALL
    ? Math.sin(Math.sqrt(squared)) / Math.sqrt(squared)
    : 1 - squared * (1 / 6) + squared * squared * (1 / 120 - squared * (1 / 5040))

const cosine = (squared: number): number =>
  squared > SMALL
    ? Math.cos(Math.sqrt(squared))
    : 1 - squared * (1 / 2) + squared * squared * (1 / 24 - squared * (1 / 720))

/** Returns whether it has left any for `turnRotors`. */
const turnQuaternions = perWorld((world: World) => {
  const arrays = arraysOf(world)
  const { Transform3D, Static } = Has
  const roles = Transform3D | Has.Transform4D | Static
  return function turnAll3D(entities: number[]): boolean {
    const { has, xy, yz, xz, rotation3D: rotations } = arrays
    const half = halfStep[0]
    // The same series, with the step multiplied in.
    const cos2 = (half * half) / 2
    const sin3 = (cos2 * half) / 3
    const cos4 = (sin3 * half) / 4
    const sin5 = (cos4 * half) / 5
    const cos6 = (sin5 * half) / 6
    const sin7 = (cos6 * half) / 7
    const slow = cos2 > 1e-20 && cos2 < 1 ? SMALL / (half * half) : 0
    let any4D = false
    for (let i = 0, count = entities.length; i < count; i++) {
      const eid = entities[i] & 0xffffff
      if ((has[eid] & roles) !== Transform3D) {
        any4D ||= !(has[eid] & Static)
        continue
      }
      const x = yz[eid]
      const y = xz[eid]
      const z = xy[eid]
      const rate2 = x * x + y * y + z * z
      const rate4 = rate2 * rate2
      let s = half - rate2 * sin3 + rate4 * (sin5 - rate2 * sin7)
      let c = 1 - rate2 * cos2 + rate4 * (cos4 - rate2 * cos6)
      if (!(rate2 < slow)) {
        const squared = rate2 * half * half
        // NaN in a rate would otherwise stay in the rotation, after the rate is mended.
        if (!(squared < Infinity)) continue
        s = sinc(squared) * half
        c = cosine(squared)
      }
      const at = eid * 4
      const qw = rotations[at + 3]
      const qz = rotations[at + 2]
      const qy = rotations[at + 1]
      const qx = rotations[at]
      rotations[at] = c * qx + s * (x * qw - y * qz - z * qy)
      rotations[at + 1] = c * qy + s * (z * qx - y * qw - x * qz)
      rotations[at + 2] = c * qz + s * (z * qw + x * qy + y * qx)
      rotations[at + 3] = c * qw - s * (x * qx - y * qy + z * qz)
    }
    return any4D
  }
})

/** A rotor's halves turn on their own: l from the left, and r from the right. */
const turnRotors = perWorld((world: World) => {
  const arrays = arraysOf(world)
  const { Transform4D, Static } = Has
  return function turnAll4D(entities: number[]): void {
    const { has, xy, yz, xz, yw, xw, zw, rotation4D: rotations } = arrays
    const half = halfStep[0]
    for (let i = 0, count = entities.length; i < count; i++) {
      const eid = entities[i] & 0xffffff
      if ((has[eid] & (Transform4D | Static)) !== Transform4D) continue
      const at = eid * 8
      const aboutX = yz[eid]
      const aboutY = xz[eid]
      const aboutZ = xy[eid]
      const alongX = xw[eid]
      const alongY = yw[eid]
      const alongZ = zw[eid]
      let x = aboutX - alongX
      let y = aboutY + alongY
      let z = aboutZ - alongZ
      let squared = (x * x + y * y + z * z) * (half * half)
      const farX = aboutX + alongX
      const farY = aboutY - alongY
      const farZ = aboutZ + alongZ
      const farSquared = (farX * farX + farY * farY + farZ * farZ) * (half * half)
      if (!(squared + farSquared < Infinity)) continue
      let s = sinc(squared) * half
      let c = cosine(squared)
      let qx = rotations[at]
      let qy = rotations[at + 1]
      let qz = rotations[at + 2]
      let qw = rotations[at + 3]
      rotations[at] = c * qx + s * (x * qw - y * qz - z * qy)
      rotations[at + 1] = c * qy + s * (z * qx - y * qw - x * qz)
      rotations[at + 2] = c * qz + s * (z * qw + x * qy + y * qx)
      rotations[at + 3] = c * qw - s * (x * qx - y * qy + z * qz)
      x = farX
      y = farY
      z = farZ
      squared = farSquared
      s = sinc(squared) * half
      c = cosine(squared)
      qx = rotations[at + 4]
      qy = rotations[at + 5]
      qz = rotations[at + 6]
      qw = rotations[at + 7]
      rotations[at + 4] = c * qx - s * (x * qw + y * qz + z * qy)
      rotations[at + 5] = c * qy + s * (y * qw + z * qx - x * qz)
      rotations[at + 6] = c * qz + s * (x * qy + y * qx - z * qw)
      rotations[at + 7] = c * qw + s * (x * qx - y * qy + z * qz)
    }
  }
})

/** Turns the entities that have a Spin. */
export function spinSystem(world: World, dt: number): void {
  if (finite(dt, 'dt') === 0) return
  const entities = spinning(world)
  commitRemovals(world)
  halfStep[0] = dt / 2
  if (turnQuaternions(world)(entities)) turnRotors(world)(entities)
}
