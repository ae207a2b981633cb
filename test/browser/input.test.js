import * as assert from 'uvu/assert'
import { browserSuite, load } from '../support/browser.js'
import { near } from '../support/near.js'

const test = browserSuite('input')
const CENTRE = [150, 100]
const TO = [200, 70]

/** Each function of input.page.js, called in the page. `matches` compares the real pose with that of helper calls. */
async function drive(page) {
  await load(page, 'test/browser/input.page.js')
  const inPage =
    (name) =>
    (...rest) =>
      page.evaluate(([name, rest]) => window[name](...rest), [name, rest])
  const [begin, end, advance, poses, fire] = ['begin', 'end', 'advance', 'poses', 'fire'].map(inPage)
  async function matches(...calls) {
    near(...(await poses(calls)), 1e-4, JSON.stringify(calls))
  }
  async function mouseDrag(from, to, button = 'left') {
    await page.mouse.move(...from)
    await page.mouse.down({ button })
    await page.mouse.move(...to)
    await page.mouse.up({ button })
  }
  async function press(code, seconds) {
    await page.keyboard.down(code)
    await advance(seconds)
    await page.keyboard.up(code)
  }
  return { begin, end, advance, fire, matches, mouseDrag, press }
}

const queued = (page, type) =>
  page.waitForFunction((type) => world.input.queue.some((event) => event.type === type), type, { polling: 10 })

test('a real mouse, wheel and keyboard give the same poses as the helpers', async ({ page }) => {
  const { begin, matches, mouseDrag, press } = await drive(page)
  for (const control of ['trackball', 'orbit', 'fly']) {
    await begin(control)
    await mouseDrag(CENTRE, TO)
    await mouseDrag(CENTRE, TO, 'middle')
    await page.mouse.wheel(0, 200)
    await queued(page, 'wheel')
    await matches(['drag', CENTRE, TO], ['drag', CENTRE, TO, { button: 'Middle' }], ['wheel', TO, 200])
    await press('KeyW', 0.2)
    await page.keyboard.down('Shift')
    await mouseDrag(CENTRE, TO)
    await press('ArrowUp', 0.2)
    await page.keyboard.up('Shift')
    await matches(['key', 'KeyW', 0.2], ['drag', CENTRE, TO, { shift: true }], ['key', ['ShiftLeft', 'ArrowUp'], 0.2])
  }
  await begin('trackball')
  await mouseDrag(CENTRE, TO, 'right')
  await matches(['drag', CENTRE, TO, { button: 'Right' }])
  await page.mouse.click(...CENTRE, { button: 'right' })
  await matches(['click', CENTRE, { button: 'Right' }])
})

test('real fingers, a pen and a gamepad give the same poses as the helpers', async ({ page }) => {
  const { begin, matches, advance } = await drive(page)
  const cdp = await page.context().newCDPSession(page)
  await cdp.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 })
  await begin('trackball')
  // The compositor learns of touch-action with the next frame.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
  const fingers = (type, points) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) })
  for (const count of [1, 2, 3]) {
    const from = [60, 130, 200].slice(0, count).map((x) => [x, 100])
    const to = from.map(([x, y]) => [x * (count === 2 ? 1.5 : 1) + 40, y - 30])
    await fingers('touchStart', from)
    await fingers('touchMove', to)
    await fingers('touchEnd', [])
    await queued(page, 'up')
    await matches(['touch', from, to])
  }
  await fingers('touchStart', [CENTRE, TO])
  await fingers('touchCancel', [])
  await queued(page, 'cancel')
  await matches()

  for (const [type, [x, y], buttons] of [
    ['mousePressed', CENTRE, 1],
    ['mouseMoved', TO, 1],
    ['mouseReleased', TO, 0],
  ]) {
    await cdp.send('Input.dispatchMouseEvent', { type, x, y, buttons, button: 'left', pointerType: 'pen' })
  }
  await matches(['drag', CENTRE, TO])

  await page.evaluate(() => {
    // The left stick rests off centre, and the second pad has a pedal that rests at one end.
    const pads = [
      { mapping: 'standard', axes: [0.1, 0, 1, 0], buttons: [] },
      { mapping: '', axes: [-1], buttons: [] },
    ]
    navigator.getGamepads = () => pads
    dispatchEvent(new Event('gamepadconnected'))
  })
  await advance(0.3)
  await page.evaluate(() => navigator.getGamepads().fill(null))
  await advance(0.3)
  await matches(['key', 'RightStickRight', 0.3])
})

test('lines, pages and a trackpad pinch zoom at one rate, and the page keeps what no control uses', async ({
  page,
}) => {
  const { begin, end, matches, fire } = await drive(page)
  await begin('orbit')
  // A browser reports a pinch by a factor of e^0.1 as a deltaY of 10.
  const notches = [{ deltaY: 100 }, { deltaY: 3, deltaMode: 1 }, { deltaY: 1, deltaMode: 2 }]
  for (const init of [...notches, { deltaY: 10, ctrlKey: true }, { deltaY: 100, ctrlKey: true }]) {
    assert.is(await fire('WheelEvent', 'wheel', init), false)
    await matches(['wheel', CENTRE, 100])
  }
  const kept = async () => [await fire('WheelEvent', 'wheel', { deltaY: 9 }), await fire('MouseEvent', 'contextmenu')]
  assert.equal(await kept(), [false, false])
  await end()
  assert.equal(await kept(), [true, true])
  assert.equal(await page.evaluate(() => [canvas.style.touchAction, canvas.tabIndex]), ['', -1])
  const unused = { Wheel: null, Right: null, RightClick: null }
  for (const [control, init] of [['fly'], ['orbit', { enabled: false }], ['trackball', { bindings: unused }]]) {
    await begin(control, init)
    assert.equal(await kept(), [true, true], control)
  }
})

