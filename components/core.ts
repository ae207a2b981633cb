// The components that every world has, and the type of such a world.
import type { Frame } from '../engine/frame.js'
import type { Input } from '../engine/input/input.js'
import type { CameraColumns, CameraInit } from './camera.js'
import type { MeshColumns, MeshInit } from './mesh.js'
import type { Transform3DColumns, Transform3DInit } from './transform-3d.js'
import type { Transform4DColumns, Transform4DInit } from './transform-4d.js'

/** Columns indexed by entity id. Write them directly: there is no dirty flag. */
export interface Components {
  readonly Transform3D: Transform3DColumns
  readonly Transform4D: Transform4DColumns
  readonly Mesh: MeshColumns
  readonly Camera: CameraColumns
  /** A tag that freezes the entity until `refresh`. */
  readonly Static: object
}

/** An entity that is given any of these, but no transform, gets a Transform4D. */
export interface EntityInit {
  transform3D?: Transform3DInit
  transform4D?: Transform4DInit
  mesh?: MeshInit
  camera?: CameraInit
  /** An entity with a transform. Change it later with `setParent`. */
  parent?: number | null
  /** Freezes the entity's transform and mesh until `refresh`. Its ancestors must be static too. */
  static?: boolean
}

/** A bitecs world with transforms, meshes and cameras. */
export interface World {
  readonly components: Components
  readonly input: Input
  readonly frame: Frame
  /** Only in types: what `spawn` takes. */
  readonly '~keys'?: EntityInit
}
