import * as assert from 'uvu/assert'
import { browserSuite, load } from '../support/browser.js'
import { near } from '../support/near.js'

const test = browserSuite('materials')

async function onBench(page, body, argument) {
  await load(page, 'test/browser/materials.page.js')
  return page.evaluate(body, argument)
}

const byte = (linear) => 255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055)
const linear = (srgb) => ((srgb + 0.055) / 1.055) ** 2.4
const QUARTERS = [255, 0, 0, 0, 255, 0, 0, 0, 255, 128, 64, 32]

test('each type of light gives the shade that its angle and its 4D distance say', async ({ page }) => {
  const [tinted, ...greys] = await onBench(page, () => {
    const { middle } = bench()
    const directional = { type: 'directional', intensity: 0.5 }
    return [
      middle(card({}, {}, [1, 1, 0.5]), { light: { type: 'ambient', color: [1, 0.5, 1], intensity: 0.5 } }),
      ...[
        [{ light: directional }],
        [{ light: { ...directional, direction: [0, 0, -3, 4] } }],
        [{ light: directional, transform4D: { rotation: { zw: Math.PI / 3 } } }],
        [{ light: { ...directional, direction: [0, 0, 1] } }],
        [{ light: { range: 10 }, transform3D: { position: [0, 0, 5] } }],
        [{ light: { range: 10 }, transform4D: { position: [0, 0, 3, 4] } }],
        [{ light: { range: 4 }, transform4D: { position: [0, 0, 3, 4] } }],
        [{ light: directional }, { light: { type: 'ambient', intensity: 0.1 } }],
      ].map((lights) => middle(card(), ...lights)[0]),
    ]
  })
  near(tinted, [0.5, 0.5 * linear(0.5), 0.5 * linear(0.5)].map(byte), 1)
  near(greys, [0.5, 0.3, 0.25, 0, 0.25, 0.15, 0, 0.6].map(byte), 1)
})

test('a section is shaded by its 4D normal, also when it is stretched or mirrored', async ({ page }) => {
  const [cells, ball, stretched] = await onBench(page, () => {
    const { middle } = bench({ camera: { section: true } })
    const shade = (shape, transform4D, direction) =>
      middle({ transform4D, mesh: { shape } }, { light: { type: 'directional', direction } })[0]
    const fromW = [0, 0, 0, -1]
    const mirrors = [1, [-1, 1, 1, 1], [1, 1, -1, 1], [1, 1, 1, -1], -1]
    const hypersphere = glome.hypersphere()
    return [
      mirrors.map((scale) => shade(glome.tesseract(), { scale, rotation: { zw: 0.5 } }, fromW)),
      mirrors.map((scale) => shade(hypersphere, { scale, position: [0, 0, 0, -0.6] }, fromW)),
      shade(hypersphere, { scale: [1, 1, 1, 2], position: [0, 0, 0, -1.2] }, fromW),
    ]
  })
  near(cells, new Array(5).fill(byte(Math.sin(0.5))), 1)
  near(ball, new Array(5).fill(byte(0.6)), 2)
  near(stretched, byte(0.3 / Math.hypot(0.8, 0.3)), 2)
})

test('a 3D mesh is shaded by its vertex normals, and a 4D face by its projection', async ({ page }) => {
  const shades = await onBench(page, () => {
    const { middle } = bench()
    const light = { light: { type: 'directional' } }
    const shape = quad(2, { normals: new Array(4).fill([0.8, 0, 0.6]) })
    return [
      middle({ transform3D: {}, mesh: { shape } }, light),
      middle({ transform3D: { scale: [-1, 1, -1] }, mesh: { shape } }, light),
      middle(card({}, { rotation: { xw: 1 } }), light),
      middle(card({}, { rotation: { xz: 1 } }), light),
    ].map(([red]) => red)
  })
  near(shades, [0.6, 0.6, 1, Math.cos(1)].map(byte), 1)
})

test('of more than 32 lights, the directional and the nearest are kept', async ({ page }) => {
  const shades = await onBench(page, () => {
    const { middle } = bench()
    const lamp = (z, color) => ({ light: { color, intensity: 0.02, range: 1e6 }, transform3D: { position: [0, 0, z] } })
    const lights = [
      ...Array.from({ length: 40 }, (_, i) => (i % 4 ? lamp(4, [1, 0, 0]) : lamp(50, [0, 1, 0]))),
      { light: { type: 'directional', color: [0, 0, 1], intensity: 0.5 } },
    ]
    return [middle(card(), ...lights), middle(card(), ...lights.toReversed())]
  })
  for (const shade of shades) near(shade, [30 * 0.02, 0.02, 0.5].map(byte), 1)
})

