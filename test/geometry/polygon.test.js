import { createShape, prepareShape } from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { simplicesOf } from '../../engine/geometry/fill.js'
import { filled } from '../support/measure-shapes.js'
import { near, refuses, seeded } from '../support/near.js'
import { star } from '../support/star-prism.js'

const faceOn = (outline) => createShape({ positions: outline.map(([x, y]) => [x, y, 0]), faces: [[...outline.keys()]] })
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i, i / count))
const polar = (radius, turns) => [Math.cos, Math.sin].map((f) => radius * f(2 * Math.PI * turns))
const shoelace = (outline) =>
  Math.abs(outline.reduce((sum, [x, y], i) => sum + outline.at(i - 1)[0] * y - outline.at(i - 1)[1] * x, 0)) / 2

/** By the sides that cross the ray from a point along x. */
function windingOf(outline, x, y) {
  return outline.reduce((sum, [toX, toY], i) => {
    const [fromX, fromY] = outline.at(i - 1)
    const crosses = fromY < y !== toY < y && fromX + ((y - fromY) / (toY - fromY)) * (toX - fromX) > x
    return sum + (crosses ? Math.sign(toY - fromY) : 0)
  }, 0)
}

test('long outlines are filled to their areas, with a few triangles for each corner', () => {
  const random = seeded(3)
  const arm = (start) => times(1500, (_, t) => polar(start + 20 * t, 20 * t))
  const outlines = {
    comb: [...times(3000, (i) => [(i >> 1) / 1500, [0.1, 1, 1, 0.1][i % 4]]), [1, 0], [0, 0]],
    spiral: [...arm(1), ...arm(1.5).reverse()],
    star: times(3000, (i, t) => polar(i % 2 ? 1 : 0.3, t)),
    noisy: times(3000, (_, t) => polar(random(1, 1.3), t)),
  }
  for (const [name, outline] of Object.entries(outlines)) {
    const shape = faceOn(outline)
    near(filled(shape, 2) / shoelace(outline), 1, 1e-4, name)
    assert.ok(simplicesOf(shape, 2).owners.length <= 2 * outline.length, name)
  }
})

test('a tangled outline is covered once where its winding number is not zero, and nowhere else', () => {
  const random = seeded(11)
  for (let trial = 0; trial < 300; trial++) {
    // On a coarse grid, corners repeat and sides overlap.
    const grid = [2, 3, 5, 1000][trial % 4]
    const outline = times(4 + (trial % 13), () => times(2, () => Math.round(random(0, grid)) / grid))
    const { vertices, indices, owners } = simplicesOf(faceOn(outline), 2)
    const triangles = times(owners.length, (i) => times(3, (k) => vertices.subarray(indices[i * 3 + k] * 16)))
    for (let sample = 0; sample < 10; sample++) {
      const [x, y] = [random(0, 1), random(0, 1)]
      const covers = triangles.filter((triangle) => windingOf(triangle, x, y)).length
      assert.is(covers, Number(windingOf(outline, x, y) !== 0), `${JSON.stringify(outline)} at ${x}, ${y}`)
    }
  }
})

test('a face with over 20,000 corners and crossings is refused', () => {
  refuses(() => prepareShape(faceOn(star(301, 150))), 'too-large', /20000 corners and crossings/)
})

test.run()
