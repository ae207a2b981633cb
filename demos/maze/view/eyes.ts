// Carries the camera, its lights and its sky along with the walker, and tints the air by the layer.
import { createMaterial, polytope, rotor, type System, setParent, spawn, vec4 } from 'glome'
import type { Game } from '../simulation/game.js'
import { CELL } from '../simulation/grid.js'
import { headingOf } from '../simulation/head.js'
import { nearestPrize } from '../simulation/maze.js'
import { hiddenAxis, stanceOf } from '../simulation/walker.js'
import { cage, jewelGhost } from './materials.js'
import { colorAt, GOLD } from './palette.js'

const SCENE_LAYER = 1
/** Radians. Leaning into a step makes the next layer sweep in from afar, where it would otherwise pop. */
const LEAN = 0.28
const PALE = [0.85, 0.88, 1]

export function createEyes(game: Game): System {
  const { world, head } = game
  const { Camera, Transform4D, Light, Mesh } = world.components
  const body = spawn(world, { transform4D: {} })
  setParent(world, head, body)
  Camera.layers[head] = SCENE_LAYER
  Camera.fogNear[head] = 2
  Camera.fogFar[head] = 24

  spawn(world, { light: { type: 'ambient', intensity: 0.24 } })
  spawn(world, { light: { range: 18, intensity: 1 }, parent: body })
  const glow = spawn(world, { light: { color: GOLD, range: 6 } })
  const sky = spawn(world, {
    transform3D: { scale: [19, 19, 19] },
    mesh: {
      shape: polytope('x5x3x'),
      material: createMaterial({ faces: false, edges: true, points: true, edgeWidth: 1, pointSize: 5 }),
    },
    spin: { xz: 0.015, yz: 0.008 },
    parent: body,
  })
  let lean = 0

  return (_, dt) => {
    const { walker, progress } = game
    const position = vec4.lerp([0, 0, 0, 0], walker.before, walker.position, progress)
    const stance = stanceOf(walker, walker.turnBefore + (walker.turn - walker.turnBefore) * progress)
    const stride = Math.abs(Math.sin((Math.PI * vec4.dot(position, hiddenAxis(walker))) / CELL))
    lean += (LEAN * walker.stepping * stride - lean) * (1 - Math.exp(-20 * dt))
    const ahead = rotor.apply([0, 0, 0, 0], headingOf(world, head), [0, 0, -1, 0])
    rotor.multiply(stance, stance, rotor.fromPlane(rotor.create(), ahead, [0, 0, 0, 1], lean))
    Transform4D.position.set(position, body * 4)
    Transform4D.rotation.set(stance, body * 8)

    // An upright phone needs a taller view, or it would show a slit.
    Camera.fov[head] = world.frame.width < world.frame.height ? 1.7 : 1.2
    const color = colorAt(position[3])
    Camera.background.set(
      color.map((value, i) => 0.13 * value + (i === 2 ? 0.06 : 0.02)),
      head * 4,
    )
    Mesh.color.set(color, sky * 4)
    // A ghost has the colour of the layer that it is in. After a turn, the layers are in plain sight instead.
    cage.ghostColors = walker.turned ? [PALE, PALE] : [colorAt(position[3] - CELL), colorAt(position[3] + CELL)]
    cage.ghostOpacity = 0.75 - 0.55 * walker.turn
    jewelGhost.ghostColors = cage.ghostColors.map((each) => each.map((value) => 0.3 + 0.7 * value))

    const prize = nearestPrize(game.maze, position)
    Light.intensity[glow] = prize ? 1.6 : 0
    if (prize) Transform4D.position.set(prize.position, glow * 4)
  }
}