test('keys go by position, stop on blur and under Cmd, and leave text fields alone', async ({ page }) => {
  const { begin, matches, fire, advance, press } = await drive(page)
  await begin('fly')
  const stops = [() => page.evaluate(() => dispatchEvent(new Event('blur'))), () => page.keyboard.press('Meta')]
  for (const stop of stops) {
    await fire('KeyboardEvent', 'keydown', { key: 'z', code: 'KeyW' })
    await advance(0.2)
    await stop()
    await advance(0.2)
    await matches(['key', 'KeyW', 0.2])
  }
  await press('KeyD', 0.2)
  await matches(['key', 'KeyD', 0.2])
  await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus())
  await press('KeyW', 0.2)
  await matches()
  assert.is(await page.inputValue('input'), 'w')
})

test('the pointer maps exactly on a canvas that is resized, scrolled and scaled', async ({ page }) => {
  const { mouseDrag } = await drive(page)
  await page.evaluate(() => {
    const canvas = makeCanvas(100, 100)
    window.engine = glome.createEngine(canvas)
    const trackball = { damping: 0 }
    window.camera = glome.spawn(engine.world, { transform3D: { position: [0, 0, 5] }, camera: {}, trackball })
    engine.start()
    canvas.style.cssText = `display: block; width: 200px; height: 120px; margin: 500px 40px 2000px; padding: 7px;
      border: 3px solid; transform: scale(2); transform-origin: 0 0`
    scrollTo(0, 400)
  })
  await page.waitForFunction(() => engine.world.frame.width === 200)
  // The centre is at (40, 100) + 2 (110, 70), and half the radius of 60 shows as 60 pixels.
  await mouseDrag([260, 240], [320, 240])
  const position = await page.evaluate(() => {
    engine.tick(0)
    return glome.saveView(engine.world, camera).position
  })
  near(position, [-2.5, 0, 5 * Math.cos(Math.PI / 6), 0], 1e-4)
})

test('a drag ends when the button is released outside its iframe', async ({ page, url }) => {
  await page.evaluate((src) => {
    const frame = Object.assign(document.createElement('iframe'), { src })
    frame.style.cssText = 'display: block; border: 0; width: 320px; height: 220px'
    return new Promise((done) => document.body.appendChild(frame).addEventListener('load', () => done()))
  }, url)
  const frame = page.frames()[1]
  const { begin, matches, mouseDrag } = await drive({ evaluate: frame.evaluate.bind(frame), mouse: page.mouse })
  await begin('orbit')
  await mouseDrag(CENTRE, [500, 100])
  await page.mouse.move(100, 50)
  await matches(['drag', CENTRE, [500, 100]])
})

test('a locked pointer looks around; where the lock or gamepads are refused, dragging does', async ({ page }) => {
  const { begin, matches, mouseDrag, fire } = await drive(page)
  await begin('fly', { pointerLock: true })
  await page.evaluate(() =>
    Object.defineProperty(document, 'pointerLockElement', { value: canvas, configurable: true }),
  )
  await fire('PointerEvent', 'pointermove', { movementX: 50, movementY: -30 })
  await matches(['drag', CENTRE, TO])
  await page.evaluate(() => {
    delete document.pointerLockElement
    canvas.requestPointerLock = () => {
      window.asked = true
      return Promise.reject(new DOMException('Refused', 'SecurityError'))
    }
    navigator.getGamepads = () => {
      throw new DOMException('Refused', 'SecurityError')
    }
  })
  await begin('fly', { pointerLock: true })
  await mouseDrag(CENTRE, TO)
  await matches(['drag', CENTRE, TO])
  assert.ok(await page.evaluate(() => window.asked))
})

test('a canvas is ringed when it is reached by Tab, and not after a click', async ({ page }) => {
  const { begin } = await drive(page)
  await begin('fly')
  const ringed = () =>
    page.evaluate(() => document.activeElement === canvas && getComputedStyle(canvas).outlineStyle !== 'none')
  await page.mouse.click(...CENTRE)
  await page.keyboard.press('KeyW')
  assert.not(await ringed())
  await page.evaluate(() => document.body.appendChild(document.createElement('button')).focus())
  await page.keyboard.press('Shift+Tab')
  assert.ok(await ringed())
})

test('keys and the real pointer lock work in a closed shadow root', async ({ page }) => {
  const { begin, press, matches, fire } = await drive(page)
  await page.evaluate(() => {
    window.root = document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'closed' })
    window.canvas = root.appendChild(makeCanvas(300, 200))
  })
  await begin('fly', { pointerLock: true })
  await page.mouse.click(...CENTRE)
  await page.waitForFunction(() => root.pointerLockElement === canvas)
  await page.evaluate(() => world.input.queue.splice(0))
  await fire('PointerEvent', 'pointermove', { movementX: 50, movementY: -30, composed: true })
  await press('KeyW', 0.5)
  await matches(['drag', CENTRE, TO], ['key', 'KeyW', 0.5])
})

test('the demo lists the bindings of the control that is chosen', async ({ open }) => {
  const page = await open('demos/controls/', { viewport: { width: 320, height: 480 } })
  assert.match(await page.textContent('dl'), 'Right click')
  await page.check('[value=Fly]')
  await page.click('summary')
  await page.selectOption('select', 'Keyboard')
  assert.match(await page.textContent('dl'), 'Forward')
})

test.run()
