import {
  box,
  dolly,
  frameEntities,
  glideTo,
  lookAt,
  move,
  orbit,
  roll,
  saveView,
  spawn,
  step,
  tesseract,
  turn,
} from 'glome'
import { drag, key, stepFor } from 'glome/testing'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { near, refuses } from '../support/near.js'
import { CENTRE, inBoth, START, stage, X, Y } from './support.js'

const { PI, SQRT2 } = Math

inBoth(test, 'move, turn and roll act in the local frame', (stage, size) => {
  const { world, camera, position, axis } = stage()
  turn(world, camera, { xz: PI / 2 })
  roll(world, camera, PI / 2)
  move(world, camera, [1, 0, -2, 3])
  step(world, 0)
  near([...position(), ...axis(X)], [2, 1, 5, size === 4 ? 3 : 0, ...Y], 1e-5)
})

inBoth(test, 'orbit and dolly keep the target', (stage, size) => {
  const { world, camera, position, target } = stage()
  orbit(world, camera, { xz: PI / 2 })
  dolly(world, camera, 0.4)
  orbit(world, camera, { zw: PI / 2 })
  step(world, 0)
  near([...position(), ...target()], [...(size === 4 ? [0, 0, 0, 2] : [-2, 0, 0, 0]), 0, 0, 0, 0], 1e-5)
  refuses(() => dolly(world, camera, 0), 'invalid-value', /factor/)
})

inBoth(test, 'lookAt makes any point the target, with no roll', (stage, size) => {
  for (const point of [
    [1, 2, 3, 4],
    [0, 0, 9, 0],
    [0, 7, 5, 0],
    [0, -7, 5, 0],
  ]) {
    const { world, camera, target, axis } = stage()
    roll(world, camera, point[0])
    lookAt(world, camera, point)
    step(world, 0)
    near([...target(), axis(X)[1]], [...point.slice(0, 3), size === 4 ? point[3] : 0, 0], 1e-5)
  }
})

test('lookAt takes a point of the world when the camera has a parent', () => {
  const { world } = stage()
  const parent = spawn(world, { transform3D: { position: [1, 2, 3], rotation: { xy: 1 }, scale: 2 } })
  const camera = spawn(world, { transform4D: {}, camera: {}, parent })
  // The scale of a Transform3D halves the 6 along z, and leaves the 4 along w alone.
  lookAt(world, camera, [1, 2, 9, 4])
  near(world.components.Camera.focus[camera], 5, 1e-5)
})

inBoth(test, 'frameEntities fits the ball round the meshes to the field of view', (stage) => {
  const { world, camera, target, focus } = stage()
  const boxes = [1, 5].map((x) => spawn(world, { transform3D: { position: [x + 9, 1, 0] }, mesh: { shape: box() } }))
  frameEntities(world, camera, boxes, { margin: 0 })
  step(world, 0)
  near([...target(), focus()], [12, 1, 0, 0, (2 + Math.sqrt(3) / 2) / Math.sin(PI / 6)], 1e-5)
  refuses(() => frameEntities(world, camera, []), 'invalid-value', /mesh/)
})

test('frameEntities fits a chain of thousands, given its root or every link', () => {
  const { world, camera, target, focus } = stage(null)
  const mesh = { shape: box() }
  const links = []
  for (let i = 0; i < 3000; i++)
    links.push(spawn(world, { parent: links.at(-1), transform3D: { position: [1, 0, 0] }, mesh }))
  for (const listed of [[links[0]], links.toReversed()]) {
    frameEntities(world, camera, listed, { margin: 0 })
    step(world, 0)
    near([...target(), focus()], [1500.5, 0, 0, 0, (1499.5 + Math.sqrt(3) / 2) / Math.sin(PI / 6)], 1e-3)
  }
})

test('frameEntities lowers wPerspective to 0.5 over the radius', () => {
  const { world, camera } = stage(null, {}, { camera: { wPerspective: 3 } })
  const shape = tesseract()
  frameEntities(world, camera, [spawn(world, { transform4D: { scale: 4 }, mesh: { shape } })])
  near(world.components.Camera.wPerspective[camera], 0.5 / (4 * shape.radius))
})

inBoth(test, 'a saved view survives JSON, and a glide swings round the target to it', (stage) => {
  const { world, camera, pose, position } = stage('orbit')
  const view = JSON.parse(JSON.stringify(saveView(world, camera)))
  assert.equal(view, saveView(world, camera))
  orbit(world, camera, { xz: PI / 2 })
  world.components.Camera.fov[camera] = 1
  glideTo(world, camera, view, 1)
  stepFor(world, 0.5)
  near(position(), [-5 / SQRT2, 0, 5 / SQRT2, 0], 1e-5)
  stepFor(world, 0.5)
  near([...pose(), world.components.Camera.fov[camera]], [...START, PI / 3], 1e-5)
})

test('input ends a glide, and Home returns to the home view', () => {
  const { world, camera, pose, focus } = stage('orbit')
  glideTo(world, camera, { ...saveView(world, camera), position: [0, 0, 20, 0], focus: 20 }, 1)
  stepFor(world, 0.5)
  drag(world, CENTRE, [410, 300])
  stepFor(world, 1)
  near(focus(), 10)
  key(world, 'Home')
  near(pose(), START, 1e-5)
})

test('a view from a later version, or one that a 3D camera cannot hold, is refused', () => {
  const { world, camera } = stage(null, {}, { size: 3 })
  const view = saveView(world, camera)
  refuses(() => glideTo(world, camera, { ...view, version: 2 }), 'unsupported-format')
  refuses(() => glideTo(world, camera, { ...view, position: [0, 0, 0, 1] }), 'missing-component', /Transform4D/)
})

test.run()
