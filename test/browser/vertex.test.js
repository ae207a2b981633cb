// A material's vertex function. Where it is affine, the same map as a transform is the oracle.
import * as assert from 'uvu/assert'
import { browserSuite, load } from '../support/browser.js'
import { near } from '../support/near.js'

const test = browserSuite('vertex')

async function onBench(page, body, argument) {
  await load(page, 'test/browser/materials.page.js')
  return page.evaluate(body, argument)
}

const LOOKS = {
  'projected faces': [false, {}],
  'projected edges and points': [false, { faces: false, edges: true, points: true }],
  'a section': [true, {}],
  "a section's outlines and corners": [true, { faces: false, edges: true, points: true }],
  ghosts: [true, { opacity: 0, ghostOpacity: 0.8, ghostRange: 4 }],
}

test('it moves faces, edges, points and ghosts before the cut, and flat cells are lit as they then lie', async ({
  page,
}) => {
  const results = await onBench(
    page,
    (looks) =>
      Object.entries(looks).map(([name, [section, look]]) => {
        const { picture } = bench({ camera: { section, wPerspective: 0.2 } })
        const shape = glome.tesseract()
        const turn = glome.rotor.fromAngles(glome.rotor.create(), { xw: 0.6, yz: 0.4, xz: 0.3, zw: 0.2 })
        const map = glome.affine4.compose(glome.affine4.create(), [0, 0, 0, 0], turn, [2, 2, 2, 2])
        const vertex = 'void vertex(inout Vertex v) { v.local = map * v.local + vec4(0.2, 0.0, 0.0, -2.7); }'
        const material = glome.createMaterial({ ...look, vertex, reach: 4, uniforms: { map: map.slice(0, 16) } })
        const deformed = picture({ transform4D: { position: [0, 0, 0, 3] }, mesh: { shape, material } })
        const expected = picture({
          transform4D: { position: [0.2, 0, 0, 0.3], rotation: turn, scale: 2 },
          mesh: { shape, material: glome.createMaterial(look) },
        })
        const wrong = expected.data.filter((value, i) => Math.abs(value - deformed.data[i]) > 3).length / 3
        return { name, wrong, lit: centroid(expected, (r, g, b) => r + g + b > 30).count }
      }),
    LOOKS,
  )
  for (const { name, wrong, lit } of results) assert.ok(lit > 150 && wrong < lit / 50, `${name}: ${wrong} of ${lit}`)
})

test('a box is cut as it is bent, and not as a box', async ({ page }) => {
  const area = await onBench(page, () => {
    // It pinches the top of a cube of edge 2 to a line, so the cube looks like a triangle of half its area.
    const vertex = 'void vertex(inout Vertex v) { v.local.x *= 0.5 - v.local.y; }'
    const mesh = { shape: glome.tesseract(), material: flat({ vertex }) }
    return glow(bench({ camera: { section: true } }).picture({ transform4D: { scale: 2 }, mesh })).area
  })
  near(area, (32 * 32) / 2, 8)
})

test('it sets colours and normals, reads the world and textures, and shares uniforms with the surface function', async ({
  page,
}) => {
  const [painted, placed, shared, turned, opaque, faded] = await onBench(page, () => {
    const { middle } = bench()
    const run = (body, more) => ({ lit: false, vertex: `void vertex(inout Vertex v) { ${body} }`, ...more })
    const image = glome.createTexture(quarters())
    const surface = 'void surface(inout Surface s) { s.color.g = level; }'
    const ball = {
      shape: glome.sphere(),
      material: glome.createMaterial(run('v.normal = vec4(0.0, 0.6, 0.8, 0.0);', { lit: true })),
    }
    return [
      middle(card(run('v.color = sampleTexture(image, vec2(0.25, 0.25));', { uniforms: { image } }))),
      middle(card(run('v.color.rgb = vec3(v.world.w, 0.0, 0.0);'), { position: [0, 0, 0, 0.4] })),
      middle(card(run('v.color.rgb = vec3(level, 0.0, 0.0);', { surface, uniforms: { level: 0.6 } }))),
      middle({ mesh: ball }, { light: { type: 'directional', direction: [0, -0.6, -0.8] } }),
      middle(card(run('v.color.a = 0.6;'))),
      middle(card(run('v.color.a = 0.6;', { translucent: true }))),
    ]
  })
  near([...painted, ...placed, ...shared], [0, 0, 255, 102, 0, 0, 153, 153, 0], 1)
  near([turned[0], opaque[0], faded[0]], [255, 255, 153], 2)
})

test("its names and macros do not clash with Glome's, and an error quotes its line", async ({ page }) => {
  const [color, broken, absent] = await onBench(page, () => {
    const { middle } = bench({ camera: { section: true } })
    const solid = (vertex) => ({ mesh: { shape: glome.tesseract(), material: flat({ vertex, edges: true }) } })
    const failure = (vertex) => {
      try {
        middle(solid(vertex))
      } catch ({ code, message }) {
        return `${code}: ${message}`
      }
    }
    const names = `#define a 0.2
      #define t a
      const float RADIUS = t, turn = 0.0, blend = 0.0, texel = 0.0, eye = 0.0, toWorld = 0.0;
      struct Point { float x; };
      void vertex(inout Vertex v) { v.color.r = RADIUS; }`
    return [
      middle(solid(names)),
      failure('void vertex(inout Vertex v) {\n  v.local += wobble;\n}'),
      failure('void other() {}'),
    ]
  })
  near(color, [51, 255, 255], 1)
  assert.match(broken, /^shader-failed: material.vertex.*material.vertex, line 2: .*wobble.*v.local \+= wobble;/s)
  assert.match(absent, /must define void vertex\(inout Vertex v\)/)
})

test('a shape that it turns inside out is still drawn from the front', async ({ page }) => {
  const color = await onBench(page, () => {
    const vertex = 'void vertex(inout Vertex v) { v.local.z *= -1.0; v.color.rgb = vec3(step(0.0, v.local.z)); }'
    return bench().middle({ transform3D: {}, mesh: { shape: glome.box(), material: flat({ vertex }) } })
  })
  assert.equal(color, [255, 255, 255])
})

test.run()
