import { createMaterial, createWorld, spawn, sphere, step, tesseract } from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { refuses } from '../support/near.js'

const vertex = 'void vertex(inout Vertex v) {}'

// The view is 10 high at the origin, and each shape has a radius of 1. These all lie 3 or 4 beyond what it shows.
const SCENES = {
  'a moving mesh': [{ transform3D: { position: [0, 10, 0] } }, sphere()],
  'a static mesh': [{ transform3D: { position: [0, 10, 0] }, static: true }, sphere()],
  'a mesh with wPerspective': [{ transform3D: { position: [0, 10, 0] } }, tesseract(), { wPerspective: 0.01 }],
  'a static one': [{ transform3D: { position: [0, 10, 0] }, static: true }, tesseract(), { wPerspective: 0.01 }],
  'a solid off the section': [{ transform4D: { position: [0, 0, 0, 5] } }, tesseract()],
}

for (const [name, [init, shape, mesh]] of Object.entries(SCENES)) {
  test(`${name} is culled unless its vertex function can reach the view`, () => {
    const world = createWorld({ width: 600, height: 600 })
    const camera = { orthographic: true, fov: Math.PI / 2, section: true }
    spawn(world, { transform3D: { position: [0, 0, 5] }, camera })
    const material = createMaterial()
    spawn(world, { ...init, mesh: { shape, material, ...mesh } })
    const drawn = [{ reach: 9 }, { vertex, reach: 0 }, { reach: 4.5 }, { reach: Infinity }, { reach: 0 }].map(
      (fields) => {
        Object.assign(material, fields)
        step(world, 0)
        return world.frame.stats.drawn
      },
    )
    assert.equal(drawn, [0, 0, 1, 1, 0])
  })
}

test('a reach that is no distance, or a vertex function that is no text, is refused', () => {
  for (const reach of [-1, Number.NaN, '1']) refuses(() => createMaterial({ reach }), 'invalid-value', /material.reach/)
  refuses(() => createMaterial({ vertex() {} }), 'invalid-value', /material.vertex/)
})

test.run()
