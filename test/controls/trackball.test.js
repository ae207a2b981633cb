import { click, drag, touch, wheel } from 'glome/testing'
import { test } from 'uvu'
import { near } from '../support/near.js'
import { CENTRE, inBoth, START, stage, W, X, Y, Z } from './support.js'

const { cos, sin, sqrt, exp, PI } = Math

inBoth(test, 'a drag of half the radius from the centre turns the scene 30 degrees', (stage) => {
  for (const moves of [1, 7]) {
    const { world, position, target, axis } = stage('trackball', { radius: 200 })
    drag(world, CENTRE, [500, 300], { moves })
    near(position(), [-5 * sin(PI / 6), 0, 5 * cos(PI / 6), 0], 1e-5)
    near([...target(), ...axis(Y)], [0, 0, 0, 0, ...Y], 1e-5)
  }
})

inBoth(
  test,
  'the point of the ball under the pointer stays under it, and the radius is half the smaller side',
  (stage) => {
    const { world, axis } = stage('trackball')
    drag(world, [400 + 90, 300 - 120], [400 - 180, 300 + 60])
    near(axis([-0.6, -0.2, sqrt(0.6), 0]), [0.3, 0.4, sqrt(0.75), 0], 1e-5)
  },
)

inBoth(test, 'a drag round the rim is a pure roll', (stage) => {
  const { world, position, axis } = stage('trackball', { radius: 100 })
  drag(world, [650, 300], [400, 100], { moves: 9 })
  near([...position(), ...axis(Y), ...axis(Z)], [0, 0, 5, 0, ...X, ...Z], 1e-5)
})

inBoth(test, 'a middle drag keeps a point at the depth of the target under the pointer', (stage) => {
  for (const orthographic of [false, true]) {
    const { world, pixel } = stage('trackball', {}, { camera: { orthographic, viewport: [0.25, 0, 0.75, 0.5] } })
    const point = [1, 0.5, 0, 0]
    drag(world, pixel(point), [310, 220], { button: 'Middle', moves: 3 })
    near(pixel(point), [310, 220], 1e-3)
  }
})

inBoth(test, 'the wheel scales the distance by e to a power in proportion to its travel', (stage) => {
  const { world, position, focus } = stage('trackball')
  wheel(world, CENTRE, 100)
  near(focus(), 5 * exp(0.1))
  wheel(world, CENTRE, -350)
  near(position(), [0, 0, 5 * exp(-0.25), 0], 1e-5)
})

inBoth(test, 'a right click returns to the starting view, and a right drag does not', (stage) => {
  const { world, pose, focus } = stage('trackball')
  drag(world, CENTRE, [500, 200])
  wheel(world, CENTRE, 300)
  drag(world, CENTRE, [450, 300], { button: 'Right' })
  near(focus(), 5 * exp(0.3))
  click(world, CENTRE, { button: 'Right' })
  near([...pose(), focus()], [...START, 5], 1e-5)
})

test('a right drag, a Shift drag and three fingers turn in xw and yw', () => {
  const fingers = [300, 400, 500].map((x) => [x, 300])
  const gestures = [
    (world, dx, dy) => drag(world, CENTRE, [400 + dx, 300 + dy], { button: 'Right' }),
    (world, dx, dy) => drag(world, CENTRE, [400 + dx, 300 + dy], { shift: true }),
    (world, dx, dy) =>
      touch(
        world,
        fingers,
        fingers.map(([x, y]) => [x + dx, y + dy]),
      ),
  ]
  for (const gesture of gestures) {
    const [across, up] = [0, 1].map(() => stage('trackball', { radius: 200 }))
    gesture(across.world, 100, 0)
    near([...across.axis(X), ...across.position()], [cos(0.5), 0, 0, sin(0.5), 0, 0, 5, 0], 1e-5)
    gesture(up.world, 0, -100)
    near(up.axis(Y), [0, cos(0.5), 0, sin(0.5)], 1e-5)
  }
})

test('Shift and the wheel turns in zw about the target', () => {
  const { world, position, axis } = stage('trackball')
  wheel(world, CENTRE, 300, { shift: true })
  near([...position(), ...axis(X)], [0, 0, 5 * cos(0.3), 5 * sin(0.3), ...X], 1e-5)
  near(axis(W), [0, 0, -sin(0.3), cos(0.3)], 1e-5)
})

test.run()