test('a light with a bad number written into it is left out, and one of endless range never fades', async ({
  page,
}) => {
  const [endless, ...spoilt] = await onBench(page, () => {
    const { world, middle } = bench()
    const { Light, Transform4D } = world.components
    glome.spawn(world, { light: { type: 'ambient', intensity: 0.25 } })
    return [
      ['point', Light.range, 1, Infinity],
      ['point', Light.range, 1, NaN],
      ['point', Light.range, 1, -1],
      ['point', Light.intensity, 1, Infinity],
      ['point', Transform4D.position, 4, NaN],
      ['ambient', Light.color, 4, NaN],
      ['directional', Light.direction, 4, NaN],
    ].map(([type, column, size, value]) => {
      const eid = glome.spawn(world, { light: { type, intensity: 0.25 }, transform4D: { position: [0, 0, 2, 0] } })
      column[eid * size] = value
      const [red] = middle(card())
      glome.despawn(world, eid)
      return red
    })
  })
  near(endless, byte(0.5), 1)
  near(spoilt, new Array(6).fill(byte(0.25)), 1)
})

test('highlights follow the half vector, and emissive light adds to the rest', async ({ page }) => {
  const [shiny, glowing] = await onBench(page, () => {
    const { middle } = bench()
    const light = { light: { type: 'directional', direction: [0, 0, -Math.cos(0.6), Math.sin(0.6)] } }
    return [
      middle(card({ specular: 0.8, shininess: 20 }, {}, [0, 0, 0]), light)[0],
      middle(card({ emissive: [0.5, 0, 0] }), { light: { type: 'ambient', intensity: 0.1 } }),
    ]
  })
  near(shiny, byte(0.8 * Math.cos(0.3) ** 20), 1)
  near(glowing, [linear(0.5) + 0.1, 0.1, 0.1].map(byte), 1)
})

test('fog fades to the background over 4D distance', async ({ page }) => {
  const pixels = await onBench(page, () => {
    const { middle } = bench({ camera: { fogNear: 3, fogFar: 8, background: [0, 0, 1] } })
    const places = [3, 0, -4].map((z) => [0, 0, z, 0])
    return [...places, [0, 0, 2, 4]].map((position) => middle(card({ lit: false }, { position }, [1, 0, 0])))
  })
  near(pixels.flat(), [255, 0, 0, 153, 0, 102, 0, 0, 255, 153, 0, 102], 1)
})

test('a ramp colours by the w of the camera, the world or the shape', async ({ page }) => {
  const pixels = await onBench(page, () => {
    const { world, eye, middle } = bench()
    world.components.Transform4D.position[eye * 4 + 3] = 1
    const ramp = [0, 1, 2].map((channel) => [0, 0, 0].with(channel, 1))
    const at = (rampSpace, w) => middle(card({ lit: false, ramp, rampSpace }, { position: [0, 0, 0, w] }))
    return [at('camera', 0.2), at('world', 0.2), at('local', 0.2), at('world', 9), at('world', -9)]
  })
  near(pixels.flat(), [204, 51, 0, 0, 204, 51, 0, 255, 0, 0, 0, 255, 255, 0, 0], 1)
})

test('the pattern is solid: its blocks alternate along x, y and w', async ({ page }) => {
  const shades = await onBench(page, () => {
    const { picture } = bench({ camera: { section: true } })
    const material = flat({ patternSize: 0.25, patternColor: [0.2, 0.2, 0.2] })
    return [-0.5, 0.5].flatMap((w) => {
      const transform4D = { scale: 4, position: [0, 0, 0, w] }
      const image = picture({ transform4D, mesh: { shape: glome.tesseract(), material } })
      return [image.at(40, 24)[0], image.at(24, 24)[0], image.at(24, 40)[0]]
    })
  })
  near(shades, [255, 51, 255, 51, 255, 51], 1)
})

test('sliver triangles leave no streaks in the pattern', async ({ page }) => {
  const streaks = await onBench(page, () => {
    const { world, shot } = stage({ width: 200, height: 200, camera: { section: true, fov: 0.5 } })
    // The whole shape lies within one block, so every pixel should be white.
    const shape = glome.transformShape(glome.duocylinder({ radius: 0.9 }), { position: [1, 1, 1, 1] })
    const material = flat({ patternSize: 2, patternColor: [1, 0, 0] })
    const rotation = glome.rotor.fromAngles(glome.rotor.create(), { xw: 0.6, yz: 0.5, xz: 0.4, yw: 0.3 })
    const position = glome.rotor.apply([], rotation, [-1, -1, -1, -1])
    glome.spawn(world, { transform4D: { rotation, position }, mesh: { shape, material } })
    return centroid(shot(), (r, g) => r - g > 4).count
  })
  assert.is(streaks, 0)
})

