import * as assert from 'uvu/assert'
import { browserSuite, load } from '../support/browser.js'
import { near } from '../support/near.js'

const test = browserSuite('xr')

/** The emulator fills the window, so each eye gets 200x200, and sees 50 pixels to the metre at the dot. */
async function inHeadset(open, body, argument) {
  const page = await open('', { viewport: { width: 400, height: 200 } })
  await load(page, 'test/browser/xr.page.js')
  return page.evaluate(body, argument)
}

/** How far toward the nose each eye draws a dot that is 2 ahead, in pixels. The eyes are 0.2 apart. */
function inward(w) {
  const angle = Math.atan(0.1 / 2)
  return 50 * (0.1 * Math.cos(angle) + w * Math.sin(angle))
}

test("a session draws two eyes whose disparity changes with w, along the head's x", async ({ open }) => {
  const dots = await inHeadset(open, async () => {
    const { world, canvas, dot, enter } = dotStage()
    await enter()
    const results = []
    for (const [w, roll] of [
      [0, 0],
      [2, 0],
      [-1, 0],
      [2, 1],
    ]) {
      world.components.Transform4D.position[dot * 4 + 3] = w
      device.quaternion.set(0, 0, Math.sin(roll / 2), Math.cos(roll / 2))
      await frames(1)
      const image = await afterDraw(() => readPixels(canvas))
      const [left, right] = [glow(image, 0, (x) => x < 200), glow(image, 0, (x) => x >= 200)]
      results.push([left.x, left.y, right.x, right.y])
    }
    return results
  })
  for (const [i, w] of [0, 2, -1, 2].entries()) near(dots[i], [100 + inward(w), 100, 300 - inward(w), 100], 0.2)
})

test("a translucent pass returns to the headset's own framebuffer", async ({ open }) => {
  const result = await inHeadset(open, async () => {
    const { engine, canvas, enter } = dotStage({ opacity: 0.5 })
    const read = useRealFramebuffer(engine.renderer.gl, 400, 200)
    await enter()
    const [image, onCanvas] = await afterDraw(() => [read(), readPixels(canvas)])
    return { eyes: [glow(image, 0, (x) => x < 200), glow(image, 0, (x) => x >= 200)], stray: glow(onCanvas).area }
  })
  near(
    result.eyes.map(({ x }) => x),
    [100 + inward(0), 300 - inward(0)],
    0.2,
  )
  near(
    result.eyes.map(({ area }) => area),
    [Math.PI * 18, Math.PI * 18],
    4,
  )
  assert.is(result.stray, 0)
})

for (const display of ['a stereo screen', 'a headset']) {
  test(`both eyes of ${display} see textures and ghosts`, async ({ open }) => {
    const eyes = await inHeadset(
      open,
      async (isHeadset) => {
        const camera = { focus: 2, fov: Math.PI / 2, section: true, wPerspective: 0 }
        const stereo = { output: isHeadset ? 'off' : 'side-by-side' }
        const { world, engine, canvas, shot } = stage({ width: 400, height: 200, camera, stereo })
        const texture = glome.createTexture(quarters())
        glome.spawn(world, card({ lit: false, texture }, { position: [0, 1, 3, 0], scale: 0.5 }))
        const ghostColors = [
          [0, 0, 1],
          [1, 0, 0],
        ]
        const mesh = { shape: glome.tesseract(), material: flat({ ghostOpacity: 0.1, ghostRange: 3, ghostColors }) }
        glome.spawn(world, { transform4D: { position: [0, -1, 3, 1] }, mesh })
        if (isHeadset) await glome.enterXR(engine).then(() => frames())
        const image = isHeadset ? await afterDraw(() => readPixels(canvas)) : shot()
        return [100, 300].map((middle) => [
          ...[25, 75].flatMap((y) => [-25, 25].flatMap((x) => image.at(middle + x, y).slice(0, 3))),
          ...image.at(middle, 150).slice(0, 3),
        ])
      },
      display === 'a headset',
    )
    // The sight line meets two faces at w = 0.5 and two at w = 1.5, which are a sixth and a half of the range.
    const ghost = 255 * (1 - ((1 - 0.1 * (25 / 27)) * (1 - 0.1 * 0.5)) ** 2)
    for (const eye of eyes) near(eye, [255, 0, 0, 0, 255, 0, 0, 0, 255, 128, 64, 32, ghost, 0, 0], 2)
  })
}

