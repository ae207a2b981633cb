// The maps of many entities, from the columns as they are now. Each ancestor's is worked out once.
import type { World } from '../components/core.js'
import { Has, storeOf } from '../ecs/store.js'
import { grown } from '../engine/collision/grown.js'
import { compose, create, identity } from '../engine/math/affine4.js'
import { multiply } from '../engine/math/float64.js'
import { createPose, readPose } from '../systems/transform/local-pose.js'

const pose = createPose()
const part = create()
const above = create()
const matrix = create()

function applyPart(out: Float64Array, world: World, eid: number, is4D: boolean): void {
  if (!(storeOf(world).has[eid] & (is4D ? Has.Transform4D : Has.Transform3D))) return
  readPose(pose, world, eid, is4D)
  multiply(out, compose(part, pose.position, pose.rotation, pose.scale), out)
}

export class CurrentMatrices {
  /** Affine4s. */
  data = new Float64Array(20)
  private count = 0
  /** By entity, its matrix's number, and by that number, the entity. An entity has one only if the two agree. */
  private readonly numbers: Int32Array
  private entities = new Int32Array(1)
  private chain = new Int32Array(1)
  private readonly world: World

  constructor(world: World) {
    this.world = world
    this.numbers = new Int32Array(storeOf(world).capacity + 1)
    identity(this.data)
    this.clear()
  }

  /** Call it when any transform may have changed. */
  clear(): void {
    this.count = 1
  }

  /** Where the entity's map to the world starts in `data`, which this may replace. Entity 0 has the identity. */
  startOf(eid: number): number {
    const { numbers, world } = this
    let depth = 0
    for (let each = eid; numbers[each] >= this.count || this.entities[numbers[each]] !== each; ) {
      this.chain = grown(this.chain, depth + 1)
      this.chain[depth++] = each
      each = storeOf(world).parent[each]
    }
    while (depth > 0) {
      const each = this.chain[--depth]
      applyPart(identity(matrix), world, each, true)
      this.applyOuter(matrix, each)
      this.entities = grown(this.entities, this.count + 1)
      this.entities[this.count] = each
      this.data = grown(this.data, this.count * 20 + 20)
      for (let i = 0; i < 20; i++) this.data[this.count * 20 + i] = matrix[i]
      numbers[each] = this.count++
    }
    return numbers[eid] * 20
  }

  /** Takes an affine4 on through all that follows an entity's Transform4D: its Transform3D, and its ancestors. */
  applyOuter(out: Float64Array, eid: number): void {
    const at = this.startOf(storeOf(this.world).parent[eid])
    applyPart(out, this.world, eid, false)
    for (let i = 0; i < 20; i++) above[i] = this.data[at + i]
    multiply(out, above, out)
  }
}
