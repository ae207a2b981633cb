import * as assert from 'uvu/assert'
import { browserSuite, load } from '../support/browser.js'
import { near, randomAngles, seeded } from '../support/near.js'
import { sampleText, withSamples } from '../support/samples.js'

const test = browserSuite('sections')

async function inSection(page, body, argument) {
  await load(page, 'test/browser/sections.page.js')
  return page.evaluate(body, argument)
}

/** 128 pixels high and orthographic, so that a unit is 32 pixels. */
const RULED = { camera: { orthographic: true, focus: 2, fov: Math.PI / 2 } }

/** Some of the scales are negative, so about half of the poses are mirrored. */
function randomPoses(seed, count) {
  const random = seeded(seed)
  const point = () => [0, 0, 0, 0].map(() => random(-0.15, 0.15))
  const scale = () => [0, 0, 0, 0].map(() => random(0.8, 1.2) * Math.sign(random()))
  return Array.from({ length: count }, () => ({
    entity: { rotation: randomAngles(random), position: point(), scale: scale() },
    angles: randomAngles(random),
    target: point(),
  }))
}

function assertMatches(results, name) {
  const covered = results.reduce((sum, each) => sum + each.covered, 0) / results.length
  assert.ok(covered > 200, `${name} covers only ${covered} pixels`)
  assert.equal(
    results.map((each) => each.wrong),
    results.map(() => 0),
    name,
  )
}

test('convex, curved, concave and star polychora cover the pixels that sectionOf does', async ({ page }) => {
  const results = await inSection(
    page,
    (poses) => {
      const ell = [0, 0, 3, 0, 3, 1, 1, 1, 1, 3, 0, 3].flatMap((x, i, all) => (i % 2 ? [] : [[x - 1, all[i + 1] - 1]]))
      const shapes = {
        tesseract: glome.tesseract(),
        sheared: warped(([x, y, z, w]) => [x + 0.4 * y, y - 0.3 * w, z + 0.5 * x, w]),
        tapered: warped(([x, y, z, w]) => [x * (1 + w), y * (1 + w), z * (1 + w), w]),
        '5-cell': glome.polytope('5-cell'),
        '120-cell': glome.polytope('120-cell'),
        duocylinder: glome.duocylinder({ segments: 16 }),
        hypersphere: glome.hypersphere({ segments: 20 }),
        concave: duoprism(ell, ell),
        stars: duoprism(star(5, 2), star(7, 3)),
      }
      return Object.entries(shapes).map(([name, shape]) => [comparePoses(shape, poses), name])
    },
    randomPoses(1, 8),
  )
  for (const result of results) assertMatches(...result)
})

const STARS = ['great-grand-stellated-120-cell', 'coloured-star-cells', 'cells-through-centre', 'compound-cells']
for (const name of STARS) {
  withSamples(test)(`${name} covers the pixels that sectionOf does`, async ({ page }) => {
    const results = await inSection(
      page,
      ([text, poses]) => {
        const [shape] = glome.parseShapes(text)
        return comparePoses({ ...shape, colors: null, faceColors: null, cellColors: null, translucent: false }, poses)
      },
      [sampleText(`${name}.off`), randomPoses(2, 2)],
    )
    assertMatches(results, name)
  })
}

test('both eyes of a stereo pair see the same cut', async ({ page }) => {
  const results = await inSection(
    page,
    (poses) => {
      const init = { width: 256, stereo: { separation: 0.3, convergence: 2 }, camera: { wPerspective: 0.3 } }
      return comparePoses(duoprism(star(5, 2), star(4)), poses, init, ['left', 'right'])
    },
    randomPoses(3, 4),
  )
  assertMatches(results, 'stereo')
})

test('a cut along a whole cell shows that cell from either side, and one just beyond shows nothing', async ({
  page,
}) => {
  const areas = await inSection(
    page,
    (init) => {
      const { world, eye, shot } = sectionStage(init)
      glome.spawn(world, { transform4D: { scale: 2 }, mesh: { shape: glome.tesseract(), material: flat() } })
      return [1, -1, 0, 1.001, -1.001].map((w) => {
        world.components.Transform4D.position[eye * 4 + 3] = w
        return glow(shot()).area
      })
    },
    RULED,
  )
  near(areas, [64 * 64, 64 * 64, 64 * 64, 0, 0], 4)
})

