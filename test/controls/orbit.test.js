import { drag, key, stepFor, wheel } from 'glome/testing'
import { test } from 'uvu'
import { near, refuses } from '../support/near.js'
import { CENTRE, down, inBoth, moveTo, START, send, stage, X, Y } from './support.js'

const { cos, sin, PI } = Math

// A drag across the smaller side, 600 pixels, is half a turn.
inBoth(test, 'a drag follows its great circle and goes on facing the target', (stage) => {
  const { world, position, target, axis } = stage('orbit')
  drag(world, CENTRE, [400 + 180, 300 + 240], { moves: 5 })
  near([...position(), ...target()], [-3, 4, 0, 0, 0, 0, 0, 0], 1e-5)
  near(axis([0.8, 0.6, 0, 0]), [0.8, 0.6, 0, 0], 1e-5)
})

inBoth(test, 'it passes over the poles with no flip or stall, whatever the step', (stage) => {
  for (const moves of [1, 2, 3, 100]) {
    for (const pixels of [300, 450, 600, 900, 1200]) {
      const { world, position, axis } = stage('orbit')
      drag(world, CENTRE, [400, 300 + pixels], { moves })
      const angle = (pixels * PI) / 600
      near([...position(), ...axis(X)], [0, 5 * sin(angle), 5 * cos(angle), 0, ...X], 1e-5)
    }
  }
})

inBoth(test, 'it rolls about its line of sight, pans, and dollies between its limits', (stage) => {
  const { world, position, axis, pixel, focus } = stage('orbit', { minDistance: 2, maxDistance: 8 })
  drag(world, CENTRE, [700, 300], { alt: true })
  near([...position(), ...axis(X)], [0, 0, 5, 0, ...Y], 1e-5)
  drag(world, CENTRE, [500, 350], { button: 'Right' })
  near(pixel([0, 0, 0, 0]), [500, 350], 1e-3)
  wheel(world, CENTRE, 5000)
  near(focus(), 8)
  wheel(world, CENTRE, -5000)
  near(focus(), 2)
  refuses(() => stage('orbit', { minDistance: 3, maxDistance: 2 }), 'invalid-value', /maxDistance/)
})

test('Shift and a drag orbits through w', () => {
  const { world, position, target } = stage('orbit')
  drag(world, CENTRE, [400, 0], { shift: true })
  near([...position(), ...target()], [0, 0, 0, 5, 0, 0, 0, 0], 1e-5)
})

inBoth(test, 'upright, it is a turntable with pitch limits', (stage) => {
  const { world, position, axis } = stage('orbit', { upright: true, minPitch: -0.2, maxPitch: 1 })
  drag(world, CENTRE, [700, 900], { moves: 4 })
  near([...position(), ...axis(X)], [-5 * cos(1), 5 * sin(1), 0, 0, 0, 0, 1, 0], 1e-5)
  drag(world, CENTRE, [400, -900])
  near(position(), [-5 * cos(0.2), -5 * sin(0.2), 0, 0], 1e-5)
})

inBoth(test, 'a turntable that is pushed against its pole does not flip', (stage) => {
  for (const damping of [0, 0.04]) {
    const { world, position, axis } = stage('orbit', { upright: true, damping })
    send(world, down(400, 300), moveTo(500, 300))
    for (let i = 1; i <= 200; i++) {
      send(world, moveTo(500, 300 + 10 * i))
      stepFor(world, 1 / 60)
    }
    key(world, 'ArrowDown', 2)
    stepFor(world, 2)
    near([...position(), ...axis(X)], [0, 5, 0, 0, cos(PI / 6), 0, sin(PI / 6), 0], 1e-3)
  }
})

inBoth(test, 'a camera straight above its target still turns', (stage, size) => {
  const transform = { position: [0, 5, 0, 0].slice(0, size), rotation: { yz: -PI / 2 } }
  for (const [control, init, pixels] of [
    ['trackball', {}, 300],
    ['orbit', {}, 300],
    ['orbit', { upright: true }, 300],
  ]) {
    const { world, pose } = stage(control, init, { transform })
    drag(world, CENTRE, [400, 300 - pixels])
    near(pose(), START, 1e-5)
  }
  const { world, axis } = stage('orbit', { upright: true }, { transform })
  drag(world, CENTRE, [700, 300])
  near(axis(X), [0, 0, 1, 0], 1e-5)
})

test.run()
