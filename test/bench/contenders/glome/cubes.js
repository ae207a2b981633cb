import { addSystem, box, createMaterial, createShape, despawn, spawn } from 'glome'
import { quaternionStep, stepsOf, turnBy } from '../../quaternions.js'
import { createStage, spinOf } from './stage.js'

const square = () =>
  createShape({
    positions: [
      [-0.5, -0.5, 0],
      [0.5, -0.5, 0],
      [0.5, 0.5, 0],
      [-0.5, 0.5, 0],
    ],
    faces: [[0, 1, 2, 3]],
  })

export function cubes(canvas, scene) {
  const { items, isStatic, ownSystem, parentAngleAt, driftAt, cameraAt, eachReplaced } = scene
  const stage = createStage(canvas, scene)
  const { world, camera } = stage
  const { position, rotation } = world.components.Transform3D
  const shape = scene.squares ? square() : box()
  const material = createMaterial({ lit: false })
  const parent = parentAngleAt ? spawn(world, { transform3D: {} }) : undefined
  const add = (item, turn) =>
    spawn(world, {
      parent,
      transform3D: { position: item.position, rotation: turn },
      mesh: { shape, material, color: item.color },
      static: isStatic,
      spin: isStatic || ownSystem ? undefined : spinOf(item.velocity),
    })
  const entities = Int32Array.from(items, (item) => add(item))
  // After a frame, as in a game: the batches are made before they get their gaps.
  if (scene.despawnEvery) stage.frame(0)
  for (const [i, eid] of entities.entries()) if (scene.isDespawned(i)) despawn(world, eid)

  function setRoll(eid, angle) {
    rotation[eid * 4 + 2] = Math.sin(angle / 2)
    rotation[eid * 4 + 3] = Math.cos(angle / 2)
  }

  /** Adds a system that is given the times at which each step starts and ends. */
  function animate(run) {
    let time = 0
    addSystem(world, (_, dt) => {
      const from = time
      time += dt
      run(from, time)
    })
  }

  if (ownSystem) addSystem(world, turningSystem(entities, rotation, items))
  if (parentAngleAt) animate((_, time) => setRoll(parent, parentAngleAt(time)))
  if (driftAt) {
    animate((from, to) => {
      const drift = driftAt(to) - driftAt(from)
      for (let i = 0; i < entities.length; i++) position[entities[i] * 3] += drift
    })
  }
  if (cameraAt) {
    animate((_, time) => {
      const { x, y, roll } = cameraAt(time)
      position[camera * 3] = x
      position[camera * 3 + 1] = y
      setRoll(camera, roll)
    })
  }
  if (eachReplaced) {
    animate((from, to) => {
      // All go before any comes, or each newcomer would take the id and the place of the cube that it replaces.
      eachReplaced(from, to, (i) => despawn(world, entities[i]))
      eachReplaced(from, to, (i, item) => {
        entities[i] = add(item, quaternionStep(item.velocity, from / 2))
      })
    })
  }
  return stage
}

/** What a user would write in place of Spin: the quaternion product that the peers make too, in Glome's column. */
function turningSystem(entities, rotation, items) {
  const stepsFor = stepsOf(items, (steps) => new Float64Array(steps.flat()))
  return (_, dt) => {
    const steps = stepsFor(dt)
    for (let i = 0; i < entities.length; i++) turnBy(rotation, entities[i] * 4, steps, i * 4)
  }
}