async function cutThroughCorners(page, asBoxes) {
  const results = await inSection(
    page,
    ([init, asBoxes]) => {
      const { world, shot } = sectionStage(init)
      const cut = (shape, w, rotation) => {
        const mesh = { shape, material: flat({ opacity: 0.5 }) }
        const eid = glome.spawn(world, { transform4D: { position: [0, 0, 0, w], rotation }, mesh })
        const { area } = glow(shot())
        glome.despawn(world, eid)
        return area
      }
      const tesseract = asBoxes ? glome.tesseract() : withOneOddColor()
      const toW = (axis) => glome.rotor.between(glome.rotor.create(), axis, [0, 0, 0, 1])
      const edgeFirst = toW([0, 1, 1, 1].map((x) => x / Math.sqrt(3)))
      const sixteen = glome.polytope('16-cell')
      return {
        touching: [1, -1].flatMap((side) => [
          cut(tesseract, side, toW([0.5, 0.5, 0.5, 0.5])),
          cut(tesseract, (side * Math.sqrt(3)) / 2, edgeFirst),
        ]),
        throughFaces: cut(tesseract, 0, { xw: Math.PI / 4 }),
        throughVertices: cut(tesseract, 0, toW([0.5, 0.5, 0.5, 0.5])),
        sixteen: [0, 1e-4].map((w) => cut(sixteen, w, toW(sixteen.positions.slice(0, 4)))),
      }
    },
    [RULED, asBoxes],
  )
  // A front and a back, each half opaque.
  const unit = 0.75 * 32 * 32
  near(results.touching, [0, 0, 0, 0], 1)
  near(results.throughFaces, Math.SQRT2 * unit, 12)
  near(results.sixteen[0], results.sixteen[1], 3)
  // An octahedron with vertices at ±(2, 2, -1) / 3 and so on. Its outline is a hexagon of area 5/3.
  near(results.throughVertices, (5 / 3) * unit, 15)
}

test('cuts through the vertices and edges of boxes leave no hole, stray or doubled triangle', ({ page }) =>
  cutThroughCorners(page, true))

test('nor do those through tetrahedra', ({ page }) => cutThroughCorners(page, false))

test('only cells that are even boxes are cut whole, with four triangles instead of twelve', async ({ page }) => {
  const triangles = await inSection(page, () => {
    const { world, engine } = sectionStage()
    const eid = glome.spawn(world, { mesh: { shape: glome.tesseract() } })
    const shapes = [
      glome.colorByW(glome.tesseract(), {
        colors: [
          [0, 0, 1],
          [1, 0, 0],
        ],
      }),
      glome.shrinkCells(glome.colorByCell(glome.polytope('x4o3o3o')), 0.8),
      warped(([x, y, z, w]) => [x + 0.4 * y, y, z, w - z]),
      warped(([x, y, z, w]) => [x * (1 + w), y, z, w]),
      withOneOddColor(),
    ]
    return shapes.map((shape) => {
      world.components.Mesh.shape[eid] = shape
      engine.tick(0)
      return engine.renderer.stats.triangles / 8
    })
  })
  assert.equal(triangles, [4, 4, 4, 12, 12])
})

test('outlines are drawn where faces are cut, and points where edges are', async ({ page }) => {
  const [outline, points] = await inSection(
    page,
    (init) => {
      const { world, shot } = sectionStage(init)
      const material = flat({ faces: false, edges: true, edgeWidth: 2, pointSize: 10 })
      const transform4D = { scale: 2, rotation: { xw: 0.4 } }
      glome.spawn(world, { transform4D, mesh: { shape: glome.tesseract(), material } })
      const outline = glow(shot())
      Object.assign(material, { edges: false, points: true })
      return [outline, glow(shot(), 0, (x, y) => x > 64 && y < 64)]
    },
    RULED,
  )
  const half = 32 / Math.cos(0.4)
  near(outline.area, 2 * 4 * (half + 32), 30)
  near([points.x, points.y], [64 + half, 32], 0.2)
  near(points.area, Math.PI * 25, 4)
})

test('3D scenery and shapes with mesh.wPerspective are projected, and share depth with the cut', async ({ page }) => {
  const result = await inSection(
    page,
    (init) => {
      const { world, shot } = sectionStage(init)
      const add = (shape, position, color, wPerspective) =>
        glome.spawn(world, { transform4D: { position }, mesh: { shape, material: flat(), color, wPerspective } })
      add(glome.tesseract(), [0, 1, 0, 0], [1, 0, 0])
      add(quad(), [0.5, 1, 1, 3], [0, 1, 0])
      add(quad(), [-0.5, 1, -1, 0], [0, 1, 0])
      const mesh = { shape: glome.tesseract(), material: flat(), color: [0, 0, 1], wPerspective: 0.5 }
      glome.spawn(world, { transform3D: { position: [0, -1, 0] }, mesh })
      const image = shot()
      return [0, 1, 2].map((channel) => glow(image, channel).area / 32 ** 2)
    },
    RULED,
  )
  near(result, [0.5, 1.5, (1 / 0.75) ** 2], 0.03)
})