for (const ender of ['page', 'device']) {
  test(`the loop moves to the session and back, and the view is as before, when the ${ender} ends it`, async ({
    open,
  }) => {
    const result = await inHeadset(
      open,
      async (ender) => {
        const { world, engine, shot, enter } = dotStage()
        const before = shot()
        const { draw } = engine.renderer
        const drawers = new Set()
        engine.renderer.draw = (frame, target) => {
          drawers.add(target ? 'session' : 'page')
          draw(frame, target)
        }
        const whoDraws = async () => {
          drawers.clear()
          await frames()
          return [...drawers, world.input.controllers.length].join()
        }
        engine.start()
        const log = [await whoDraws()]
        const visit = await enter()
        device.position.x += 1
        log.push(await whoDraws())
        if (ender === 'page') visit.leave()
        else device.activeSession.end()
        await visit.ended
        log.push(await whoDraws())
        const after = shot()
        await visit.leave()
        await enter()
        log.push(await whoDraws())
        return { log, width: after.width, changed: difference(before, after) }
      },
      ender,
    )
    assert.equal(result, { log: ['page,0', 'session,2', 'page,0', 'session,2'], width: 120, changed: 0 })
  })
}

test('a grip turns what it points at in 3D, and with the trigger through w', async ({ open }) => {
  const [loose, gripped, throughW, other] = await inHeadset(open, async () => {
    const { world, dot, mesh, enter } = dotStage()
    const aside = glome.spawn(world, { transform4D: { position: [-3, 0, 3, 0] }, mesh })
    await enter()
    const hand = device.controllers.right
    const xAxis = (eid) =>
      glome.vec4.subtract(
        [0, 0, 0, 0],
        glome.toWorld(world, eid, [1, 0, 0, 0]),
        glome.toWorld(world, eid, [0, 0, 0, 0]),
      )
    const axes = []
    for (const [grip, trigger] of [
      [0, 0],
      [1, 0],
      [1, 1],
    ]) {
      world.components.Transform4D.rotation.set([0, 0, 0, 1, 0, 0, 0, 1], dot * 8)
      hand.quaternion.set(0, 0, 0, 1)
      await frames()
      hand.updateButtonValue('squeeze', grip)
      hand.updateButtonValue('trigger', trigger)
      await frames()
      hand.quaternion.set(0, Math.sin(0.25), 0, Math.cos(0.25))
      await frames()
      hand.updateButtonValue('squeeze', 0)
      await frames()
      axes.push(xAxis(dot))
    }
    return [...axes, xAxis(aside)]
  })
  near([...loose, ...other], [1, 0, 0, 0, 1, 0, 0, 0])
  near(gripped, [Math.cos(0.5), 0, -Math.sin(0.5), 0], 1e-4)
  near(throughW, [Math.cos(0.5), 0, 0, -Math.sin(0.5)], 1e-4)
})

test('a source with no gamepad points, holds by its select events, and turns through w beside a second', async ({
  open,
}) => {
  const [loose, pinched, both] = await inHeadset(open, async () => {
    const { world, dot, enter } = dotStage()
    await enter()
    // The emulator gives even hands a gamepad, so these stand in for its sources, and their events are sent from here.
    const session = device.activeSession
    const [right, left] = ['right', 'left'].map((side) => {
      const { handedness, targetRaySpace } = [...session.inputSources].find((source) => source.handedness === side)
      return { handedness, targetRaySpace }
    })
    Object.defineProperty(session, 'inputSources', { value: [right, left] })
    const send = (type, inputSource) => session.dispatchEvent(Object.assign(new Event(type), { inputSource }))
    const axes = []
    for (const pinching of [[], [right], [right, left]]) {
      world.components.Transform4D.rotation.set([0, 0, 0, 1, 0, 0, 0, 1], dot * 8)
      device.controllers.right.quaternion.set(0, 0, 0, 1)
      await frames()
      for (const source of pinching) send('selectstart', source)
      await frames()
      device.controllers.right.quaternion.set(0, Math.sin(0.25), 0, Math.cos(0.25))
      await frames()
      for (const source of pinching) send('selectend', source)
      await frames()
      axes.push(glome.vec4.subtract([0, 0, 0, 0], glome.toWorld(world, dot, [1, 0, 0, 0]), [0, 0, 3, 0]))
    }
    return axes
  })
  near(loose, [1, 0, 0, 0])
  near(pinched, [Math.cos(0.5), 0, -Math.sin(0.5), 0], 1e-4)
  near(both, [Math.cos(0.5), 0, 0, -Math.sin(0.5)], 1e-4)
})