test('reversing the spawn order of translucent entities changes no channel by more than 2/255', async ({ page }) => {
  const worst = await onBench(page, () =>
    [false, true].map((section) => {
      const { picture } = bench({ camera: { section, orthographic: false, focus: 5, fov: 0.6 } })
      const shape = glome.tesseract()
      const shared = glome.createMaterial({ opacity: 0.3 })
      const inits = Array.from({ length: 12 }, (_, i) => ({
        transform4D: { position: [Math.sin(i) / 2, 0, Math.cos(i), 0], rotation: { xw: i, yz: 2 * i }, scale: 1.5 },
        mesh: {
          shape,
          material: i % 2 ? shared : glome.createMaterial({ opacity: 0.1 + i / 15 }),
          color: [i / 11, 1 - i / 11, i % 3 ? 0 : 1],
        },
      }))
      return difference(picture(...inits), picture(...inits.toReversed()))
    }),
  )
  near(worst, [0, 0], 2)
})

test('a translucent 120-cell does not pop as it turns', async ({ page }) => {
  const changes = await onBench(page, () => {
    const { world, shot } = stage({ width: 64, height: 64, camera: { fov: 0.45, wPerspective: 0.4 } })
    const mesh = { shape: glome.colorByW(glome.polytope('120-cell')), material: flat({ opacity: 0.15 }) }
    glome.spawn(world, { transform4D: { rotation: { xz: 0.3, yw: 0.2 } }, mesh, spin: { xw: 1, yz: 0.6 } })
    const images = Array.from({ length: 30 }, () => shot(0.01).data)
    return images.slice(1).map((data, i) => data.reduce((sum, value, at) => sum + Math.abs(value - images[i][at]), 0))
  })
  assert.ok(Math.min(...changes) > 0 && Math.max(...changes) < 1.5 * Math.min(...changes), `${changes}`)
})

test('opaque and translucent outlines stay antialiased when translucency is drawn', async ({ page }) => {
  const [opaque, glass] = await onBench(page, () => {
    const turned = { rotation: { xy: 0.3 }, scale: 0.3 }
    const image = bench().picture(
      card({ lit: false }, { ...turned, position: [-1, 0, 0, 0] }, [1, 0, 0]),
      card({ lit: false, opacity: 0.5 }, { ...turned, position: [1, 0, 0, 0] }, [0, 1, 0]),
    )
    return [255, 127].map((full, channel) => ({
      area: glow(image, channel).area,
      partial: centroid(image, (...pixel) => pixel[channel] > 10 && pixel[channel] < full - 10).count,
    }))
  })
  near([opaque.area, glass.area * 2], [19.2 ** 2, 19.2 ** 2], 5)
  assert.ok(opaque.partial > 40 && glass.partial > 40, `${opaque.partial}, ${glass.partial}`)
})

test('every kind of image is shown upright, in its own colours', async ({ page }) => {
  const pictures = await onBench(page, async () => {
    const { picture } = bench()
    const canvas = quarters()
    const imageData = canvas.getContext('2d').getImageData(0, 0, 16, 16)
    const element = Object.assign(new Image(5, 7), { src: canvas.toDataURL() })
    await element.decode()
    const offscreen = new OffscreenCanvas(16, 16)
    offscreen.getContext('2d').drawImage(canvas, 0, 0)
    const video = Object.assign(document.createElement('video'), { muted: true, srcObject: canvas.captureStream() })
    const repaint = setInterval(() => canvas.getContext('2d').putImageData(imageData, 0, 0), 20)
    await video.play()
    await new Promise((resolve) => video.requestVideoFrameCallback(resolve))
    clearInterval(repaint)
    const frame = new VideoFrame(canvas, { timestamp: 0 })
    const bytes = { width: 16, height: 16, data: new Uint8Array(imageData.data) }
    const images = [canvas, imageData, element, offscreen, await createImageBitmap(canvas), bytes, frame, video]
    const shown = images.map((image) => quartersOf(picture(card({ lit: false, texture: glome.createTexture(image) }))))
    frame.close()
    return shown
  })
  for (const [i, picture] of pictures.entries()) near(picture, QUARTERS, 3, `image ${i}`)
})

test('mipmaps average in linear light', async ({ page }) => {
  const [grey] = await onBench(page, () => {
    const white = (texel) => (texel % 512) % 4 === 0
    const data = new Uint8Array(512 * 512 * 4).map((_, i) => (i % 4 === 3 || white(i >> 2) ? 255 : 0))
    return bench().middle(card({ lit: false, texture: glome.createTexture({ width: 512, height: 512, data }) }))
  })
  near(grey, byte(0.25), 3)
})

