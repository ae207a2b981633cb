import { box, createMaterial, spawn } from 'glome'
import { BoxGeometry, Mesh, MeshBasicMaterial } from 'three'
import { advanceQuaternions, createBareDraw } from '../bare.js'
import {
  asQuaternions,
  background,
  bareGeometry,
  bareGlsl,
  glomeStage,
  gridOf,
  palette,
  spinOf,
  stepsOf,
  threeColor,
  threeStage,
} from '../cubes.js'

const count = 20_000
const depth = 5
const roots = gridOf(count / depth)
const sizes = Array.from({ length: 200 }, (_, i) => [
  0.25 + (i % 5) / 20,
  0.25 + (Math.floor(i / 5) % 5) / 20,
  0.25 + Math.floor(i / 25) / 30,
])
const colors = Array.from({ length: 20 }, (_, i) => palette[i % 4].map((channel) => channel * (1 - (i >> 2) / 12)))
// Chains of five. Every one of the 4,000 pairs of a shape and a material occurs, which is the worst case for batching.
const items = Array.from({ length: count }, (_, i) => ({
  parent: i % depth ? i - 1 : -1,
  position: i % depth ? [0.2, 0.1, 0] : roots.itemAt(i / depth).position,
  velocity: roots.itemAt(i).velocity,
  shape: i % 200,
  material: Math.floor((i * 20) / count),
}))

function glome(canvas) {
  const stage = glomeStage(canvas, { ...roots, count })
  const shapes = sizes.map((size) => box({ size }))
  const materials = colors.map(() => createMaterial({ lit: false }))
  const entities = []
  for (const { parent, position, velocity, shape, material } of items) {
    const mesh = { shape: shapes[shape], material: materials[material], color: colors[material] }
    entities.push(
      spawn(stage.world, { transform3D: { position }, mesh, spin: spinOf(velocity), parent: entities[parent] }),
    )
  }
  return stage
}

/** In runs of one material, with no culling. */
function threeMeshes(canvas) {
  const stepsFor = stepsOf(items, asQuaternions)
  const meshes = []
  const stage = threeStage(canvas, roots, (dt) => {
    const steps = stepsFor(dt)
    for (let i = 0; i < count; i++) meshes[i].quaternion.premultiply(steps[i])
  })
  const geometries = sizes.map((size) => new BoxGeometry(...size))
  const materials = colors.map((rgb) => new MeshBasicMaterial({ color: threeColor(rgb) }))
  for (const { parent, position, shape, material } of items) {
    const mesh = new Mesh(geometries[shape], materials[material])
    mesh.position.set(...position)
    mesh.frustumCulled = false
    ;(meshes[parent] ?? stage.scene).add(mesh)
    meshes.push(mesh)
  }
  return stage
}

/** It knows that all shapes are boxes and all materials alike, so one call draws them. */
function bareLoop(canvas) {
  const column = (each) => new Float32Array(items.flatMap(each))
  const local = column(() => [0, 0, 0, 1])
  const turns = local.slice()
  const offsets = column(({ position }) => [...position, 0])
  const stepsFor = stepsOf(items, (steps) => new Float32Array(steps.flat()))
  const { points, indices } = bareGeometry(box())
  const { draw, stats, gl } = createBareDraw(canvas, {
    vertexShader: `${bareGlsl(roots)}
      layout(location = 0) in vec4 point;
      layout(location = 1) in vec4 rotation;
      layout(location = 2) in vec4 offset;
      layout(location = 3) in vec4 size;
      layout(location = 4) in vec4 color;
      out vec4 vColor;
      void main() {
        gl_Position = toClip(turn(rotation, point.xyz * size.xyz) + offset.xyz);
        vColor = color;
      }`,
    attributes: [
      { data: points },
      { data: turns, perInstance: true, stream: true },
      { data: offsets, perInstance: true, stream: true },
      { data: column(({ shape }) => [...sizes[shape], 0]), perInstance: true },
      { data: column(({ material }) => [...colors[material], 1]), perInstance: true },
    ],
    indices,
    count,
    background,
  })
  gl.enable(gl.CULL_FACE)
  return {
    frame(dt) {
      advanceQuaternions(local, stepsFor(dt))
      turns.set(local)
      for (let i = 0, at = 0; i < count; i++, at += 4) {
        if (i % depth === 0) continue
        const x = turns[at - 4]
        const y = turns[at - 3]
        const z = turns[at - 2]
        const w = turns[at - 1]
        turns[at] = w * local[at] + x * local[at + 3] + y * local[at + 2] - z * local[at + 1]
        turns[at + 1] = w * local[at + 1] - x * local[at + 2] + y * local[at + 3] + z * local[at]
        turns[at + 2] = w * local[at + 2] + x * local[at + 1] - y * local[at] + z * local[at + 3]
        turns[at + 3] = w * local[at + 3] - x * local[at] - y * local[at + 1] - z * local[at + 2]
        offsets[at] = offsets[at - 4] + 0.2 * (1 - 2 * (y * y + z * z)) + 0.2 * (x * y - w * z)
        offsets[at + 1] = offsets[at - 3] + 0.4 * (x * y + w * z) + 0.1 * (1 - 2 * (x * x + z * z))
        offsets[at + 2] = offsets[at - 2] + 0.4 * (x * z - w * y) + 0.2 * (y * z + w * x)
      }
      draw()
    },
    stats,
  }
}

export { height, width } from '../cubes.js'
export const title = '20,000 spinning boxes over 200 shapes and 20 materials, in a tree five deep: 800x500'
export const framesPerTurn = 5
export const contenders = { Glome: glome, 'three.js Mesh': threeMeshes, 'bare loop': bareLoop }
