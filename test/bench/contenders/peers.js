import { bareCubes } from './bare/cubes.js'
import { bareTesseracts } from './bare/tesseracts.js'
import { bareTree } from './bare/tree.js'
import { batchedTree } from './three/batched-mesh.js'
import { fourJsTesseracts } from './three/four-js.js'
import { instancedCubes } from './three/instanced-mesh.js'
import { meshCubes, meshTree } from './three/meshes.js'

/** Each peer's way of drawing the scenes that it takes part in. */
export const PEERS = {
  'three.js InstancedMesh': { cubes: instancedCubes },
  'three.js BatchedMesh': { tree: batchedTree },
  'three.js Mesh': { cubes: meshCubes, tree: meshTree },
  'four-js': { tesseracts: fourJsTesseracts },
  'bare loop': { cubes: bareCubes, tesseracts: bareTesseracts, tree: bareTree },
}
