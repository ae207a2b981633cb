// People keep saved views, so the text here must go on opening in every release. Add to it; never change it.
import { createWorld, glideTo, saveView, spawn, step, toWorld } from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { near } from '../support/near.js'

// Its rotor is a quarter turn in xw.
const VERSION_1 =
  '{"version":1,"position":[1,2,3,4],"rotation":[-0.7071067811865476,0,0,0.7071067811865476,-0.7071067811865476,0,0,' +
  '0.7071067811865476],"focus":7,"fov":0.8,"wPerspective":0.25,"orthographic":true,"section":true}'

test('a view of version 1 opens whole', () => {
  const world = createWorld()
  const camera = spawn(world, { camera: {} })
  glideTo(world, camera, JSON.parse(VERSION_1), 0)
  step(world, 0)
  near(toWorld(world, camera, [1, 0, 0, 0]), [1, 2, 3, 5])
  const { focus, fov, wPerspective, orthographic, section } = saveView(world, camera)
  assert.equal([focus, fov, wPerspective, orthographic, section], [7, 0.8, 0.25, true, true])
})

test.run()