test('a texture is uploaded again only after updateTexture, and its alpha cuts holes or blends', async ({ page }) => {
  const pixels = await onBench(page, () => {
    const { middle } = bench()
    const data = Uint8Array.of(255, 0, 0, 255)
    const texture = glome.createTexture({ width: 1, height: 1, data })
    const show = (translucent = false) => middle(card({ lit: false, texture, translucent }))
    const seen = [show()]
    data.set([0, 255, 0, 200])
    seen.push(show())
    glome.updateTexture(texture)
    seen.push(show())
    glome.updateTexture(texture, {
      width: 3,
      height: 1,
      data: new Uint8Array(12).map((_, i) => [0, 0, 255, 51][i % 4]),
    })
    return [...seen, show(), show(true)]
  })
  near(pixels.flat(), [255, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 51], 1)
})

test('a surface function reads uniforms of every type, which may be written at any time', async ({ page }) => {
  const [first, second, sampled] = await onBench(page, () => {
    const { middle, picture } = bench()
    const matrix = Array.from({ length: 16 }, (_, i) => i / 100)
    const entity = card({
      lit: false,
      uniforms: { a: 0.1, color: [0, 0.2, 0], b: [0, 0.3], d: [0, 0, 0, 0.4], m: matrix },
      surface: `uniform float a;
        void surface(inout Surface s) { s.color.rgb = vec3(a + color.y, b.y + d.w, m[3][1]); }`,
    })
    const first = middle(entity)
    entity.mesh.material.uniforms.a = 0.6
    entity.mesh.material.uniforms.d[3] = 0.1
    const uniforms = { black: glome.createTexture(new ImageData(1, 1)), image: glome.createTexture(quarters()) }
    const surface = 'void surface(inout Surface s) { s.color = sampleTexture(image, s.uv) + texture(black, s.uv); }'
    return [first, middle(entity), quartersOf(picture(card({ lit: false, uniforms, surface })))]
  })
  near(
    [...first, ...second],
    [0.3, 0.7, 0.13, 0.8, 0.4, 0.13].map((value) => value * 255),
    1,
  )
  near(sampled, QUARTERS, 1)
})

test('a surface function gets instancing, sections and stereo', async ({ page }) => {
  const { pixels, drawCalls } = await onBench(page, () => {
    const { world, eye, engine, shot } = stage({ width: 200, height: 100, camera: { section: true }, stereo: {} })
    world.components.Transform4D.position[eye * 4 + 3] = 0.4
    const surface = 'void surface(inout Surface s) { s.color.rgb = vec3(s.local.w + 0.5, s.world.w, s.camera.w); }'
    const mesh = { shape: glome.tesseract(), material: flat({ surface }) }
    for (const x of [-1, 1]) glome.spawn(world, { transform4D: { position: [x, 0, 0, 0.4 + x * 0.3] }, mesh })
    const image = shot()
    const at = (side) => [-1, 1].map((x) => image.at(...glome.toScreen(world, eye, [x, 0, 0.5, 0.4], side)))
    return { pixels: ['left', 'right'].flatMap(at).flat(), drawCalls: engine.renderer.stats.drawCalls }
  })
  const oneEye = [204, 102, 0, 255, 51, 102, 0, 255]
  near(pixels, [...oneEye, ...oneEye], 1)
  assert.is(drawCalls, 2)
})

test("a compile error quotes the user's line, and mending the text mends the picture", async ({ page }) => {
  const { error, mended } = await onBench(page, () => {
    const { middle } = bench()
    const surface = 'uniform float level;\n\nvoid surface(inout Surface s) {\n  s.color.r = levle;\n}'
    const entity = card({ lit: false, surface, uniforms: { level: 0.2 } })
    let error
    try {
      middle(entity)
    } catch ({ code, message }) {
      error = { code, message }
    }
    entity.mesh.material.surface = surface.replace('levle', 'level')
    return { error, mended: middle(entity) }
  })
  assert.is(error.code, 'shader-failed')
  assert.match(error.message, /material\.surface, line 4: .*levle.*\n +s\.color\.r = levle;/)
  near(mended, [51, 255, 255], 1)
})

test("a surface function may use the names that Glome's own shaders do", async ({ page }) => {
  const pixel = await onBench(page, () => {
    const { world, shot } = stage({ width: 32, height: 32 })
    const normal = glome.createTexture({ width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) })
    const material = flat({
      uniforms: { color: [0.2, 0.4, 0.6], eye: 2, material: 0.5, position: 1, normal },
      surface: `vec3 paint() { return color * eye * material * position; }
        void surface(inout Surface s) { s.color.rgb = paint() * sampleTexture(normal, s.uv).rgb; }`,
    })
    glome.spawn(world, { mesh: { shape: quad(), material } })
    return shot().at(16, 16)
  })
  near(pixel, [51, 102, 153, 255], 1)
})

test.run()