test('the sticks move the rig the way the head faces and in w, and turn it about the head', async ({ open }) => {
  const { walk, climb, ahead, heads } = await inHeadset(open, async () => {
    const { world, eye, enter } = dotStage()
    await enter({ moveSpeed: 2 })
    const at = (point) => glome.toWorld(world, eye, point)
    const push = async (hand, x, y) => {
      device.controllers[hand].updateAxes('thumbstick', x, y)
      await frames(2)
      const [from, start] = [at([0, 0, 0, 0]), world.frame.time]
      await frames()
      const velocity = at([0, 0, 0, 0]).map((value, i) => (value - from[i]) / (world.frame.time - start))
      device.controllers[hand].updateAxes('thumbstick', 0, 0)
      await frames()
      return velocity
    }
    device.quaternion.set(0, Math.SQRT1_2, 0, Math.SQRT1_2)
    device.position.x += 1
    const [walk, climb] = [await push('left', 0, -1), await push('right', 0, -1)]
    const heads = [at([1, 0, 0, 0])]
    await push('right', 0.9, 0.3)
    heads.push(at([1, 0, 0, 0]))
    return { walk, climb, heads, ahead: glome.vec4.subtract([0, 0, 0, 0], at([0, 0, -1, 0]), at([0, 0, 0, 0])) }
  })
  near([...walk, ...climb], [-2, 0, 0, 0, 0, 0, 0, 2], 1e-3)
  near(ahead, [0.5, 0, -Math.sqrt(0.75), 0], 1e-5)
  near(heads[1], heads[0], 1e-5)
})

test('a refused or impossible session says why, and leaves the page running', async ({ open }) => {
  const { supported, failures, running } = await inHeadset(open, async () => {
    const { world, engine, enter } = dotStage()
    engine.start()
    const supported = [await glome.isXRSupported()]
    const failures = []
    // This one fails after the session has been granted, which must then be ended.
    engine.renderer.gl.makeXRCompatible = () => Promise.reject(new DOMException('Wrong adapter', 'InvalidStateError'))
    failures.push(await failureOf(enter()), Boolean(device.activeSession))
    for (const name of ['SecurityError', 'NotSupportedError']) {
      navigator.xr.requestSession = () => Promise.reject(new DOMException('Not today', name))
      failures.push(await failureOf(enter()))
    }
    Object.defineProperty(navigator, 'xr', { value: undefined })
    failures.push(await failureOf(enter()))
    supported.push(await glome.isXRSupported())
    const { time } = world.frame
    await frames()
    return { supported, failures, running: world.frame.time > time }
  })
  assert.equal([supported, running], [[true, false], true])
  assert.match(failures.join('\n'), /^xr-refused.*adapter\nfalse\nxr-refused.*today\nno-xr.*today\nno-xr.*HTTPS/)
})

test('disposing the engine ends its session, also one that is still starting', async ({ open }) => {
  const result = await inHeadset(open, async () => {
    const { world, engine, enter } = dotStage()
    engine.start()
    const visit = await enter()
    engine.dispose()
    const { time } = world.frame
    await visit.ended
    await frames()
    const second = dotStage()
    const starting = failureOf(second.enter())
    second.engine.dispose()
    return [world.frame.time - time, (await starting).split(':')[0], Boolean(device.activeSession)]
  })
  assert.equal(result, [0, 'disposed', false])
})

test('losing the context ends the session', async ({ open }) => {
  const active = await inHeadset(open, async () => {
    const { engine, enter } = dotStage()
    const { gl } = engine.renderer
    const visit = await enter()
    // The emulator cannot run a frame in a lost context, so this only tells of the loss.
    gl.canvas.dispatchEvent(new Event('webglcontextlost'))
    await Promise.race([visit.ended, frames(30)])
    return Boolean(device.activeSession)
  })
  assert.is(active, false)
})

test.run()