test('entities off the hyperplane are culled, and moving the cut uploads no geometry', async ({ page }) => {
  const frames = await inSection(page, () => {
    const { world, eye, engine } = sectionStage()
    const shape = glome.tesseract()
    for (let w = 0; w < 10; w++) {
      for (const x of [-1, 0, 1]) glome.spawn(world, { transform4D: { position: [x, 0, 0, w * 3] }, mesh: { shape } })
    }
    return [0, 0.2, 3.1, 4.5].map((w) => {
      world.components.Transform4D.position[eye * 4 + 3] = w
      engine.tick(0)
      const { drawCalls, uploadedBytes, instanceBytes } = engine.renderer.stats
      return { ...world.frame.stats, drawCalls, others: uploadedBytes - instanceBytes }
    })
  })
  assert.equal(
    frames.map(({ drawn, culled, drawCalls }) => [drawn, culled, drawCalls]),
    [...new Array(3).fill([3, 27, 1]), [0, 30, 0]],
  )
  // The uniform blocks. A tesseract's cells take over 4 KB of a texture.
  assert.ok(frames[0].others > 4096 && frames.slice(1).every(({ others }) => others < 4096), JSON.stringify(frames))
})

test('ghosts take the colour of their side of w, and fade to nothing at their range', async ({ page }) => {
  const [below, above, farther, beyond, off] = await inSection(page, () => {
    const { world, shot } = sectionStage()
    const ghostColors = [
      [0, 0, 1],
      [1, 0, 0],
    ]
    const material = flat({ ghostOpacity: 0.1, ghostRange: 3, ghostColors })
    const eid = glome.spawn(world, { transform4D: {}, mesh: { shape: glome.tesseract(), material } })
    const at = (w) => {
      world.components.Transform4D.position[eid * 4 + 3] = w
      return shot().at(66, 63)
    }
    const pixels = [-1, 1, 2, 3.6].map(at)
    material.ghostOpacity = 0
    return [...pixels, at(1)]
  })
  // A sight line meets two faces at w = 0.5, and two at w = 1.5.
  const alpha = (t) => 0.1 * (1 - t * t * (3 - 2 * t))
  const shown = (w) => 255 * (1 - ((1 - alpha((w - 0.5) / 3)) * (1 - alpha((w + 0.5) / 3))) ** 2)
  near([...below, ...above, ...farther], [0, 0, shown(1), 255, shown(1), 0, 0, 255, shown(2), 0, 0, 255], 2)
  near([...beyond, ...off], [0, 0, 0, 255, 0, 0, 0, 255], 0)
})

test("in a headset, the cut is the camera entity's however the head turns", async ({ open }) => {
  const page = await open('', { viewport: { width: 400, height: 200 } })
  await load(page, 'test/browser/xr.page.js')
  const areas = await page.evaluate(async () => {
    const { world, eye, canvas, dot, enter } = dotStage()
    glome.despawn(world, dot)
    world.components.Camera.section[eye] = 1
    const material = glome.createMaterial({ surface: 'void surface(inout Surface s) { s.emissive = vec3(1.0); }' })
    const mesh = { shape: glome.hypersphere(), material }
    glome.spawn(world, { transform4D: { position: [0, 0, 3, 0.8] }, mesh })
    await enter()
    const areas = []
    for (const roll of [0, 1]) {
      device.quaternion.set(0, 0, Math.sin(roll / 2), Math.cos(roll / 2))
      await frames(1)
      const image = await afterDraw(() => readPixels(canvas))
      areas.push(glow(image, 0, (x) => x < 200).area, glow(image, 0, (x) => x >= 200).area)
    }
    return areas
  })
  // A ball of radius 0.6, 2 away, with a focal length of 100 pixels. Its flat cells lie a little inside it.
  const disc = (Math.PI * 100 ** 2 * 0.36) / (4 - 0.36)
  near(areas, new Array(4).fill(disc * 0.96), disc * 0.04)
})

test.run()
