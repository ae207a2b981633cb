import { roll } from 'glome'
import { drag, key } from 'glome/testing'
import { test } from 'uvu'
import { near } from '../support/near.js'
import { CENTRE, down, inBoth, send, stage, W, X, Y, Z } from './support.js'

const { cos, sin, PI, SQRT2 } = Math

inBoth(test, 'eight keys move both ways along four axes', (stage, size) => {
  for (const [axis, pair] of ['AD', 'FR', 'WS', 'QE'].entries()) {
    for (const [i, letter] of [...pair].entries()) {
      const { world, position } = stage('fly', { moveSpeed: 2 })
      key(world, `Key${letter}`, 0.5)
      const expected = [0, 0, 5, 0]
      if (axis < size) expected[axis] += i ? 1 : -1
      near(position(), expected, 1e-4, letter)
    }
  }
})

test('keys turn on the spot in all six planes, at 1.5 radians a second', () => {
  const planes = [
    ['KeyZ', X, Y],
    ['ArrowUp', Y, Z],
    ['ArrowRight', X, Z],
    ['PageUp', Y, W],
    [['ShiftLeft', 'ArrowRight'], X, W],
    [['ShiftLeft', 'ArrowUp'], Z, W],
  ]
  for (const [keys, from, to] of planes) {
    const { world, axis, position } = stage('fly')
    key(world, keys, PI / 3)
    near([...axis(from), ...position()], [...to, 0, 0, 5, 0], 1e-5, keys)
  }
})

inBoth(test, 'after a quarter roll, right is up in the world', (stage) => {
  const { world, position } = stage('fly')
  key(world, 'KeyZ', PI / 3)
  key(world, 'KeyD', 1)
  near(position(), [0, 3, 5, 0], 1e-4)
})

inBoth(test, 'a diagonal is no faster than a straight line', (stage) => {
  const { world, position } = stage('fly', { moveSpeed: SQRT2 })
  key(world, ['KeyW', 'KeyD'], 1)
  near(position(), [1, 0, 4, 0], 1e-4)
})

// The height of the picture is twice the field of view, so 450 pixels are a quarter turn.
inBoth(test, 'a drag or a locked pointer looks around, even with the right button down', (stage) => {
  const look = { type: 'look', dx: 450, dy: 0 }
  const gestures = [
    (world) => drag(world, CENTRE, [850, 300]),
    (world) => send(world, look),
    (world) => send(world, down(400, 300, 'Right'), look),
  ]
  for (const gesture of gestures) {
    const { world, target } = stage('fly')
    gesture(world)
    near(target(), [5, 0, 5, 0], 1e-5)
  }
})

test('Shift looks into w, and so can the right button under pointer lock', () => {
  const { world, target } = stage('fly', { bindings: { Right: 'turn-xw-zw' } })
  drag(world, CENTRE, [400, 750], { shift: true })
  near(target(), [0, 0, 5, 5], 1e-5)
  send(world, down(400, 300, 'Right'), { type: 'look', dx: 0, dy: -450 })
  near(target(), [0, 0, 0, 0], 1e-5)
})

inBoth(test, 'a walker keeps +y up and moves in x, z and w', (stage, size) => {
  const { world, camera, position, axis } = stage('fly', { upright: true, moveSpeed: 1 })
  roll(world, camera, 0.3)
  drag(world, CENTRE, [850, 150])
  for (const name of ['KeyW', 'KeyR', 'KeyZ', 'KeyE']) key(world, name, 1)
  near(position(), [1, 0, 5, size - 3], 1e-4)
  near([...axis(X), ...axis(Y)], [...Z, -sin(PI / 6), cos(PI / 6), 0, 0], 1e-4)
})

test.run()
