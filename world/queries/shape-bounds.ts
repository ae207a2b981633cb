// The bounds of the shapes that a world's entities use. `updateShape` tells no world, so each query looks for itself.
import { isShape, type Shape } from '../../engine/geometry/shape.js'

/** A shape that has grown once will again, and each time every entity is measured afresh. */
const HEADROOM = 1.25

interface Entry {
  shape: Shape | undefined
  /** Round its origin, and at least the shape's own. */
  radius: number
  is3D: boolean
  users: number
  /** Its place in the list. */
  index: number
}

const NONE: Entry = { shape: undefined, radius: Number.NaN, is3D: false, users: 0, index: 0 }

export class ShapeBounds {
  private readonly list: Entry[] = []
  private readonly byShape = new Map<Shape, Entry>()
  private readonly byEntity: Entry[]

  constructor(ids: number) {
    this.byEntity = new Array(ids).fill(NONE)
  }

  /** Notes that an entity has this shape, or none, and returns the bounds. */
  use(eid: number, shape: Shape | undefined): Readonly<Entry> {
    const entry = this.byEntity[eid]
    return entry.shape === shape ? entry : this.change(eid, shape)
  }

  /** Widens the bounds that their shapes have outgrown, and returns whether there were any. */
  haveGrown(): boolean {
    const { list } = this
    let found = false
    for (let i = 0; i < list.length; i++) {
      const entry = list[i]
      const { radius, is3D } = entry.shape as Shape
      if (radius <= entry.radius && (is3D || !entry.is3D)) continue
      entry.radius = radius * HEADROOM
      entry.is3D &&= is3D
      found = true
    }
    return found
  }

  private change(eid: number, shape: Shape | undefined): Entry {
    const { list, byShape } = this
    const before = this.byEntity[eid]
    if (before.shape && --before.users === 0) {
      byShape.delete(before.shape)
      const last = list.pop() as Entry
      if (last !== before) list[before.index] = last
      last.index = before.index
    }
    let entry = NONE
    if (isShape(shape)) {
      entry = byShape.get(shape) ?? { shape, radius: shape.radius, is3D: shape.is3D, users: 0, index: list.length }
      if (entry.users++ === 0) {
        byShape.set(shape, entry)
        list.push(entry)
      }
    }
    this.byEntity[eid] = entry
    return entry
  }
}
