import { hypersphere, pick, spawn, step, torus } from 'glome'
import { BufferAttribute, BufferGeometry, DoubleSide, Ray, Vector3 } from 'three'
import { MeshBVH } from 'three-mesh-bvh'
import { casting, hitAnswer, pointsIn, raysAt, worldWith } from '../queries.js'

const picking = (how, section) => ({
  title: `\`pick\` on \`hypersphere()\`, ${how}`,
  prepare() {
    const { world } = worldWith(hypersphere())
    const camera = spawn(world, { transform4D: { position: [0, 0, 3, 0.2] }, camera: { focus: 3, section } })
    Object.assign(world.frame, { width: 800, height: 600 })
    step(world, 0)
    const inputs = pointsIn(24, [150, 150]).map(([x, y]) => [400 + x, 300 + y])
    return { inputs, call: (pixel) => pick(world, camera, pixel), answer: hitAnswer }
  },
})

const MESH = { segments: 128 }
const meshRays = raysAt(100, [1.3, 0.4, 1.3, 0])
const distanceAnswer = (hit) => (hit ? [hit.distance] : [])

/** Its fastest call, with no Mesh or Raycaster around it. Like Glome, it builds its tree in the first call. */
function threeMeshBvh() {
  const { positions, faces, counts } = torus(MESH)
  const xyz = Float32Array.from(positions.filter((_, i) => i % 4 < 3))
  const quads = Array.from({ length: counts.faces }, (_, i) => faces.items.subarray(i * 4, i * 4 + 4))
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(xyz, 3))
    .setIndex(quads.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]))
  let tree
  return {
    inputs: meshRays.map(({ origin, direction }) => new Ray(new Vector3(...origin), new Vector3(...direction))),
    call(ray) {
      tree ??= new MeshBVH(geometry)
      return tree.raycastFirst(ray, DoubleSide)
    },
    answer: distanceAnswer,
  }
}

function castingAt({ world }, rays) {
  step(world, 0)
  return casting(world, rays)
}

export const cases = [
  {
    title: '`raycast` on `hypersphere()`',
    prepare: () => castingAt(worldWith(hypersphere()), raysAt(24, [0.7, 0.7, 0.7, 0.7])),
  },
  picking('projected', false),
  picking('in section', true),
  {
    title: `\`raycast\` on a 3D torus of ${(MESH.segments ** 2).toLocaleString('en')} triangles`,
    prepare: () => ({ ...castingAt(worldWith(torus(MESH), {}), meshRays), answer: distanceAnswer }),
    peers: { 'three-mesh-bvh': threeMeshBvh },
  },
]
