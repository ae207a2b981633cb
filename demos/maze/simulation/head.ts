// The head is a camera whose Fly control only looks about. It turns in the walker's own 3D space, never into w.
import { rotor, spawn, type World } from 'glome'

/** The inputs that would make Fly turn out of the section, or that the game uses for something else. */
const UNBOUND = [
  ...['Shift+Mouse', 'Shift+Left', 'Touch2', 'Touch3', 'Pinch', 'Home', 'PadStart', 'ArrowUp', 'ArrowDown'],
  ...['Left', 'Right', 'Up', 'Down'].flatMap((way) => [`Shift+Arrow${way}`, `Pad${way}`]),
]

export function spawnHead(world: World): number {
  const bindings = Object.fromEntries(UNBOUND.map((name) => [name, null]))
  return spawn(world, {
    transform3D: {},
    camera: { section: true },
    fly: { upright: true, moveSpeed: 0, pointerLock: true, damping: 0.015, turnSpeed: 0.8, bindings },
  })
}

export function faceForward(world: World, head: number): void {
  world.components.Transform3D.rotation.set([0, 0, 0, 1], head * 4)
}

/** The head's turn without its pitch, as a rotor in the walker's frame. */
export function headingOf(world: World, head: number): Float64Array {
  const look = rotor.fromQuat(rotor.create(), world.components.Transform3D.rotation.subarray(head * 4, head * 4 + 4))
  // The right hand stays level even when the head looks straight down.
  const [x, , z] = rotor.apply([0, 0, 0, 0], look, [1, 0, 0, 0])
  return rotor.fromAngles(look, { xz: Math.atan2(z, x) })
}
